package staff

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// AlsoAsk brings a seat into a stop that is under way, at its place in the order given, and adds the reasons that it lacks.
func (qs *Questions[O]) AlsoAsk(order []game.Seat, seat game.Seat, reasons ...string) {
	if qs.For(seat) == nil {
		*qs = append(*qs, Question[O]{Seat: seat})
		slices.SortFunc(*qs, func(a, b Question[O]) int { return slices.Index(order, a.Seat) - slices.Index(order, b.Seat) })
	}
	q := qs.For(seat)
	for _, reason := range reasons {
		if !slices.Contains(q.Reasons, reason) {
			q.Reasons = append(q.Reasons, reason)
		}
	}
}

// Award is the result when a GM ends a battle between the named sides, and what to say of it. No winners means a draw.
func Award(sides []string, winners []game.Side) (result game.Result, done string, err error) {
	result = game.Result{Winners: slices.Compact(slices.Sorted(slices.Values(winners))), Reason: "The GM ends the battle."}
	var names []string
	for _, s := range result.Winners {
		if s < 0 || int(s) >= len(sides) {
			return game.Result{}, "", game.Refuse("This battle has %d sides. Name winners among them, or none for a draw.", len(sides))
		}
		names = append(names, sides[s])
	}
	if names == nil {
		return result, "Ended the battle in a draw.", nil
	}
	return result, "Ended the battle in a win for " + words.List(names) + ".", nil
}
