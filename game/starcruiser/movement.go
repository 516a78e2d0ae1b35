package starcruiser

import (
	"cmp"
	"slices"

	"hexfleet/game/internal/words"
)

// takeUpOrders puts into effect whatever the moving side may change at will: All Stop, and its screens.
func (r referee) takeUpOrders() {
	for _, u := range r.fleet(r.Phasing) {
		if goal := u.Secret.Orders.Course.Goal; r.yetToMove(u) && u.Secret.Spent == 0 {
			u.Sheet.AllStop = goal.Kind == allStop
		}
		r.tuneScreens(u)
	}
}

// nextMover starts the next vessel's move. Those in its hex that mean to fly the same route go with it.
func (r referee) nextMover() []step {
	r.Stage, r.Moving, r.Told = moving, nil, nil
	waiting := r.those(r.yetToMove)
	if len(waiting) == 0 {
		return nil
	}
	slices.SortStableFunc(waiting, func(a, b *vessel) int { return cmp.Compare(a.Secret.Orders.Course.Order, b.Secret.Orders.Course.Order) })
	leader := waiting[0]
	r.plan(filter(waiting, func(u *vessel) bool { return u.pose == leader.pose }))
	for _, u := range waiting {
		if u == leader || len(leader.Secret.Route) > 0 && u.keepsStation(leader) {
			r.Moving, u.From = append(r.Moving, u.ID), u.Hex
			if u.Secret.Spent == 0 {
				u.Trail = nil
			}
		} else {
			u.Secret.Route = nil // it will plan on what it finds when its turn comes
		}
	}
	if leader.Secret.Spent == 0 {
		r.manoeuvreOnTheSpot(leader)
	}
	r.haltIfDone()
	return atEachHex
}

func (u *vessel) keepsStation(leader *vessel) bool {
	return u.pose == leader.pose && slices.Equal(u.Secret.Route, leader.Secret.Route) && u.Secret.Orders.Course.Order == leader.Secret.Orders.Course.Order
}

// plan finds the routes that new orders have left unplanned, knowing only what the moving side knows.
func (r referee) plan(vessels []*vessel) {
	var view *position
	for _, u := range filter(vessels, func(u *vessel) bool { return u.Secret.Route == nil && !u.Moved }) {
		if view == nil {
			view = r.sideView(r.Phasing)
		}
		u.Secret.Route = view.route(view.find(u.ID), u.Secret.Orders.Course)
	}
}

// manoeuvreOnTheSpot is All Stop's free turn, or a turn's climb or descent.
func (r referee) manoeuvreOnTheSpot(u *vessel) {
	c, wasAt := u.Secret.Orders.Course, u.Depth
	switch climbs := c.Goal.moves() || c.Goal.Kind == takeOff || !r.landed(u); {
	case u.stopped() != "":
		return
	case c.Goal.Kind == land && r.find(u.Secret.Mother) == nil && len(c.Plot) == 0 && r.Rules.planetAt(u.Hex):
		u.Depth = min(u.Depth+1, r.Rules.Planet.Climb)
	case u.Depth > 0 && climbs:
		u.Depth--
	case c.Goal.Kind == allStop && u.Depth == 0 && c.Goal.Facing != nil && *c.Goal.Facing != u.Facing:
		u.Facing = *c.Goal.Facing
		r.announce("%s turns to face %v.", u, u.Facing)
	}
	if u.Depth != wasAt {
		u.Sheet.AllStop, u.Secret.Route = true, nil
		r.announce("%s %s.", u, r.altitude(u, u.Depth > wasAt))
	}
	if r.landed(u) {
		u.Detected, u.Lit = false, 0
		r.updateLinks()
	}
}

func (p *position) altitude(u *vessel, descending bool) string {
	way := map[bool]string{true: "descends", false: "climbs"}[descending]
	switch {
	case p.landed(u):
		return "lands"
	case p.inAtmosphere(u):
		return way + ", and is in the atmosphere"
	case u.Depth > 0:
		return way + ", and is above the atmosphere"
	}
	return "reaches orbit"
}

