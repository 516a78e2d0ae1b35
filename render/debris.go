package render

import (
	"math"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// drawDebris is faint, since a battle leaves a good deal of it.
func (p panel) drawDebris(c canvas, h hex.Hex) {
	at := p.at(h)
	c.fill(p.hexagon(at), green.faded(0.07))
	if !p.occupied(h) {
		drawTrefoil(c, at.plus(point{0, p.zoom() * 0.16}), max(p.zoom()*0.38, min(p.zoom()*0.65, 16)), green.tone(-8))
	}
}

func (p panel) occupied(h hex.Hex) bool {
	return slices.ContainsFunc(p.tokens, func(t token) bool { return t.units[0].Hex == h })
}

func (p panel) badgeRadius() float64 { return clamp(p.zoom()*0.34, 17, 26) }

// debrisBadges is where to mark the debris that counters hide: at the point of its hex's rim that they cover least.
func (p panel) debrisBadges() (badges []point) {
	for _, h := range hexesOf(p.board, game.Debris) {
		if !p.occupied(h) {
			continue
		}
		var best point
		most := math.Inf(-1)
		for _, angle := range []float64{90, 270, 150, 210, 30, 330} {
			at := p.at(h).out(angle, max(p.zoom()*0.98, smallestShip))
			if room := p.clearance(at); room > most+1 {
				best, most = at, room
			}
		}
		badges = append(badges, best)
	}
	return badges
}

// clearance is how far a point lies from the nearest counter or bow's pointer.
func (p panel) clearance(at point) float64 {
	room := math.Inf(1)
	for _, t := range p.tokens {
		room = min(room, at.to(t.at)-t.radius*t.girth(), at.to(t.at.out(degrees(t.units[0].Facing), t.radius))-t.radius*0.6)
	}
	return room
}

func (p panel) drawDebrisBadges(c canvas) {
	for _, at := range p.debrisBadges() {
		c.fill(disc(at, p.badgeRadius()), green.tone(-14))
		drawTrefoil(c, at, p.badgeRadius()*0.9, green.tone(-2))
	}
}

// drawTrefoil is the sign for radiation.
func drawTrefoil(c canvas, at point, radius float64, with ink) {
	c.dot(at, radius*0.18, with)
	for _, blade := range []float64{60, 180, 300} {
		c.fill(band(at, radius*0.3, radius, blade-30, blade+30), with)
	}
}
