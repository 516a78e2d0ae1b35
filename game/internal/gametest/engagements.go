package gametest

import (
	"slices"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

func (y *yard) engage(turns int, terrain []game.TerrainKind, sides [2][]game.Veteran) {
	var err error
	y.setup = engagement(turns, terrain, sides[0], sides[1])
	y.battle, err = y.rules.Start(y.env, y.setup)
	require.NoError(y.t, err)
	require.NoError(y.t, y.battle.Check())
	require.Implements(y.t, (*game.Debriefer)(nil), y.battle)
	require.Equal(y.t, []string{"Raiders", "Home Guard"}, y.battle.View(game.Spectator).Board.Sides)
}

func (y *yard) result() *game.Result { return y.battle.View(game.Spectator).Result }

// skirmish gives up to so many orders, by captain and at random, each to the battle and to a copy loaded from its save.
func (y *yard) skirmish(orders int) {
	for ; orders > 0 && y.result() == nil; orders-- {
		awaited := y.battle.View(game.Spectator).Awaited
		require.NotEmpty(y.t, awaited, "a dead end")
		y.answerTwice(pick(y.rand, awaited), pick(y.rand, []game.Policy{game.Captain{}, game.Captain{}, game.Random{Rand: y.rand}}))
	}
}

// fightOut plays to the end, which the last turn must bring. A side that alone can fight on has won.
func (y *yard) fightOut(orders int) {
	before := y.text(y.setup)
	y.skirmish(orders)
	y.finish(y.battle, y.env)
	require.Equal(y.t, before, y.text(y.setup), "the battle changed its set-up")
	require.LessOrEqual(y.t, y.battle.View(game.Spectator).Board.Clock.Turn, y.setup.Engagement.Turns)
	var holders []game.Side
	for s, returns := range y.debrief() {
		if slices.ContainsFunc(returns, func(r game.Return) bool { return r.Fate == game.Fit }) {
			holders = append(holders, game.Side(s))
		}
	}
	if len(holders) == 1 {
		require.Equal(y.t, holders, y.result().Winners, "one side holds the field: %s", y.result().Reason)
	}
}

// debrief checks the returns of a battle that is over, and that each survivor can bring its wear to another.
func (y *yard) debrief() [2][]game.Return {
	y.checkEnded(y.battle)
	loaded, _ := y.fork()
	require.Implements(y.t, (*game.Debriefer)(nil), loaded)
	returns := y.battle.(game.Debriefer).Debrief()
	require.Equal(y.t, returns, loaded.(game.Debriefer).Debrief(), "a loaded battle debriefs differently")
	for s, side := range y.setup.Engagement.Sides {
		require.Len(y.t, returns[s], len(side.Ships))
		for n, v := range side.Ships {
			back := returns[s][n]
			require.Contains(y.t, []game.Fate{game.Fit, game.Crippled, game.Escaped, game.Lost}, back.Fate)
			y.checkWear(v.Class, back.Wear)
			if v.Wear = back.Wear; back.Fate != game.Lost {
				y.checkRoundTrip(v)
				y.checkPatch(v)
			}
		}
	}
	return returns
}

func (y *yard) checkFleets(ships int) {
	y.engage(max(2, 6-ships), terrains[:y.rand.IntN(len(terrains)+1)], y.fleets(ships))
	y.fightOut(4)
}

func (y *yard) checkDuel(terrain game.TerrainKind) {
	y.engage(12, []game.TerrainKind{terrain}, y.fleets(1))
	y.fightOut(12)
}

func (y *yard) checkRuins(ruined ...game.Side) {
	sides := y.fleets(2)
	for _, s := range ruined {
		for n, v := range sides[s] {
			sides[s][n].Wear = y.ruin(v.Class)
		}
	}
	y.engage(3, nil, sides)
	y.fightOut(6)
}

// checkUntouched debriefs a battle that ended before a shot was fired. Every ship comes out as it went in.
func (y *yard) checkUntouched() [2][]game.Return {
	returns := y.debrief()
	for s, side := range y.setup.Engagement.Sides {
		for n, v := range side.Ships {
			y.sameWear(v.Wear, returns[s][n].Wear, v.Name)
		}
	}
	return returns
}

// checkConceded has a side surrender, once its second ship is off the map. Only its first is lost.
func (y *yard) checkConceded() {
	for side := range game.Side(2) {
		sides := y.fleets(2)
		sides[side][0].Wear, sides[side][1].Wear = nil, nil
		y.engage(12, nil, sides)
		_, err := y.editor(y.battle).Edit(y.env, game.Edit{Kind: game.RemoveEdit, Unit: y.unitOf(sides[side][1])})
		require.NoError(y.t, err)
		require.NoError(y.t, y.battle.Concede(y.env, side))
		require.Equal(y.t, []game.Side{1 - side}, y.result().Winners)
		returns := y.checkUntouched()
		require.Equal(y.t, game.Lost, returns[side][0].Fate, "a side that concedes loses what it has on the map")
		require.Equal(y.t, game.Escaped, returns[side][1].Fate)
		for _, victor := range returns[1-side] {
			require.NotEqual(y.t, game.Lost, victor.Fate)
		}
	}
}

func (y *yard) unitOf(v game.Veteran) game.UnitID {
	units := y.battle.View(game.Referee).Units
	at := slices.IndexFunc(units, func(u game.Unit) bool { return u.Name == v.Name })
	require.GreaterOrEqual(y.t, at, 0, "no unit bears the name %s", v.Name)
	return units[at].ID
}

func (y *yard) checkDrawn() {
	y.engage(12, nil, y.fleets(2))
	if y.skirmish(8); y.result() == nil {
		require.NoError(y.t, y.battle.AgreeDraw(y.env))
		require.Empty(y.t, y.result().Winners)
	}
	y.debrief()
}

// checkRoster has the GM give the attacker a ship, take its second one off, and end the battle.
func (y *yard) checkRoster() {
	sides := y.fleets(2)
	sides[0][1].Wear = nil
	y.engage(12, nil, sides)
	view := y.battle.View(game.Referee)
	for _, edit := range []game.Edit{
		{Kind: game.AddEdit, Class: sides[0][1].Class, Seat: 1, Hex: &view.Board.Counters[0].Hex},
		{Kind: game.RemoveEdit, Unit: y.unitOf(sides[0][1])},
		{Kind: game.EndEdit, Winners: []game.Side{1}},
	} {
		_, err := y.editor(y.battle).Edit(y.env, edit)
		require.NoError(y.t, err, edit.Kind)
	}
	returns := y.checkUntouched()
	require.Equal(y.t, game.Fit, returns[0][0].Fate)
	require.Equal(y.t, game.Escaped, returns[0][1].Fate)
}

func (y *yard) checkEdited() {
	y.engage(3, nil, y.fleets(2))
	y.skirmish(4)
	for _, kind := range slices.Concat(changes, changes) {
		if view := y.battle.View(game.Referee); view.Result == nil {
			edit := y.randomEdit(kind, view, y.editor(y.battle))
			y.checkEdit(y.battle, y.env, edit, y.text(edit))
		}
	}
	y.finish(y.battle, y.env)
	y.debrief()
}
