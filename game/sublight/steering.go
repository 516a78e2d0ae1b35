package sublight

import (
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

// What the helmsman minds, against a hex of range.
const (
	perHex      = 8
	perLaser    = 2
	perAsteroid = 14
	perDisaster = 10000
	edgeMargin  = 2
)

// A helmsman tries every short run of legal moves, and takes the first move of the best.
type helmsman struct {
	*pilot
	goal    sfb.Goal
	marks   [sfb.LookAhead]hex.Hex // where the target should be after each move
	bearing [hex.Bearings]int      // how many lasers bear
}

func (f *pilot) steer(impulse int) sfb.Maneuver {
	h := helmsman{pilot: f, goal: f.course.Goal, bearing: f.u.lasersByBearing()}
	if h.goal.Kind == sfb.Withdraw && f.p.Rules.has(optionFloating) {
		h.goal.Kind = sfb.Evade
	}
	target := f.goalTarget()
	if target == nil && h.goal.Kind != sfb.GoTo && h.goal.Kind != sfb.Withdraw {
		h.goal.Kind = sfb.Steady
	}
	for i := range h.marks {
		h.marks[i] = h.goal.Hex
		if target != nil && h.goal.Kind != sfb.GoTo {
			h.marks[i] = f.p.deadReckoning(target, impulse+i*impulses/f.power.Speed)
		}
	}
	return sfb.Steering{
		Goal: h.goal, TurnMode: h.u.class.TurnMode,
		Hazard:    func(at sfb.Helm, _ int) int { return h.hazard(at.Hex) },
		Shortfall: func(at sfb.Helm, depth int) int { return h.shortfall(at, h.marks[depth]) },
	}.Best(f.helm)
}

func (f *pilot) goalTarget() *unit {
	if f.course.Goal.Kind == sfb.Land {
		return f.p.find(f.u.Mother)
	}
	return f.p.target(f.u, f.course.Goal.Target)
}

// deadReckoning is where a unit will be on an impulse if it holds its course.
func (p *position) deadReckoning(u *unit, impulse int) hex.Hex {
	at := u.Helm.Hex
	for range sfb.MovesBetween(u.Speed, p.Impulse, impulse, impulses) {
		at = at.Step(u.Helm.Heading())
	}
	return at
}

func (h *helmsman) hazard(at hex.Hex) (cost int) {
	rules := h.p.Rules
	if rules.planetAt(at) {
		return perDisaster
	}
	if rules.asteroidsAt(at) && rules.asteroidRisk(h.power.Speed) != [6]int{} {
		cost = perAsteroid
	}
	switch room := rules.toEdge(at); {
	case h.goal.Kind == sfb.Withdraw:
		return cost
	case room < 0:
		return perDisaster
	case room < edgeMargin && h.goal.Kind != sfb.GoTo:
		return cost + perHex*(edgeMargin-room)
	}
	return cost
}

// shortfall is how far a place is from meeting the goal.
func (h *helmsman) shortfall(at sfb.Helm, mark hex.Hex) int {
	distance, bearing := at.Hex.Distance(mark), hex.Bearing(0)
	if distance > 0 {
		bearing = at.Hex.Bearing(mark).From(at.Facing)
	}
	switch h.goal.Kind {
	case sfb.CloseOn:
		return perHex*max(distance, 1) + bearing.Off() - perLaser*h.bearing[bearing]
	case sfb.KeepRange:
		return perHex*max(distance-h.goal.Range, h.goal.Range-distance) - perLaser*h.bearing[bearing]
	case sfb.Evade:
		return -perHex*distance - bearing.Off()
	case sfb.ShowShield:
		return perHex * bearing.From(hex.Direction(h.goal.Shield-1)).Off()
	case sfb.GoTo, sfb.Land:
		return perHex*distance + bearing.Off()
	case sfb.Withdraw:
		return perHex * h.p.Rules.toEdge(at.Hex)
	}
	return 0
}

// tacToward is the facing that a stopped ship's goal calls for, if it is not the present one.
func (f *pilot) tacToward() (face hex.Direction, wanted bool) {
	if f.tacs >= f.power.TACs || f.course.Goal.Kind == sfb.Steady {
		return 0, false
	}
	target := f.goalTarget()
	if target == nil || target.Helm.Hex == f.helm.Hex {
		return 0, false
	}
	face = sfb.Launch(f.helm, target.Helm.Hex).Facing
	if f.course.Goal.Kind == sfb.ShowShield {
		face = face.Turn(1 - f.course.Goal.Shield)
	}
	return face, face != f.helm.Facing
}
