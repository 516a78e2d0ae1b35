package render

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// drawTrails draws where each token has been, fading with age.
func (p panel) drawTrails(c canvas) {
	for _, t := range p.tokens {
		unit := t.units[0]
		width, brightest := p.lineWidth()*0.85, -5
		if t.small() {
			width, brightest = width*0.6, -8
		}
		from := t.at
		for age, h := range backward(unit.Trail, unit.Hex) {
			colour := liveryOf(unit.Side).ink.tone(max(brightest-age, -11))
			c.line(from, p.at(h), pen{ink: colour, width: width})
			from = p.at(h)
			c.dot(from, width, colour)
		}
	}
}

// backward is a trail from the newest hex to the oldest, less the one that the unit is in.
func backward(trail []hex.Hex, now hex.Hex) []hex.Hex {
	hexes := slices.Compact(append(slices.Clone(trail), now))
	slices.Reverse(hexes)
	return hexes[1:]
}

// drawShots draws a hit as a solid beam and a miss as a dotted one. Each keeps to its own right,
// so that fire and return fire both show.
func (p panel) drawShots(c canvas) {
	const manyShots = 4 // beyond which full beams would outshine the ships
	width, shots := p.lineWidth(), p.distinctShots()
	if len(shots) > manyShots {
		width = max(3.5, width*0.6)
	}
	for _, s := range shots {
		from, to := p.beam(s)
		if s.Hit {
			c.line(from, to, pen{ink: flame.faded(0.3), width: width * 2.6})
			c.line(from, to, pen{ink: flame, width: width * 1.2})
			c.line(from, to, pen{ink: amber.tone(4), width: width * 0.45})
		} else {
			c.line(from, to, pen{ink: flame.tone(-2), width: width * 0.7, dash: width * 3.5})
		}
	}
}

// drawImpacts marks the end of each hit, over the target, so that fire shows even at range 0 or 1.
func (p panel) drawImpacts(c canvas) {
	for _, s := range p.distinctShots() {
		if s.Hit {
			_, to := p.beam(s)
			drawBurst(c, to, p.lineWidth()*3.2, scatterOf(s.From))
		}
	}
}

func (p panel) distinctShots() (shots []game.Shot) {
	for _, s := range p.board.Shots {
		if !slices.Contains(shots, s) {
			shots = append(shots, s)
		}
	}
	return shots
}

// beam is a shot's ends. A shot names only hexes, so it joins ships just where a hex holds one.
func (p panel) beam(s game.Shot) (from, to point) {
	from, _ = p.loneShip(s.From)
	to, radius := p.loneShip(s.To)
	heading, lane := from.angle(to), p.lineWidth()*2
	if from == to { // fire within one hex
		return from, to.out(0, radius)
	}
	if !s.Hit {
		lane *= 2
	}
	return from.out(heading+90, lane), to.out(heading+90, lane).out(heading, -radius*0.95)
}

// loneShip is where the only ship in a hex is drawn and how large, or else the hex's centre.
func (p panel) loneShip(h hex.Hex) (at point, radius float64) {
	ships := 0
	for _, t := range p.tokens {
		if t.units[0].Hex == h && !t.small() {
			ships, at, radius = ships+1, t.at, t.radius
		}
	}
	if ships != 1 {
		return p.at(h), 0
	}
	return at, radius
}

// drawBlasts makes each blast wide enough to show round a ship in the same hex.
func (p panel) drawBlasts(c canvas) {
	for i, h := range p.board.Blasts {
		if slices.Contains(p.board.Blasts[:i], h) {
			continue
		}
		at, radius := p.at(h), max(p.zoom()*0.85, 26)
		for _, t := range p.tokens {
			if t.home == at {
				radius = max(radius, t.at.to(at)+t.radius*1.45)
			}
		}
		c.fill(disc(at, radius*0.9), flame.faded(0.14))
		drawBurst(c, at, radius, scatterOf(h))
		if slices.ContainsFunc(p.tokens, func(t token) bool { return t.home == at }) {
			c.fill(disc(at, radius*0.64), flame.tone(-13)) // a dark heart, for the counters to show against
		}
	}
}

func drawBurst(c canvas, at point, radius float64, luck scatter) {
	star := make(polygon, 24)
	for i := range star {
		reach := 0.8 + 0.2*luck.next()
		if i%2 == 1 {
			reach = 0.5
		}
		star[i] = point{}.out(float64(i)*15, reach)
	}
	c.fill(star.placed(at, 0, radius), flame)
	c.fill(star.placed(at, 15, radius*0.66), amber.tone(1))
	c.fill(star.placed(at, 0, radius*0.36), white)
}
