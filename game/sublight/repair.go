package sublight

import (
	"slices"

	"hexfleet/game"
)

// A job is the one box that repair points are going toward (Q4.2).
type job struct {
	System system
	Points int
}

// repairQueue is the order of work, after whatever the standing order puts first.
var repairQueue = []system{craftDamage, launcher, shieldBox, laser, halfImpulse, sensor, scanner, control, security, impulse, apr, battery, lab}

// repairable counts the repairs of one kind that a ship needs. Hull and armor cannot be mended (Q4.21).
func (p *position) repairable(u *unit, s system) (n int) {
	switch s {
	case shieldBox:
		for _, boxes := range u.Shields {
			n += u.class.Shields - boxes
		}
		return n
	case craftDamage:
		return count(p.carriedBy(u), func(craft *unit) bool { return craft.Hits[hull] > 0 })
	case halfImpulse:
		return u.Hits[impulse] % 2
	case impulse:
		return u.Hits[impulse] / 2
	case laser, launcher:
		return u.full(s) - u.left(s)
	}
	return u.Hits[s]
}

// nextJob is what the crew would work on, given the repairs already finished this turn.
func (p *position) nextJob(u *unit, first system, finished []system) (system, bool) {
	for _, s := range slices.Concat([]system{first, u.Secret.Job.System}, repairQueue) {
		if s != "" && p.repairable(u, s) > count(finished, func(done system) bool { return done == s }) {
			return s, true
		}
	}
	return "", false
}

// produceRepairs spends the turn's points. It runs before any fire, so only earlier damage is mended.
func (r referee) produceRepairs() {
	for _, u := range r.ships() {
		if s := u.Secret; s.Orders.Power.Repair {
			r.work(u, u.rating(damageTrack))
		}
	}
}

func (r referee) work(u *unit, points int) {
	s := u.Secret
	for points > 0 {
		next, ok := r.nextJob(u, s.Orders.Standing.Repair, s.Mended)
		if !ok {
			return
		}
		if next != s.Job.System {
			s.Job = job{System: next}
		}
		cost := r.Rules.Charts.Repair.Costs[next]
		spent := min(points, cost-s.Job.Points)
		points, s.Job.Points = points-spent, s.Job.Points+spent
		if s.Job.Points < cost {
			r.tell(game.Only(u.Side), "%s has %d of %d repair points toward a %s (Q4.21).", u, s.Job.Points, cost, next.label())
			return
		}
		s.Mended, s.Job = append(s.Mended, next), job{}
	}
}

func (r referee) completeRepairs() {
	for _, u := range r.ships() {
		var mended []string
		for _, s := range u.Secret.Mended {
			r.mend(u, s)
			mended = append(mended, s.label())
		}
		if u.Secret.Mended = nil; len(mended) > 0 {
			r.announce("%s repairs: %s.", u, tally(mended))
		}
	}
}

func (r referee) mend(u *unit, s system) {
	switch s {
	case shieldBox:
		u.Shields[slices.Index(u.Shields[:], slices.Min(u.Shields[:]))]++
	case craftDamage:
		// It may have been launched since the work was done.
		if craft := first(r.matching(func(c *unit) bool { return c.Mother == u.ID && c.Hits[hull] > 0 && c.Fate == aboard })); craft != nil {
			craft.Hits[hull]--
		}
	case halfImpulse:
		u.Hits[impulse]--
	case impulse:
		u.Hits[impulse] -= 2
	case laser:
		restore(u.Lasers)
	case launcher:
		restore(u.Launchers) // empty, until it is reloaded
	default:
		u.Hits[s]--
	}
}

func restore(weapons []weapon) {
	weapons[slices.IndexFunc(weapons, func(w weapon) bool { return w.Lost })].Lost = false
}