// advance takes one step. A vessel that has been stopped, or given another route, drops out of its group.
func (r referee) advance() []step {
	r.plan(r.movers())
	group := filter(r.movers(), func(u *vessel) bool { return !u.Moved && u.stopped() == "" })
	switch {
	case !slices.ContainsFunc(r.movers(), r.yetToMove):
		r.finishMove()
		return []step{nextMover}
	case len(group) > 0:
		r.Moving = ids(filter(group, func(u *vessel) bool { return u.keepsStation(group[0]) }))
	}
	for _, u := range r.those(func(u *vessel) bool { return u.stopped() != "" }) {
		u.Secret.Route = nil
	}
	for _, u := range filter(r.movers(), func(u *vessel) bool { return len(u.Secret.Route) > 0 }) {
		r.stepOn(u)
	}
	if mover := first(r.movers()); mover != nil && !onMap(mover.Hex) {
		r.announce("%s.", clause(r.movers(), "leaves the map", "leave the map"))
		for _, u := range r.movers() {
			r.remove(u, withdrawn)
		}
	}
	r.haltIfDone()
	return atEachHex
}

func (r referee) stepOn(u *vessel) {
	s := u.Secret
	h, _ := r.Rules.after(u.helm(), s.Route[0])
	if u.From = u.Hex; h.Hex != u.Hex {
		u.Trail = append(u.Trail, u.Hex)
	}
	u.pose, s.Spent, s.Fresh, s.Route = h.pose, u.class.Move-h.points, h.fresh, s.Route[1:]
	if plot := &s.Orders.Course.Plot; len(*plot) > 0 {
		*plot = (*plot)[1:]
	}
}

// haltIfDone lets everyone know that a move has ended, so that fire held for that moment can go. It cannot then be resumed.
func (r referee) haltIfDone() {
	for _, u := range filter(r.movers(), func(u *vessel) bool { return len(u.Secret.Route) == 0 && !u.Moved }) {
		u.Moved, u.Secret.Spent, u.Secret.Fresh = true, 0, false
		u.Secret.Orders.endMove(u.Depth)
	}
}

func (r referee) finishMove() {
	r.reportProgress()
	if r.inReach() {
		r.explainSilence(func(u, e *vessel) bool { return slices.Contains(r.Moving, u.ID) || slices.Contains(r.Moving, e.ID) })
	}
	for _, u := range r.movers() {
		r.recoverFighter(u)
	}
}

// reportProgress says where the movers have got to, if that is news.
func (r referee) reportProgress() {
	mover := first(r.movers())
	if mover == nil || r.Told != nil && *r.Told == mover.pose {
		return
	}
	switch r.Told = new(mover.pose); {
	case len(mover.Trail) > 0 && mover.Moved:
		r.announce("%s to %v.", clause(r.movers(), "moves", "move"), mover.pose)
	case len(mover.Trail) > 0:
		r.announce("%s through %v.", clause(r.movers(), "passes", "pass"), mover.Hex)
	case mover.Moved && !mover.Launched && !r.Rules.planetAt(mover.Hex):
		r.announce("%s stays in %v.", mover, mover.pose)
	}
}

// clause gives vessels the verb that agrees with them.
func clause(all []*vessel, one, many string) string {
	if len(all) == 1 {
		many = one
	}
	return words.Join(all) + " " + many
}

// remove takes a vessel out of play, with the remote objects that it ran. Only a manned one keeps its record.
func (r referee) remove(u *vessel, f fate) {
	u.Fate, u.Lit, u.Detected = f, 0, u.Detected && f == destroyed
	if u.remote() {
		r.Vessels = slices.DeleteFunc(r.Vessels, func(v *vessel) bool { return v == u })
	}
	if orphans := filter(r.offspring(u), (*vessel).remote); len(orphans) > 0 {
		r.announce("%s.", clause(orphans, "falls silent", "fall silent"))
		for _, orphan := range orphans {
			r.remove(orphan, destroyed)
		}
	}
	r.updateLinks()
}
