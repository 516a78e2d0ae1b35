package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// A job is the one box that repair points are going toward (Q4.2).
type job struct {
	System system
	Points int
}

// A mending is a finished job. Its box is chosen when the work is done, so that damage taken later in the turn is left alone.
type mending struct {
	System system
	Box    int // which shield, laser or launcher; for a half-destroyed engine, the hits at the time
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
func (p *position) nextJob(u *unit, first system, finished []mending) (system, bool) {
	for _, s := range slices.Concat([]system{first, u.Secret.Job.System}, repairQueue) {
		if s != "" && p.repairable(u, s) > count(finished, func(done mending) bool { return done.System == s }) {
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
			r.tell(game.Only(u.Side), "%s has %d of %d repair points toward its %s (Q4.21).", u, s.Job.Points, cost, next.label())
			return
		}
		s.Mended, s.Job = append(s.Mended, mending{next, u.boxToMend(next)}), job{}
	}
}

// boxToMend is the weakest shield or the first lost weapon, allowing for the repairs already finished this turn.
func (u *unit) boxToMend(s system) int {
	after := u.clone()
	for _, done := range u.Secret.Mended {
		after.restore(done)
	}
	lost := func(w weapon) bool { return w.Lost }
	switch s {
	case shieldBox:
		return slices.Index(after.Shields[:], slices.Min(after.Shields[:]))
	case laser:
		return slices.IndexFunc(after.Lasers, lost)
	case launcher:
		return slices.IndexFunc(after.Launchers, lost)
	case halfImpulse:
		return after.Hits[impulse]
	}
	return 0
}

func (r referee) completeRepairs() {
	for _, u := range r.ships() {
		var mended []string
		for _, done := range u.Secret.Mended {
			finishedOff := done.System == halfImpulse && u.Hits[impulse] != done.Box
			if finishedOff || done.System == craftDamage && !r.mendCraft(u) {
				continue
			}
			u.restore(done)
			mended = append(mended, done.System.label())
		}
		if u.Secret.Mended = nil; len(mended) > 0 {
			r.announce("%s repairs: %s.", u, words.Tally(mended))
		}
	}
}

// mendCraft reports whether a damaged craft was still aboard to be mended.
func (r referee) mendCraft(ship *unit) bool {
	for _, craft := range r.carriedBy(ship) {
		if craft.Hits[hull] > 0 {
			craft.Hits[hull]--
			return true
		}
	}
	return false
}

func (p *public) restore(done mending) {
	switch done.System {
	case craftDamage:
	case shieldBox:
		p.Shields[done.Box]++
	case halfImpulse:
		p.Hits[impulse]--
	case impulse:
		p.Hits[impulse] -= 2
	case laser:
		p.Lasers[done.Box].Lost = false
	case launcher:
		p.Launchers[done.Box].Lost = false // empty, until it is reloaded
	default:
		p.Hits[done.System]--
	}
}
