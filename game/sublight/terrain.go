package sublight

import (
	"math"
	"slices"

	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

// The rules leave terrain to the players (Q1.0), so all of this but the map's size is a house rule.
const (
	mapCols, mapRows = sfb.MapCols, sfb.MapRows
	collisionDamage  = 5
	asteroidShift    = 1
)

func (r *rules) addOptionalTerrain() { r.layTerrain(r.has(optionPlanet), r.has(optionAsteroids)) }

// layTerrain puts terrain in mid-map, unless there is some of that kind already.
func (r *rules) layTerrain(planet, asteroids bool) {
	centre := hex.Hex{Col: mapCols / 2, Row: mapRows / 2}
	if planet && len(r.Planets) == 0 {
		r.Planets = []hex.Hex{centre}
	}
	if !asteroids || len(r.Asteroids) > 0 {
		return
	}
	for _, d := range []hex.Direction{hex.C, hex.F} {
		field := centre.Step(d).Step(d).Step(d)
		r.Asteroids = append(r.Asteroids, field)
		for around := range hex.Direction(6) {
			r.Asteroids = append(r.Asteroids, field.Step(around))
		}
	}
}

func (r *rules) planetAt(h hex.Hex) bool { return slices.Contains(r.Planets, h) }

func (r *rules) asteroidsAt(h hex.Hex) bool { return slices.Contains(r.Asteroids, h) }

func (r *rules) contains(h hex.Hex) bool { return r.toEdge(h) >= 0 }

// toEdge is how many hexes of map lie beyond h, the shortest way. It is negative off the map.
func (r *rules) toEdge(h hex.Hex) int {
	if r.has(optionFloating) {
		return math.MaxInt16
	}
	return sfb.ToEdge(h)
}

func (r *rules) planetBetween(a, b hex.Hex) bool {
	return slices.ContainsFunc(r.Planets, func(h hex.Hex) bool { return h.Between(a, b) })
}

// launchHelm points what is launched at its target, or past a planet that its first move would hit.
func (r *rules) launchHelm(from, target *unit) sfb.Helm {
	h := sfb.Launch(from.Helm, target.Helm.Hex)
	if r.planetAt(h.Hex.Step(h.Facing)) {
		h.Facing = h.Facing.Turn(1)
	}
	return h
}

// asteroidsScreen reports whether fire goes into or through an asteroid hex.
func (r *rules) asteroidsScreen(from, to hex.Hex) bool {
	return slices.ContainsFunc(r.Asteroids, func(h hex.Hex) bool { return h == to || h.Between(from, to) })
}

// asteroidRisk is the damage, by die roll, for entering an asteroid hex at a speed.
func (r *rules) asteroidRisk(speed int) [6]int {
	rows := r.Charts.Asteroids.Speeds
	for _, row := range rows {
		if speed <= row.Speed {
			return row.Damage
		}
	}
	return rows[len(rows)-1].Damage
}

func (r referee) crossAsteroids(u *unit) {
	risk := r.Rules.asteroidRisk(u.Speed)
	if risk == [6]int{} {
		return
	}
	unscathed := func(roll int) bool { return risk[roll-1] == 0 }
	roll := r.try(u, "to clear asteroids", unscathed)
	if unscathed(roll) {
		r.announce("%s gets through the asteroids in %v (rolled %d; house rule).", u, u.Helm.Hex, roll)
		return
	}
	r.announce("%s strikes asteroids in %v (rolled %d; house rule).", u, u.Helm.Hex, roll)
	r.damage(u, u.headOn(risk[roll-1]))
}

// strikePlanet befalls a unit with no legal way round: it stops short for the rest of the turn.
func (r referee) strikePlanet(u *unit) {
	r.announce("%s cannot clear the planet, and is stopped by its atmosphere (house rule).", u)
	u.Speed = 0
	if u.takesOrders() {
		u.orders().Power.Speed = 0
		u.Helm.Run, u.Helm.Slipped = u.class.TurnMode, false // so that it can steer clear next turn
	}
	r.damage(u, u.headOn(collisionDamage))
}

// headOn is a blow from whatever a unit has run into.
func (u *unit) headOn(points int) blow {
	side := u.leadingSide()
	return blow{points: points, shield: side, bearing: hex.Bearing(side) * hex.Bearings / 6}
}
