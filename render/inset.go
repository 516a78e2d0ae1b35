package render

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// frameOverview shows forces that are far apart, with a close view of the part that matters most.
// The inset takes an empty corner, or else a strip below the overview, so it never hides a counter.
func frameOverview(b game.Board, o MapOptions, window rect, action []hex.Hex) page {
	places, subject := extent(action), insetSubject(b, o)
	withInset := func(overview camera, inset rect) page {
		closeUp := aim(inset, subject, insetZoom)
		main := planPanel(b, o, overview, inset)
		main.closeUp = overview.seenBy(closeUp)
		return page{int(max(overview.window.max.y, inset.max.y+4)), []panel{main, planInset(b, o, closeUp)}}
	}
	centred := aimAtAction(b, window, places)
	if crowd := neighbours(b, subject); len(crowd) <= fewForInset {
		for _, push := range []float64{0, 0.5, 1} {
			for _, pull := range corners {
				inset := window.grown(-14).corner(pull, insetSize)
				away := point{0, -pull.y * push * insetSize.y / 2}
				if c := centred.panned(away).hugging(places, window.grown(-margin)); leavesClear(b, c, action, inset) {
					return withInset(c, inset)
				}
			}
		}
	}
	window.max.y = min(window.max.y, mapHeight-200)
	strip := rectAt(point{0, window.max.y}, point{mapWidth, stripHeight})
	return withInset(aimAtAction(b, window, places), strip.grown(-4))
}

// fewForInset is the most counters that a corner has room to name.
const fewForInset = 12

func leavesClear(b game.Board, c camera, action []hex.Hex, inset rect) bool {
	return !slices.ContainsFunc(action, func(h hex.Hex) bool { return inset.grown(margin * 0.8).holds(c.at(h)) }) &&
		!slices.ContainsFunc(arrange(b.Counters, c), func(t token) bool { return t.touches(inset) })
}

// insetSubject is the place to look closely at: by the focus, or else by the ship with most going on around it.
func insetSubject(b game.Board, o MapOptions) point {
	unit, ok := find(b, o.Focus)
	if !ok {
		unit = slices.MaxFunc(b.Counters, func(x, y game.Counter) int { return bustle(b, x) - bustle(b, y) })
	}
	// Lean towards its neighbours, but not so far as to lose it.
	at := place(unit.Hex)
	return at.square(1.5).nearest(extent(neighbours(b, at)).including(at).centre())
}

// neighbours is the hex of each counter within about four hexes of a place.
func neighbours(b game.Board, at point) (hexes []hex.Hex) {
	for _, c := range b.Counters {
		if rectAround(at, point{9, 14}).holds(place(c.Hex)) {
			hexes = append(hexes, c.Hex)
		}
	}
	return hexes
}

func bustle(b game.Board, around game.Counter) (score int) {
	for _, c := range b.Counters {
		if c.Hex.Distance(around.Hex) > 3 {
			continue
		}
		score++
		if c.Side != around.Side {
			score += 2
		}
	}
	if !small(around) {
		score = 4*score + 4
	}
	return score
}

// drawInsetFrame borders the inset, if there is one.
func (p page) drawInsetFrame(c canvas) {
	for _, inset := range p.panels[1:] {
		c.outline(inset.window.outline(), pen{ink: white.tone(-3), width: 5})
	}
}

// seenBy is the part of c's picture that another camera shows.
func (c camera) seenBy(other camera) rect {
	return rect{c.project(other.unproject(other.window.min)), c.project(other.unproject(other.window.max))}
}
