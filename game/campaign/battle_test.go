package campaign

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

// raid has Red's ships attack Blue's at Vega, from 0704.
func raid(t *testing.T, reds, blues string) *war {
	return position(t, "0704 "+reds, "Vega "+blues).send("R1 Vega").stand(red, blue)
}

func TestBattlesHaveThoseVeryShipsAndTheSystemsTerrain(t *testing.T) {
	w := position(t, "0704 CA", "Vega BS")
	w.edit("ship damage", "Ruby", "hull 3, missiles 20")
	w.edit("ship crew", "Bay", "elite")
	clash := w.send("R1 Vega").stand(red, blue).clash()
	assert.Equal(t, [2]game.Side{red, blue}, clash.Sides)
	assert.Equal(t, &game.Engagement{Place: "Vega", Terrain: []game.TerrainKind{game.Planet}, Turns: 12, Sides: [2]game.Contingent{
		{Name: "Red", Ships: []game.Veteran{{Class: "ca", Name: "Ruby", Captain: "Reed", Crew: game.RegularCrew, Wear: game.Wear{"hull": 3, "missiles": 20}}}},
		{Name: "Blue", Ships: []game.Veteran{{Class: "bs", Name: "Bay", Captain: "Bell", Crew: game.EliteCrew}}},
	}}, clash.Setup.Engagement)
}

func TestBattlesKeepTheWeakestInReserve(t *testing.T) {
	w := position(t, "0704 CL, 0704 CA CA CA CA CA CA", "Vega CA").send("R1 Vega", "R2 Vega").stand(red, blue)
	assert.Equal(t, []game.ClassID{"ca", "ca", "ca", "ca", "ca", "ca"}, w.clash().Setup.Forces[0].Classes)
	assert.NotContains(t, w.readBy(blue), "Ruby")

	w.report("0705", Tabletop{Winner: "Blue"})
	assert.Contains(t, w.fleets(red), "R1 0704 Ruby,")
	assert.Equal(t, 2, w.ship("Ruby").Experience)
}

func TestBattlesSendTheLoserBack(t *testing.T) {
	w := raid(t, "CA", "CA BS")
	w.report("0705", Tabletop{Winner: "Red", Damage: "Ruby missiles 1"})
	assert.Equal(t, "R1 0705 Ruby", w.fleets(red))
	assert.Regexp(t, `^B1 080[45] Bay$`, w.fleets(blue))
	assert.Equal(t, []Standing{{Side: red, Worth: 50, Share: 50, Won: 1}, {Side: blue, Worth: 30, Share: 30, Lost: 1}}, w.View(Nobody).Standings)
}

func TestBattlesThatAreDrawnLeaveOnlyADefender(t *testing.T) {
	w := raid(t, "CA", "CA")
	w.report("0705", Tabletop{Winner: "draw"})
	assert.Equal(t, "R1 0704 Ruby B1 0705 Bay", w.fleets(red)+" "+w.fleets(blue))

	w = position(t, "0704 CA", "0706 CA").send("R1 Vega", "B1 Vega").stand(red, blue)
	w.report("0705", Tabletop{Winner: "draw"})
	assert.Equal(t, "R1 0704 Ruby B1 0706 Bay", w.fleets(red)+" "+w.fleets(blue))
}

func TestBattlesCostASideThatIsDrivenOffItsCripples(t *testing.T) {
	for name, c := range map[string]struct {
		result game.Result
		fate   game.Fate
		left   string
	}{
		"driven off":        {game.Result{Winners: []game.Side{1}, Decided: true}, game.Crippled, "R1 0704 Rose"},
		"but it had left":   {game.Result{Winners: []game.Side{1}, Decided: true}, game.Escaped, "R1 0704 Ruby Rose"},
		"beaten on time":    {game.Result{Winners: []game.Side{1}}, game.Crippled, "R1 0704 Ruby Rose"},
		"a draw":            {game.Result{Decided: true}, game.Crippled, "R1 0704 Ruby Rose"},
		"a win":             {game.Result{Winners: []game.Side{0}, Decided: true}, game.Crippled, "R1 0705 Ruby Rose"},
		"destroyed, in one": {game.Result{Winners: []game.Side{0}, Decided: true}, game.Lost, "R1 0705 Rose"},
	} {
		w := raid(t, "CA CL", "CA")
		o := w.clash().Unscathed(c.result)
		o.Returns[0][0].Fate = c.fate
		w.did(w.Settle(at("0705"), o))
		assert.Equal(t, c.left, w.fleets(red), name)
	}
}

