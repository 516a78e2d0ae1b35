package gametest

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// changes are the kinds of edit after which a battle may go on.
var changes = []game.EditKind{
	game.MoveEdit, game.DamageEdit, game.RepairEdit, game.AddEdit, game.RemoveEdit, game.TerrainEdit, game.OptionEdit,
}

func (tb *table) editor(b game.Battle) game.Editor {
	require.Implements(tb.t, (*game.Editor)(nil), b, "a GM must be able to edit every battle")
	return b.(game.Editor)
}

// checkEdits piles an edit of every kind on a fork, some over sealed answers, and has the captain play on from there.
func (tb *table) checkEdits() {
	const playOn = 4
	b, env := tb.fork()
	var history []string
	for _, n := range tb.rand.Perm(len(changes)) {
		view := b.View(game.Referee)
		if view.Result != nil {
			break
		}
		if len(view.Awaited) > 1 && tb.rand.IntN(4) == 0 {
			require.NoError(tb.t, game.Answer(b, env, b.View(pick(tb.rand, view.Awaited).Viewer()), game.Random{Rand: tb.rand}), history)
		}
		edit := tb.randomEdit(changes[n], view, tb.editor(b))
		history = append(history, tb.text(edit))
		tb.checkEdit(b, env, edit, fmt.Sprintf("at %v, after %v", view.Board.Clock, history))
	}
	for range playOn {
		if view := b.View(game.Spectator); view.Result == nil {
			require.NoError(tb.t, game.Answer(b, env, b.View(view.Awaited[0].Viewer()), game.Captain{}), history)
		}
	}
}

// checkEdit makes an edit, which must either be refused and change nothing, or leave a battle that can be played.
func (tb *table) checkEdit(b game.Battle, env *game.Env, edit game.Edit, where string) {
	before, stop := tb.save(b), b.View(game.Spectator).Stop
	*env = game.Env{Dice: env.Dice}
	untouched := *env
	done, err := tb.editor(b).Edit(env, edit)
	if err != nil {
		tb.refused(err, where)
		require.NotContains(tb.t, err.Error(), "@", where)
		require.Equal(tb.t, before, tb.save(b), "a refused edit changed the battle %s", where)
		require.Equal(tb.t, untouched, *env, "a refused edit rolled or reported %s", where)
		return
	}
	require.NotEmpty(tb.t, done, where)
	require.NoError(tb.t, b.Check(), where)
	loaded := tb.load([]byte(tb.save(b)))
	public := loaded.View(game.Spectator)
	if public.Result != nil {
		tb.checkEnded(loaded)
		return
	}
	require.NotEmpty(tb.t, public.Awaited, "a dead end %s", where)
	if edit.Kind == game.RepairEdit {
		require.Equal(tb.t, stop, public.Stop, "play moved on %s", where)
	}
	for _, seat := range tb.seats() {
		prompt := loaded.View(seat.Viewer()).Prompt
		require.Equal(tb.t, slices.Contains(public.Awaited, seat), prompt != nil, "seat %d must be awaited exactly if it is asked, %s", seat, where)
		if prompt != nil {
			_, err := prompt.Staff.Preview(prompt.Staff.Draft())
			require.NoError(tb.t, err, "the draft of seat %d %s", seat, where)
		}
	}
}

// checkEndEdit has the GM end the battle, in a draw or a win for any of the sides still in it.
func (tb *table) checkEndEdit() {
	b, env := tb.fork()
	end := func(winners ...game.Side) error {
		_, err := tb.editor(b).Edit(env, game.Edit{Kind: game.EndEdit, Winners: winners})
		return err
	}
	_, err := tb.editor(b).Edit(env, game.Edit{Kind: "xyzzy"})
	tb.refused(err, "an unknown kind of edit")
	tb.refused(end(game.Side(len(tb.setup.Forces))), "a win for a side that is not there")
	require.Equal(tb.t, tb.save(tb.battle), tb.save(b), "refusals changed the battle")

	var winners []game.Side
	if side := game.Side(tb.rand.IntN(len(tb.setup.Forces))); tb.rand.IntN(3) > 0 && !slices.Contains(b.View(game.Spectator).Out, side) {
		winners = append(winners, side)
	}
	require.NoError(tb.t, end(winners...))
	tb.checkEnded(b)
	result := b.View(game.Spectator).Result
	require.ElementsMatch(tb.t, winners, result.Winners)
	require.NotEmpty(tb.t, result.Reason)
	tb.refused(end(), "an edit after the end")
}

// randomEdit is mostly plausible, with now and then a field that is missing or makes no sense.
func (tb *table) randomEdit(kind game.EditKind, v game.View, editor game.Editor) game.Edit {
	const nonsense = "@everyone xyzzy"
	c, counter := tb.Ruleset.Catalogue(), pick(tb.rand, v.Board.Counters)
	near := counter.Hex
	for range tb.rand.IntN(4) {
		near = near.Step(hex.Direction(tb.rand.IntN(6)))
	}
	e := game.Edit{Kind: kind}
	unit := mostly(tb, pick(tb.rand, []game.UnitID{pick(tb.rand, v.Board.Counters).ID, pick(tb.rand, v.Units).ID}), "", nonsense)
	place := mostly(tb, &near, nil, &hex.Hex{Col: -3, Row: 99}, &hex.Hex{Col: 1, Row: 1})
	facing := mostly(tb, new(hex.Direction(tb.rand.IntN(6))), nil)
	switch kind {
	case game.MoveEdit:
		e.Unit, e.Hex, e.Facing = unit, place, facing
	case game.DamageEdit, game.RepairEdit:
		e.Unit, e.Amount = unit, mostly(tb, 1+tb.rand.IntN(12), 0, -1, 90)
		if parts := editor.Parts(unit); len(parts) > 0 && tb.rand.IntN(3) > 0 {
			e.Part = mostly(tb, pick(tb.rand, parts), nonsense)
		}
	case game.AddEdit:
		e.Class, e.Seat = mostly(tb, pick(tb.rand, c.Classes).ID, "", nonsense), mostly(tb, pick(tb.rand, tb.seats()), 0, 99)
		e.Hex, e.Facing = place, facing
	case game.RemoveEdit:
		e.Unit = unit
	case game.TerrainEdit:
		e.Hex, e.Terrain = place, mostly(tb, pick(tb.rand, append(slices.Clone(c.Terrain), "")), nonsense)
	case game.OptionEdit:
		e.Option = mostly(tb, pick(tb.rand, c.Options).ID, "", nonsense)
		e.On = mostly(tb, !slices.Contains(tb.setup.Options, e.Option), true, false)
	}
	return e
}

func mostly[T any](tb *table, usual T, odd ...T) T {
	if tb.rand.IntN(6) == 0 {
		return pick(tb.rand, odd)
	}
	return usual
}
