package sublight

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

const (
	breakdownRoll  = 5 // Q2.2
	firstHETBonus  = 2
	breakdownHits  = 3
	disengageRange = 50 // Q2.4, on a floating map
	shuttleContact = 35 // the same, from a shuttle or fighter
	abeam          = hex.Bearings / 4
	trailLength    = impulses
)

func (r referee) moveShips() {
	r.flyCourses(r.matching(func(u *unit) bool { return u.takesOrders() && u.orders().Power.TACs == 0 }))
}

// turnInPlace makes the moves that the base game puts after the seekers: a base's rotation, and tactical maneuvers.
func (r referee) turnInPlace() {
	for _, u := range r.ships() {
		u.Helm.Facing = u.Helm.Facing.Turn(moves(u.Rotation, r.Impulse))
	}
	r.flyCourses(r.matching(func(u *unit) bool { return u.takesOrders() && u.orders().Power.TACs > 0 }))
}

// flyCourses reads every course from the same position, so nobody sees another move first.
func (r referee) flyCourses(movers []*unit) {
	if len(movers) == 0 {
		return
	}
	views := r.sideViews()
	for _, u := range movers {
		view := views[u.Side]
		f := view.pilot(view.unit(u.ID), *u.orders())
		if err := f.fly(r.Impulse); err != nil {
			r.tell(game.Only(u.Side), "%s gives up its plotted course. %v", u, err)
			u.orders().Course.Plot = nil
			f = view.pilot(view.unit(u.ID), *u.orders())
			_ = f.fly(r.Impulse) // only a plot can be refused
		}
		u.orders().Course.Plot = f.course.Plot
		for _, w := range f.log {
			r.follow(u, w)
		}
	}
}

func (r referee) follow(u *unit, w waypoint) {
	switch {
	case !u.onMap():
	case w.leg.Pivot == sfb.HET:
		r.highEnergyTurn(u, w.helm)
	case w.leg.Pivot == sfb.TAC:
		u.Helm, u.TACs = w.helm, u.TACs+1
		r.announce("%s makes a tactical maneuver to face %v.", u, w.helm.Facing)
	default:
		r.enter(u, w.helm)
	}
}

func (r referee) highEnergyTurn(u *unit, to sfb.Helm) {
	bonus := 0
	if len(u.HETs) == 0 {
		bonus = firstHETBonus
	}
	holds := func(roll int) bool { return roll-bonus < breakdownRoll }
	roll := r.try(u, "to avoid a breakdown", holds)
	shown := fmt.Sprint(roll)
	if bonus > 0 {
		shown = fmt.Sprintf("%d, less %d for its first", roll, bonus)
	}
	u.Helm, u.HETs = to, append(u.HETs, r.now())
	if holds(roll) {
		r.announce("%s makes a high energy turn to face %v, and holds together (rolled %s).", u, to.Facing, shown)
		return
	}
	r.announce("%s makes a high energy turn to face %v, and **breaks down** (rolled %s; Q2.2).", u, to.Facing, shown)
	r.damage(u, blow{points: breakdownHits, internal: true})
}

// enter puts a unit in its next hex, and lets the map have its say.
func (r referee) enter(u *unit, to sfb.Helm) {
	if r.Rules.planetAt(to.Hex) {
		r.strikePlanet(u)
		return
	}
	to.Arrival = r.arrival(u)
	u.Trail = append(u.Trail[max(0, len(u.Trail)-trailLength+1):], u.Helm.Hex)
	u.Helm = to
	switch {
	case !r.Rules.contains(to.Hex) && u.takesOrders():
		r.announce("**%s leaves the map** and disengages (Q2.4).", u)
		r.remove(u, disengaged)
	case !r.Rules.contains(to.Hex):
		r.announce("%s flies off the map.", u)
		r.remove(u, expended)
	case r.Rules.asteroidsAt(to.Hex):
		r.crossAsteroids(u)
	}
}

// arrival ranks a move made now in the base game's order: ships, then craft, then missiles, the slower first.
func (r referee) arrival(u *unit) int {
	const ranks = 100
	rank := u.Speed
	if !u.isShip() {
		rank += topSpeed + 1
	}
	return int(r.now())*ranks + rank
}

func (r referee) disengageByDistance() {
	if !r.Rules.has(optionFloating) {
		return
	}
	gone := r.matching(func(u *unit) bool {
		return u.takesOrders() && !u.is(baseKind) && r.isRunning(u) && !slices.ContainsFunc(r.Units, func(e *unit) bool {
			return e.Side != u.Side && e.onMap() &&
				(e.isShip() && u.rangeTo(e) <= disengageRange || e.isCraft() && u.rangeTo(e) <= shuttleContact)
		})
	})
	for _, u := range gone {
		r.announce("**%s disengages**, over %d hexes from every enemy ship (Q2.4).", u, disengageRange)
		r.remove(u, disengaged)
	}
}

// isRunning tells the ship that leaves from the ship that is left: it is under way, and heading away from the enemy (house rule).
func (p *position) isRunning(u *unit) bool {
	enemy := p.target(u, "")
	return enemy != nil && u.Speed > 0 && u.offCourse(enemy) > abeam
}

// offCourse is how far another unit lies from the way that u is moving.
func (u *unit) offCourse(other *unit) int {
	return u.Helm.BearingTo(other.Helm).From(u.leadingSide()).Off()
}

// leadingSide is the bow or, in reverse, the stern.
func (u *unit) leadingSide() hex.Direction { return u.Helm.Heading().Turn(-int(u.Helm.Facing)) }

// remove takes a unit off the map, with whatever it carries.
func (r referee) remove(u *unit, f fate) {
	for _, craft := range r.carriedBy(u) {
		craft.Fate, craft.Since, craft.WentAboard = f, r.now(), true
		if craft.is(shuttleKind) {
			craft.Fate = expended // already counted in its ship's points
		}
	}
	u.Fate, u.Since = f, r.now()
	if u.is(missileKind) {
		r.Units = slices.DeleteFunc(r.Units, func(other *unit) bool { return other == u })
	}
}