func TestBattlesCostASideThatResignsEveryShipOnTheMap(t *testing.T) {
	for _, c := range []struct {
		rules         game.Ruleset
		ships, damage string
	}{{subLight(), "CA CL", "excess 1"}, {starCruiser(), "MC FR", "power plant 15"}} {
		w := begin(t, c.rules, written("0704 "+c.ships, "Vega "+c.ships))
		w.edit("ship damage", "Rose", c.damage)
		env := &game.Env{}
		b, err := c.rules.Start(env, w.send("R1 Vega").stand(red, blue).clash().Setup)
		require.NoError(t, err)
		require.NoError(t, b.Concede(env, 0))
		w.did(w.Settle(at("0705"), Outcome{*b.View(game.Spectator).Result, b.(game.Debriefer).Debrief()}))
		assert.Empty(t, w.fleets(red), c.ships)
		assert.Contains(t, w.readBy(red), "Rose")
		assert.Equal(t, !c.rules.Catalogue().HiddenForces, strings.Contains(w.readBy(blue), "Rose"), "the lost are named unless forces are hidden")
	}
}

func twoRaids(t *testing.T) *war {
	return position(t, "0504 CA CA, 0704 CA CA", "0505 CA, Vega CA").send("R1 0505", "R2 Vega").stand(red, blue)
}

func TestBattlesAreSettledExactlyOnce(t *testing.T) {
	w := twoRaids(t)
	first, second := w.Clashes()[0], w.Clashes()[1]
	require.Error(t, w.Settle(first.Hex, Outcome{}), "an outcome of other ships")
	w.refuses("Nothing is wanted", func() error { return w.Commit(red) })
	for _, clash := range []Clash{first, second} {
		assert.Equal(t, 1, w.Turn)
		o := clash.Unscathed(game.Result{Winners: []game.Side{0}})
		o.Returns[0][0].Wear = game.Wear{"missiles": 1}
		w.did(w.Settle(clash.Hex, o))
		w.refuses("is waiting for a result", func() error { return w.Settle(clash.Hex, o) })
	}
	assert.Equal(t, 2, w.Turn)
	assert.Equal(t, 2, w.View(Nobody).Standings[0].Won)
}

func TestBattlesCanFinishInAnyOrder(t *testing.T) {
	results := map[string]Tabletop{"0505": {Winner: "Red", Lost: "Rose"}, "0705": {Winner: "Red", Lost: "Rust", Damage: "Brook missiles 12"}}
	after := func(order ...string) string {
		w := twoRaids(t)
		for _, number := range order {
			w.report(number, results[number])
		}
		return w.saved()
	}
	assert.Equal(t, after("0505", "0705"), after("0705", "0505"))
}

func TestShipsAndCrewsMendWhatTheirRulesetLetsThemAfterABattle(t *testing.T) {
	// A regular CL's rating of 4 restores 4 weapons, launchers first, and 12 other boxes, hull before lab.
	w := raid(t, "CL", "CA")
	w.report("0705", Tabletop{Winner: "Red", Damage: "Ruby launcher 1, launcher 2, laser 1, laser 2, laser 3, hull 10, lab 5, armor 6, missiles 9"})
	assert.Regexp(t, `^lost laser \d, armor 6/6, lab 3/6; used missiles 9/24$`, w.ship("Ruby").Condition)

	// An engineer mends all but the hull, people, supplies and what is wrecked.
	w = begin(t, starCruiser(), written("0704 FR", "Vega KR")).send("R1 Vega").stand(red, blue)
	w.report("0705", Tabletop{Winner: "Red", Damage: "Ruby hull 2, drive 1, laser 1 1, laser 2 2, engineers 1, light missiles 3"})
	assert.Equal(t, game.Wear{"hull": 2, "laser 2": 2, "engineers": 1, "light missiles": 3}, w.ship("Ruby").Wear)
}

