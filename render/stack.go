package render

import (
	"math"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// Radii in pixels. Counters are drawn larger than their hexes rather than too small to read.
const (
	enlargedShip = 56
	smallestShip = 42
	smallCraft   = 0.54 // of a ship
)

// arrange finds a place and a size for everything on the map.
func arrange(counters []game.Counter, c camera) (tokens []token) {
	stacks := stacksOf(counters)
	for _, units := range stacks {
		home := c.at(units[0].Hex)
		room := max(c.zoom()*1.35, enlargedShip*1.5)
		for _, other := range stacks {
			if other[0].Hex != units[0].Hex {
				room = min(room, home.to(c.at(other[0].Hex))*share(units, other))
			}
		}
		tokens = append(tokens, pack(tokensOf(units), home, room, c.zoom())...)
	}
	spread(tokens, c.window)
	return tokens
}

func stacksOf(counters []game.Counter) [][]game.Counter {
	return groupBy(counters, func(unit game.Counter) hex.Hex { return unit.Hex })
}

// share is how much of the gap between two stacks the first may fill.
func share(mine, theirs []game.Counter) float64 {
	bulk := func(units []game.Counter) float64 {
		if slices.ContainsFunc(units, func(c game.Counter) bool { return !small(c) }) {
			return 1
		}
		return smallCraft
	}
	return bulk(mine) / (bulk(mine) + bulk(theirs))
}

// pack sets a hex's tokens round its centre, as large as the room allows.
func pack(tokens []token, home point, room, zoom float64) []token {
	sizes := make([]float64, len(tokens))
	for i, t := range tokens {
		sizes[i] = t.girth()
		if t.small() {
			sizes[i] *= smallCraft
		}
	}
	span, angles := ring(sizes)
	scale := clamp(room/span, max(clamp(zoom*1.6, 26, smallestShip), zoom*0.68), max(zoom, min(enlargedShip, 26+zoom*1.1)))
	// The last to arrive sits on the side it came in by, as a missile closing on a ship would.
	last := len(tokens) - 1
	turn := degrees(tokens[last].units[0].Facing) + 180 - angles[last]
	if last > 0 && tokens[last].units[0].Facing.Turn(3) == tokens[0].units[0].Facing {
		turn += 50 // head on, they would hide each other's bows
	}
	for i := range tokens {
		t := &tokens[i]
		t.home, t.radius, t.shared = home, sizes[i]/t.girth()*scale, len(tokens) > 1
		t.at = home.out(turn+angles[i], (span-sizes[i])*scale)
	}
	return tokens
}

// ring finds the smallest circle that holds discs of these radii round its rim, and their angles.
func ring(radii []float64) (span float64, angles []float64) {
	angles = make([]float64, len(radii)+1)
	if len(radii) == 1 {
		return radii[0], angles
	}
	largest := slices.Sorted(slices.Values(radii))[len(radii)-2:]
	for span = largest[0] + largest[1]; ; span *= 1.03 {
		for i, r := range radii {
			next := radii[(i+1)%len(radii)]
			a, b, apart := span-r, span-next, r+next
			angles[i+1] = angles[i] + math.Acos(clamp((a*a+b*b-apart*apart)/(2*a*b), -1, 1))*180/math.Pi
		}
		if total := angles[len(radii)]; total <= 360.01 {
			for i := range angles {
				angles[i] *= 360 / total
			}
			return span, angles
		}
	}
}

// spread nudges overlapping tokens apart, the smaller giving way, and keeps them in the window.
func spread(tokens []token, window rect) {
	const rounds, slack = 60, 1
	for range rounds {
		settled := true
		for i := range tokens {
			a := &tokens[i]
			for j := range i {
				b := &tokens[j]
				if overlap := a.radius*a.girth() + b.radius*b.girth() - a.at.to(b.at); overlap > slack {
					away, yield := b.at.angle(a.at), b.radius*b.radius/(a.radius*a.radius+b.radius*b.radius)
					a.at, b.at, settled = a.at.out(away, overlap*yield), b.at.out(away, overlap*(yield-1)), false
				}
			}
		}
		for i, t := range tokens {
			tokens[i].at = window.grown(-t.reach()).nearest(t.at)
		}
		if settled {
			return
		}
	}
}
