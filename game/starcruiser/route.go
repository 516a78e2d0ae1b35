package starcruiser

import (
	"slices"

	"hexfleet/game/hex"
)

// route is the rest of a vessel's move: its plot, and then the best way toward its goal. Nothing else moves
// meanwhile, so the route is exact.
func (p *position) route(u *vessel, c course) []move {
	h, flown, _ := p.Rules.fly(u, c.Plot)
	plot := slices.Clone(c.Plot[:flown])
	if aim := p.aimOf(u, c.Goal); aim != nil && h.points > 0 {
		return append(plot, p.Rules.search(h, *aim)...)
	}
	return plot
}

// An aim rates the places where a move could end. Lower is better.
type aim struct {
	rate    func(pose) int
	through *hex.Hex // a hex to pass through first, if it can be reached
	leaves  bool     // it may run off the map
}

const perHex = 1000 // one hex outweighs facing and thrift together

// aimOf is nil for a goal that moves nothing.
func (p *position) aimOf(u *vessel, g goal) *aim {
	at, ok := p.objectOf(u, g)
	if !ok {
		return nil
	}
	// Cornered, a vessel cannot keep its distance next turn.
	cornered := func(here pose) int { return max(0, 4-toEdge(here.Hex)) * perHex * 6 / 10 }
	away := func(here pose) int { return -perHex*here.Hex.Distance(at) + cornered(here) }
	switch g.Kind {
	case keepRange:
		return &aim{rate: func(here pose) int {
			off := here.Hex.Distance(at) - g.Range
			return perHex*max(off, -off) + cornered(here)*min(g.Range/3, 1) + offBow(here, at)
		}}
	case evade:
		return &aim{rate: func(here pose) int { return away(here) - offBow(here, at) }}
	case pass:
		if len(u.Secret.Engaged) > 0 { // it has made its attack
			return &aim{rate: away}
		}
		return &aim{rate: away, through: &at}
	}
	if g.Kind == goTo && g.Facing != nil {
		return &aim{rate: func(here pose) int { return p.Rules.approach(here, at) + offBow(here, here.Hex.Step(*g.Facing))/4 }}
	}
	return &aim{rate: func(here pose) int { return p.Rules.approach(here, at) }, leaves: g.Kind == withdraw}
}

// objectOf is the hex that a goal is about.
func (p *position) objectOf(u *vessel, g goal) (hex.Hex, bool) {
	switch g.Kind {
	case goTo:
		return g.Hex, true
	case withdraw:
		exits := []hex.Hex{{Col: 0, Row: u.Hex.Row}, {Col: mapCols + 1, Row: u.Hex.Row}, {Col: u.Hex.Col, Row: 0}, {Col: u.Hex.Col, Row: mapRows + 1}}
		return slices.MinFunc(exits, func(a, b hex.Hex) int { return p.Rules.approach(u.pose, a) - p.Rules.approach(u.pose, b) }), true
	case land:
		if carrier := p.carrierOf(u, g); carrier != nil {
			return carrier.Hex, true
		} else if p.Rules.Planet != nil {
			return p.Rules.Planet.Hex, true
		}
	case closeOn, keepRange, evade, pass:
		if target := p.targetOf(u, g); target != nil {
			return target.Hex, true
		}
	}
	return hex.Hex{}, false
}

// targetOf falls back on the nearest enemy ship.
func (p *position) targetOf(u *vessel, g goal) *vessel {
	if target := p.find(g.Target); target != nil {
		return target
	}
	return p.nearestShip(u)
}

func (r *rules) approach(here pose, to hex.Hex) int {
	hexes := here.Hex.Distance(to)
	if r.Star != nil && r.Star.Between(here.Hex, to) {
		hexes += 3
	}
	return perHex*hexes + offBow(here, to)
}

func offBow(here pose, to hex.Hex) int {
	if here.Hex == to {
		return 0
	}
	return 20 * here.Hex.Bearing(to).From(here.Facing).Off()
}