func TestShipsAndCrewsAreRestoredAtABaseOfTheirOwnInATurnWithNoFight(t *testing.T) {
	for _, c := range []struct {
		rules         game.Ruleset
		class, damage string
	}{{subLight(), "CL", "armor 6, missiles 9"}, {starCruiser(), "FR", "hull 2, light missiles 3"}} {
		w := begin(t, c.rules, written("Rome "+c.class+", Mira "+c.class+", Keep "+c.class, "0104 "+c.class))
		w.edit("ship damage", "Rose", c.damage)
		w.edit("ship damage", "Rust", c.damage)
		w.send("B1 Rome").stand(red, blue).report("0105", Tabletop{Winner: "Red", Damage: "Ruby " + c.damage})
		assert.Len(t, w.ship("Ruby").Wear, 2, "it fought")
		assert.Len(t, w.ship("Rust").Wear, 2, "the base is an enemy's")

		w.send()
		assert.Empty(t, w.ship("Ruby").Wear)
		assert.Len(t, w.ship("Rose").Wear, 2, "Mira has no base")
		assert.Equal(t, 360+10, w.realmOf(red).Treasury, "it costs nothing; Keep has fallen")
	}
}

func TestShipsAndCrewsGainOneForABattleAndTwoForAWin(t *testing.T) {
	w := position(t, "0704 CA", "Vega CA")
	for n, want := range []struct {
		loser, winner game.Grade
	}{{"regular", "regular"}, {"regular", "veteran"}, {"veteran", "veteran"}, {"veteran", "elite"}} {
		w.send("R1 Vega").stand(red, blue).report("0705", Tabletop{Winner: "Blue", Damage: fmt.Sprint("Ruby missiles ", n+1)})
		assert.Equal(t, []game.Grade{want.loser, want.winner}, []game.Grade{w.ship("Ruby").Crew, w.ship("Bay").Crew})
	}
	w.send("R1 Vega").stand(red, blue).report("0705", Tabletop{Winner: "draw", Damage: "Bay missiles 1"})
	assert.Equal(t, []int{7, 11}, []int{w.ship("Ruby").Experience, w.ship("Bay").Experience})
}

func TestShipsAndCrewsKeepACaptainWhoseShipIsLostInAVictory(t *testing.T) {
	w := position(t, "0704 CA CL", "Vega CA CL")
	w.give(red, Build, "2 CL", "")
	w.give(blue, Build, "CL", "")
	w.send("R1 Vega").stand(red, blue).report("0705", Tabletop{Winner: "Red", Lost: "Rose, Brook"})
	assert.Equal(t, game.Veteran{Class: "cl", Name: "Rust", Captain: "Ross", Crew: game.RegularCrew}, w.ship("Rust").Veteran)
	assert.Equal(t, game.GreenCrew, w.ship("Ruby the 2nd").Crew)
	assert.Equal(t, game.Veteran{Class: "cl", Name: "Beryl", Captain: "Burr", Crew: game.GreenCrew}, w.ship("Beryl").Veteran)
}

func TestShipsAndCrewsGainNothingFromABattleThatChangedNoShip(t *testing.T) {
	w := position(t, "0704 CA", "Vega CA")
	w.edit("ship damage", "Ruby", "missiles 2")
	w.send("R1 Vega").stand(red, blue).report("0705", Tabletop{Winner: "Red", Damage: "Ruby missiles 2"})
	assert.Equal(t, "R1 0705 Ruby", w.fleets(red), "it still holds the field")
	assert.Equal(t, []int{2, 2}, []int{w.ship("Ruby").Experience, w.ship("Bay").Experience})
	for _, s := range w.View(Nobody).Standings {
		assert.Zero(t, s.Won+s.Lost)
	}
}

func TestShipsAndCrewsAreCalledCrippledInTheDiaryAndSuppliesAreNotCalledDamage(t *testing.T) {
	w := raid(t, "CA", "CA")
	w.report("0705", Tabletop{Winner: "draw", Damage: "Ruby crew 1, excess 6, damage control 5"})
	assert.Contains(t, w.readBy(red), "CA Ruby is **crippled**, and has lost")

	w = position(t, "Rome CA", "")
	w.edit("ship damage", "Ruby", "none")
	w.edit("ship damage", "Ruby", "missiles 2")
	assert.Regexp(t, "(?s)CA Ruby is as new.*CA Ruby has used missiles 2/48.*CA Ruby is rearmed at Rome", w.send().readBy(red))
}
