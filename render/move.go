package render

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// A move is how the counters got from one board to the next.
type move struct {
	from  game.Board
	walks []walk
}

// A walk is one counter's part in a move.
type walk struct {
	unit  game.Counter // as it set out, so that damage does not show before the fire that did it
	route []hex.Hex    // from where it set out to where it stopped
	turns bool
}

func planMove(from, to game.Board) move {
	m := move{from: from}
	for _, unit := range from.Counters {
		w := walk{unit: unit, route: []hex.Hex{unit.Hex}}
		if later, ok := find(to, unit.ID); ok {
			w.route, w.turns = routeOf(unit, later), later.Facing != unit.Facing
		}
		m.walks = append(m.walks, w)
	}
	for _, unit := range to.Counters {
		// A newcomer with no trail may have come at any time, so it waits for its own board.
		if _, known := find(from, unit.ID); !known && len(track(unit)) > 1 {
			route := track(unit)
			unit.Hex, unit.Trail = route[0], nil
			m.walks = append(m.walks, walk{unit, route, true})
		}
	}
	return m
}

// track is a counter's trail and then its hex.
func track(c game.Counter) []hex.Hex { return slices.Compact(append(slices.Clone(c.Trail), c.Hex)) }

// routeOf is the part of a later trail that is new. One ruleset's trails roll on and another's start
// afresh, so it looks for the longest stretch that ends the old one and begins the new.
func routeOf(earlier, later game.Counter) []hex.Hex {
	was, now := track(earlier), track(later)
	for shared := min(len(was), len(now)); shared > 0; shared-- {
		if slices.Equal(was[len(was)-shared:], now[:shared]) {
			return now[shared-1:]
		}
	}
	if at := slices.Index(now, earlier.Hex); at >= 0 {
		return now[at:]
	}
	return append([]hex.Hex{earlier.Hex}, now...) // it jumps the part that no board holds
}

// steps is the length of the longest walk.
func (m move) steps() (most int) {
	for _, w := range m.walks {
		most = max(most, len(w.route)-1)
	}
	return most
}

// partway is the board when so many parts of the move are done. Fire and plans belong to stored boards.
func (m move) partway(parts, of int) game.Board {
	b := m.from
	b.Counters, b.Shots, b.Blasts, b.Courses = nil, nil, nil, nil
	for _, w := range m.walks {
		b.Counters = append(b.Counters, w.after(((len(w.route)-1)*parts+of/2)/of))
	}
	return b
}

func (w walk) after(steps int) game.Counter {
	unit := w.unit
	if steps == 0 {
		return unit
	}
	unit.Hex, unit.Trail = w.route[steps], slices.Concat(unit.Trail, w.route[:steps])
	unit.Trail = unit.Trail[len(unit.Trail)-max(len(w.unit.Trail), steps):]
	for d := range hex.Direction(6) {
		// A trail holds no facings. One that ends as it began may have slipped sideways, so it is left alone.
		if w.turns && w.route[steps-1].Step(d) == unit.Hex {
			unit.Facing = d
		}
	}
	return unit
}
