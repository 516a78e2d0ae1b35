package starcruiser

import (
	"slices"

	"hexfleet/game/hex"
)

const mapCols, mapRows = 42, 30

// toEdge is 1 on the map's rim, and 0 or less beyond it.
func toEdge(h hex.Hex) int { return min(h.Col, h.Row, mapCols+1-h.Col, mapRows+1-h.Row) }

func onMap(h hex.Hex) bool { return toEdge(h) > 0 }

type planet struct {
	Hex   hex.Hex
	Climb int // turns between the ground and orbit
}

// usualClimb is for a planet that no scenario describes.
const usualClimb = 3

func (r *rules) planetAt(h hex.Hex) bool { return r.Planet != nil && r.Planet.Hex == h }
func (r *rules) starAt(h hex.Hex) bool   { return r.Star != nil && *r.Star == h }

// inWell is true of the planetary hex and of the near stellar hexes.
func (r *rules) inWell(h hex.Hex) bool {
	return r.planetAt(h) || r.Star != nil && r.Star.Distance(h) == 1
}

func (p *position) landed(u *vessel) bool { return u.Depth > 0 && u.Depth == p.Rules.Planet.Climb }

// inAtmosphere is the third of the climb that is nearest the ground, rounded up (ruling).
func (p *position) inAtmosphere(u *vessel) bool {
	return u.Depth > 0 && p.Rules.Planet.Climb-u.Depth <= (p.Rules.Planet.Climb+2)/3
}

// inOrbit includes those on their way to or from the ground.
func (p *position) inOrbit(u *vessel) bool { return p.Rules.planetAt(u.Hex) && u.atAllStop() }

// noisy hexes count twice for detection: planets, near stellar hexes and Giant Emitters.
func (p *position) noisy(h hex.Hex) bool {
	return p.Rules.inWell(h) || slices.Contains(p.Debris, h) || slices.ContainsFunc(p.Vessels, func(u *vessel) bool { return u.Lit > 0 && u.Hex == h && u.inPlay() })
}

// foul makes a hex a giant emitter for the rest of the game.
func (p *position) foul(h hex.Hex) {
	if !slices.Contains(p.Debris, h) {
		p.Debris = append(p.Debris, h)
	}
}

// unseen is a sensor range through a star.
const unseen = 1000

// sensorRange counts the target's hex and those between. Along a hex spine it takes the better of the two lines (ruling).
func (p *position) sensorRange(from, to hex.Hex) int {
	best := unseen
	if star := p.Rules.Star; star != nil && star.Between(from, to) {
		return best
	}
	for _, lean := range []int{-1, 1} {
		total := 0
		for _, h := range line(from, to, lean) {
			if total++; p.Rules.starAt(h) {
				total += unseen
			} else if p.noisy(h) {
				total++
			}
		}
		best = min(best, total)
	}
	return best
}

// line lists the hexes after the first on the way to another. Where two are as near the line, lean picks the side.
func line(from, to hex.Hex, lean int) (hexes []hex.Hex) {
	depth := func(h hex.Hex) int { return 2*h.Row - h.Col&1 }
	off := func(h hex.Hex) int {
		side := 2*((to.Col-from.Col)*(depth(h)-depth(from))-(depth(to)-depth(from))*(h.Col-from.Col)) + lean
		return max(side, -side)
	}
	for at := from; at != to; hexes = append(hexes, at) {
		nearer := make([]hex.Hex, 0, 6)
		for d := range hex.Direction(6) {
			if at.Step(d).Distance(to) < at.Distance(to) {
				nearer = append(nearer, at.Step(d))
			}
		}
		at = slices.MinFunc(nearer, func(a, b hex.Hex) int { return off(a) - off(b) })
	}
	return hexes
}
