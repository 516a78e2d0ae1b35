package warp

import (
	"slices"

	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

// collisionDamage is the tournament barrier's. A planet does the same (house rule).
const collisionDamage = 5

func (r *rules) addOptionalTerrain() {
	if r.has(optionPlanet) && len(r.Planets) == 0 {
		r.Planets = []hex.Hex{{Col: sfb.MapCols / 2, Row: sfb.MapRows / 2}}
	}
}

func (r *rules) planetAt(h hex.Hex) bool { return slices.Contains(r.Planets, h) }

// clear is true of a hex on the map that a unit can be in.
func (r *rules) clear(h hex.Hex) bool { return sfb.ToEdge(h) >= 0 && !r.planetAt(h) }

// solid is true of a hex that stops a ship.
func (r *rules) solid(h hex.Hex) bool {
	return r.planetAt(h) || sfb.ToEdge(h) < 0 && !r.has(optionOpenMap)
}

// inSight is false if a planet lies between two units.
func (r *rules) inSight(a, b *unit) bool {
	return !slices.ContainsFunc(r.Planets, func(h hex.Hex) bool { return h.Between(a.Helm.Hex, b.Helm.Hex) })
}

// collide stops a unit short of a planet or the barrier for the rest of the turn. It comes round to the nearest clear heading (house rule).
func (r referee) collide(u *unit, with hex.Hex) {
	obstacle := map[bool]string{true: "the planet's atmosphere (house rule)", false: "the tournament barrier"}[r.Rules.planetAt(with)]
	r.announce("**%s runs into %s**, and is stopped.", u, obstacle)
	r.hit(blow{target: u, points: collisionDamage, shield: u.leadingSide(), bearing: hex.Bearing(u.leadingSide()) * hex.Bearings / 6})
	u.halt(r.Turn, 0)
	for _, swing := range []int{0, 1, -1, 2, -2, 3} {
		if h := u.Helm.Pivot(u.Helm.Facing.Turn(swing)); r.Rules.clear(h.After(sfb.Ahead).Hex) {
			h.Run = impulses // so that it can turn again at once
			u.Helm = h
			return
		}
	}
}

// leadingSide is the bow or, in reverse, the stern.
func (u *unit) leadingSide() hex.Direction { return u.Helm.Heading().Turn(-int(u.Helm.Facing)) }
