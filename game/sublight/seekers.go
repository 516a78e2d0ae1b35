package sublight

import (
	"fmt"
	"slices"

	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/words"
)

// isSeeker is true of missiles, and of the shuttles that fly like them. Only the referee can always tell.
func (u *unit) isSeeker() bool {
	return u.onMap() && (u.on(strike) || u.on(suicide) || u.on(scatter))
}

// quarry is what a seeker is flying at: its target, or the wild weasel that covers its target.
func (p *position) quarry(seeker *unit) *unit {
	target := p.find(seeker.Errand.Target)
	if target == nil {
		return nil
	}
	if weasel := p.weaselOf(target); weasel != nil {
		return weasel
	}
	return target
}

func (p *position) chasing(target *unit) []*unit {
	return p.matching(func(u *unit) bool { return u.isSeeker() && p.quarry(u) == target })
}

// moveSeekers flies seekers one hex at a time, with a look for impacts after each (Q3.22).
// Those that chase missiles move after their prey, so that the two cannot pass through each other.
func (r referee) moveSeekers() {
	r.impacts()
	for step := 1; step <= missileSpeed/impulses; step++ {
		for _, interceptors := range []bool{false, true} {
			for _, u := range r.matching((*unit).isSeeker) {
				if q := r.quarry(u); q != nil && q.is(missileKind) == interceptors && moves(u.Speed, r.Impulse) >= step {
					r.seek(u, q)
				}
			}
			r.impacts()
		}
	}
	r.expire("Out of fuel (Q3.22)", func(u *unit) bool { return u.is(missileKind) && r.now()-u.Since >= missileLife })
}

func (r referee) seek(u, quarry *unit) {
	if u.Helm.Hex == quarry.Helm.Hex {
		return // a scatter-pack waiting to open
	}
	next, het := sfb.Seek(u.Helm, quarry.Helm.Hex, u.is(missileKind) && len(u.HETs) == 0, r.Rules.planetAt)
	if het {
		u.Helm, u.HETs = next, append(u.HETs, r.now())
		return
	}
	r.enter(u, next)
}

func (r referee) expire(why string, test func(*unit) bool) {
	spent := r.matching(func(u *unit) bool { return u.isSeeker() && test(u) })
	for _, u := range spent {
		r.remove(u, expended)
	}
	if len(spent) > 0 {
		r.announce("%s: %s.", why, words.Join(spent))
	}
}

// impacts sets off every warhead that shares a hex with its quarry.
func (r referee) impacts() {
	for _, target := range slices.Clone(r.Units) {
		warheads := r.matching(func(u *unit) bool {
			return u.Helm.Hex == target.Helm.Hex && u.isSeeker() && !u.on(scatter) && r.quarry(u) == target
		})
		if len(warheads) > 0 {
			r.detonate(warheads, target)
		}
	}
	r.expireAimless()
}

func (r referee) expireAimless() {
	r.expire("No target left", func(u *unit) bool { return r.quarry(u) == nil })
}

func (r referee) detonate(warheads []*unit, target *unit) {
	r.showBlast(target)
	var blows []blow
	var striking []string
	total, charts := 0, r.Rules.Charts.Base
	for _, u := range warheads {
		points, name := missileWarhead, u.String()
		if u.on(suicide) {
			points, name = suicideWarhead, name+" (a suicide shuttle)"
		}
		if shift := r.shift(u, target); shift > 0 {
			roll := r.try(u, "to strike in full through ECM", func(roll int) bool { return charts.Detonation(points, roll+shift) == points })
			points = charts.Detonation(points, roll+shift)
			name += fmt.Sprintf(" (rolled %d + %d for ECM)", roll, shift)
		}
		striking, total = append(striking, name), total+points
		blows = append(blows, r.blowFrom(u, target, points))
		r.remove(u, expended)
	}
	r.announce("**%s is struck** by %s, for %d damage.", target, words.List(striking), total)
	if target.on(weasel) {
		r.weaselStruck(target, total)
	}
	r.damageAll([]*unit{target}, map[*unit][]blow{target: blows})
}
