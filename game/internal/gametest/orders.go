package gametest

import (
	"slices"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

var topics = []game.Topic{game.PowerOrders, game.MoveOrders, game.FireOrders, game.StandingOrders}

func (tb *table) seats() (all []game.Seat) {
	for _, force := range tb.setup.Forces {
		all = append(all, force.Seats...)
	}
	return all
}

func (tb *table) refused(err error, what string) {
	var refusal game.Refusal
	require.ErrorAs(tb.t, err, &refusal, what)
}

// checkRefusals gives orders that are garbled, out of turn or for another's unit. None may change anything.
func (tb *table) checkRefusals(seat game.Seat) {
	before, env := tb.save(tb.battle), &game.Env{Dice: tb.env.Dice}
	view := tb.battle.View(seat.Viewer())
	staff, draft := view.Prompt.Staff, view.Prompt.Staff.Draft()
	for _, topic := range topics {
		for _, text := range []string{"", "@everyone xyzzy"} {
			_, err := staff.Amend(draft, game.Instruction{Unit: view.Prompt.Units[0], Topic: topic, Text: text})
			tb.refused(err, "a garbled order")
			require.NotContains(tb.t, err.Error(), "@")
		}
	}
	for _, u := range view.Units {
		if u.Seat != seat {
			_, err := staff.Form(draft, u.ID)
			tb.refused(err, "the form of another seat's unit")
		}
	}
	for _, other := range append(tb.seats(), 0, 99) {
		if other != seat {
			tb.refused(tb.battle.Apply(env, other, draft), "one seat's order from another")
		}
	}
	require.Error(tb.t, tb.battle.Apply(env, seat, game.Order(`[not an order`)))
	require.Equal(tb.t, string(draft), string(staff.Draft()), "refusals changed the draft")
	require.Equal(tb.t, before, tb.save(tb.battle), "refusals changed the battle")
	require.Equal(tb.t, &game.Env{Dice: tb.env.Dice}, env, "refusals rolled or reported")
}

// checkRevision seals one answer and then another, which must leave no trace of the first.
func (tb *table) checkRevision(seat game.Seat) {
	view := tb.battle.View(seat.Viewer())
	if len(view.Awaited) < 2 {
		return
	}
	firstThought, err := game.Random{Rand: tb.rand}.Decide(*view.Prompt)
	require.NoError(tb.t, err)
	revised, env := tb.fork()
	require.NoError(tb.t, revised.Apply(env, seat, firstThought))
	sealed := revised.View(seat.Viewer())
	require.Equal(tb.t, view.Stop, sealed.Stop)
	require.NotContains(tb.t, sealed.Awaited, seat)
	require.NotEmpty(tb.t, sealed.Prompt.Sealed)
	require.NoError(tb.t, revised.Apply(env, seat, view.Prompt.Staff.Draft()))
	require.Equal(tb.t, &game.Env{Dice: tb.env.Dice}, env, "a sealed order rolled or reported")

	direct, env := tb.fork()
	require.NoError(tb.t, direct.Apply(env, seat, view.Prompt.Staff.Draft()))
	require.Equal(tb.t, tb.save(direct), tb.save(revised))
}

// checkConcession has the sides concede one by one, with an order between, until the battle ends.
func (tb *table) checkConcession() {
	b, env := tb.fork()
	for _, n := range tb.rand.Perm(len(tb.setup.Forces)) {
		side, view := game.Side(n), b.View(game.Spectator)
		if view.Result != nil || slices.Contains(view.Out, side) {
			tb.refused(b.Concede(env, side), "conceding when out of the battle")
			continue
		}
		require.NoError(tb.t, b.Concede(env, side))
		require.NoError(tb.t, b.Check())
		if view = b.View(game.Spectator); view.Result != nil {
			require.NotContains(tb.t, view.Result.Winners, side)
			continue
		}
		require.Contains(tb.t, view.Out, side)
		require.NotContains(tb.t, tb.setup.Forces[side].Seats, view.Awaited[0])
		require.NoError(tb.t, game.Answer(b, env, b.View(view.Awaited[0].Viewer()), game.Captain{}))
	}
	tb.checkEnded(b)

	b, env = tb.fork()
	require.NoError(tb.t, b.AgreeDraw(env))
	tb.checkEnded(b)
	require.Empty(tb.t, b.View(game.Spectator).Result.Winners)
}

func (tb *table) checkEnded(b game.Battle) {
	b = tb.load([]byte(tb.save(b)))
	for _, seat := range tb.seats() {
		view := b.View(seat.Viewer())
		require.NotNil(tb.t, view.Result)
		require.Nil(tb.t, view.Prompt)
		require.Empty(tb.t, view.Awaited)
		tb.refused(b.Apply(&game.Env{}, seat, game.Order(`{}`)), "an order after the end")
	}
	tb.refused(b.AgreeDraw(&game.Env{}), "a draw after the end")
}
