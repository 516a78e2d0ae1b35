package sublight

import "hexfleet/game/internal/sfb"

const builtInECCM = 3 // Q3.3: of fighters and atomic missiles

// rollLockOn makes each ship's roll for the turn. A rating of 6 cannot fail, so it is not rolled.
func (r referee) rollLockOn() {
	for _, u := range r.ships() {
		rating := u.rating(sensor)
		if u.NoLock = false; rating >= 6 {
			continue
		}
		locks := func(roll int) bool { return roll <= rating }
		roll := r.try(u, "to lock on", locks)
		if u.NoLock = !locks(roll); u.NoLock {
			r.announce("%s has **no lock-on** (rolled %d against sensors %d): this turn its ranges double and it cannot guide missiles.", u, roll, rating)
		} else {
			r.announce("%s locks on (rolled %d against sensors %d).", u, roll, rating)
		}
	}
}

// effectiveRange doubles the range without lock-on, and then adds the scanner figure.
func (u *unit) effectiveRange(distance int) int {
	if u.NoLock {
		distance *= 2
	}
	return distance + u.rating(scanner)
}

// shift is what electronic warfare adds to u's dice against a target (Q3.3).
func (p *position) shift(u, target *unit) int {
	if !p.Rules.has(optionEW) {
		return 0
	}
	eccm := u.ECCM
	if u.is(fighterKind) || u.is(missileKind) {
		eccm = builtInECCM
	}
	ecm := target.ECM + p.smallTargetECM(target, u.rangeTo(target))
	if p.weaselOf(target) != nil {
		ecm += sfb.WeaselECM
	}
	return sfb.Shift(ecm, eccm)
}

func (p *position) smallTargetECM(target *unit, distance int) int {
	switch target.class.Kind {
	case shuttleKind:
		return p.Rules.Charts.Base.SmallTargetECM(sfb.SmallShuttle, distance)
	case fighterKind:
		return p.Rules.Charts.Base.SmallTargetECM(sfb.SmallFighter, distance)
	case missileKind:
		return p.Rules.Charts.Base.SmallTargetECM(sfb.SmallDrone, distance)
	}
	return 0
}
