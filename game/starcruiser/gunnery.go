package starcruiser

import (
	"slices"

	"hexfleet/game"
)

// targets are the detected enemies that a vessel's weapons reach, the nearest first.
func (p *position) targets(u *vessel) []*vessel {
	reach := p.Rules.Charts.gunnery().Reach()
	return u.nearestFirst(p.those(func(e *vessel) bool {
		return e.Side != u.Side && e.Detected && u.rangeTo(e) <= reach && !p.inAtmosphere(e) && !p.inAtmosphere(u)
	}))
}

// ready reports whether a mount could fire in this phase. Defensive fire does not use up its shot for the turn.
func (p *position) ready(u *vessel, i int) bool {
	weapon, state := u.part(i).weapon, u.Sheet.Parts[i]
	switch {
	case weapon == nil || !u.whole(i) || !u.powered() || !u.commanded() || u.roundsLeft(i) == 0:
		return false
	case p.Stage == detonating:
		return weapon.arm() != submunitions && !state.Defended
	}
	return !state.Fired && (weapon.arm() == beams || weapon.arm() == submunitions && !u.atAllStop())
}

func (p *position) readyMounts(u *vessel, a arm) []int {
	return u.partsThat(func(i int) bool { return p.ready(u, i) && u.part(i).weapon.arm() == a })
}

// canEngage is the limit of one target for each director in a phase.
func (u *vessel) canEngage(target *vessel) bool {
	return u.directors() > 0 && (slices.Contains(u.Secret.Engaged, target.ID) || len(u.Secret.Engaged) < u.directors())
}

// turnedTo is the side that a firer shows a target in its own hex (errata): the one with the most firepower ordered,
// and then the same one for the rest of the phase.
func (p *position) turnedTo(u, target *vessel) (best aspect) {
	if side, chosen := u.Secret.Turned[target.ID]; chosen {
		return side
	}
	var firepower [8]int
	ordered := func(i int) bool {
		return slices.ContainsFunc(u.Secret.Orders.Fire, func(v volley) bool { return v.Arm == u.part(i).weapon.arm() && v.wants(target) && p.allows(u, v, i) })
	}
	for _, i := range u.partsThat(func(i int) bool { return p.ready(u, i) && (p.Stage == detonating || ordered(i)) }) {
		for side := range aspect(len(firepower)) {
			if weapon := u.part(i).weapon; weapon.Arc.has(side) {
				firepower[side] += weapon.Damage * weapon.strikes()
			}
		}
	}
	return aspect(slices.Index(firepower[:], slices.Max(firepower[:])))
}

// agility decides who picks the target's aspect in a shared hex.
func (u *vessel) agility() int {
	if u.stopped() != "" || u.atAllStop() {
		return 0
	}
	return u.class.Move
}

// profile is the target's, as a firer at some place sees it. In one hex the faster picks it, and a tie goes to the target.
func (u *vessel) profile(firer *vessel, from pose) int {
	both := u.class.Profile
	switch {
	case from.Hex != u.Hex:
		return both[u.seenFrom(from.Hex)]
	case firer.agility() > u.agility():
		return slices.Max(both[:])
	}
	return slices.Min(both[:])
}

// hopeless is a roll that the die cannot make.
const hopeless = dieSides + 1

// needs is the roll for a mount to hit from some place, or hopeless if it does not bear (Range).
func (p *position) needs(u *vessel, i int, from pose, target *vessel) int {
	gunnery, weapon, distance := p.Rules.Charts.gunnery(), u.part(i).weapon, from.Hex.Distance(target.Hex)
	switch {
	case distance > gunnery.Reach(),
		distance == 0 && !weapon.Arc.has(p.turnedTo(u, target)),
		distance > 0 && !slices.ContainsFunc(from.aspectsToward(target.Hex), weapon.Arc.has):
		return hopeless
	}
	modifier := target.profile(u, from) + weapon.Targeting + u.class.Computer
	if weapon.Double {
		modifier += gunnery.Double
	}
	if u.remote() {
		modifier -= u.Sheet.Hull
	} else {
		modifier += u.quality()
	}
	return min(gunnery.Needs(distance, modifier), hopeless)
}

// A shot is one mount's fire.
type shot struct {
	firer  game.UnitID
	mount  int
	volley int // the order that it answers, or -1
	shares []share
}

// A share is so many of a weapon's strikes, directed at one target.
type share struct {
	Target  game.UnitID
	Strikes int
}

// spend marks a shot as fired. It is done on the firer's view as each is declared, and then on the real table.
func (p *position) spend(s shot) {
	u := p.find(s.firer)
	for _, part := range s.shares {
		target := p.find(part.Target)
		if target.Hex == u.Hex {
			if u.Secret.Turned == nil {
				u.Secret.Turned = map[game.UnitID]aspect{}
			}
			u.Secret.Turned[target.ID] = p.turnedTo(u, target)
		}
		if !slices.Contains(u.Secret.Engaged, target.ID) {
			u.Secret.Engaged, target.Assailants = append(u.Secret.Engaged, target.ID), append(target.Assailants, u.ID)
		}
	}
	state := &u.Sheet.Parts[s.mount]
	if state.Defended, state.Fired = p.Stage == detonating, state.Fired || p.Stage != detonating; u.part(s.mount).weapon.Rounds > 0 {
		state.Expended++
	}
	if s.volley >= 0 {
		u.Secret.Orders.Fire[s.volley].Done++
	}
}
