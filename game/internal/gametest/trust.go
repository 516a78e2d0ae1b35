package gametest

import (
	"slices"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

// checkDisclosure holds the answer just given to the undo barrier. The arguments are how things stood before it.
func (tb *table) checkDisclosure(before game.View, rolls uint64, rivalSealed bool) {
	movedOn := tb.battle.View(game.Spectator).Stop != before.Stop
	switch {
	case tb.env.Dice.Next != rolls, movedOn && rivalSealed:
		require.True(tb.t, tb.env.Disclosed, "at %v an answer rolled, or opened another side's orders, and disclosed nothing", before.Board.Clock)
	case len(before.Awaited) > 1 && !movedOn:
		require.False(tb.t, tb.env.Disclosed, "at %v sealing an answer disclosed something", before.Board.Clock)
	}
}

// rivalSealed reports whether a seat of another side has sealed an answer at this stop.
func (tb *table) rivalSealed(v game.View) bool {
	return slices.ContainsFunc(tb.seats(), func(seat game.Seat) bool {
		if slices.Contains(v.Awaited, seat) || slices.Contains(tb.setup.Forces[v.Side].Seats, seat) {
			return false
		}
		prompt := tb.battle.View(seat.Viewer()).Prompt
		return prompt != nil && prompt.Sealed != nil
	})
}

func (tb *table) checkAttempts() {
	for _, a := range tb.env.Attempts {
		require.NotEmpty(tb.t, a.Purpose, "%+v", a)
		require.NotZero(tb.t, a.To, "nobody was told of %+v", a)
		require.True(tb.t, a.Side >= 0 && int(a.Side) < len(tb.setup.Forces), "no such side: %+v", a)
		require.True(tb.t, a.Sides > 1 && a.Ways >= 0 && a.Ways <= a.Sides, "impossible odds: %+v", a)
		require.True(tb.t, a.Won && a.Ways > 0 || !a.Won && a.Ways < a.Sides, "an impossible outcome: %+v", a)
	}
}

// playAbsent plays to the end while one seat only ever accepts its draft, as an absent player's standing orders do.
func (tb *table) playAbsent(absent game.Seat) {
	tb.finishWith(tb.battle, tb.env, func(seat game.Seat) game.Policy {
		if seat == absent {
			return acceptDraft{}
		}
		return game.Captain{}
	})
	tb.checkEnded(tb.battle)
	require.NotEmpty(tb.t, tb.env.Attempts, "a whole battle gave a luck report nothing to count")
	tb.checkAttempts()
}
