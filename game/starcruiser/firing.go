package starcruiser

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// exchangeFire is the Firing Procedure at one point of a move: the movers fire at whatever they like, and the enemy at them.
func (r referee) exchangeFire() []step {
	movers := r.movers()
	if len(movers) == 0 || !slices.ContainsFunc(r.afloat(opponent(r.Phasing)), func(e *vessel) bool { return e.rangeTo(movers[0]) <= r.Rules.Charts.gunnery().Reach() }) {
		return nil
	}
	r.plan(movers)
	f := &firefight{}
	for {
		// The movers are asked twice, so that each side can answer the other's fire before any of it lands.
		shots := slices.Concat(r.openFire(r.Phasing, nil), r.openFire(opponent(r.Phasing), nil))
		if shots = append(shots, r.openFire(r.Phasing, shots)...); len(shots) == 0 {
			break
		}
		r.reportProgress()
		r.resolve(shots, f)
	}
	r.conclude(f)
	if r.wakeMovers(movers, f); len(r.Asked) > 0 {
		return []step{takeUpOrders, exchangeFire}
	}
	return nil
}

// openFire declares a side's shots from its own view, except for vessels that have already declared some.
func (r referee) openFire(side game.Side, declared []shot) (shots []shot) {
	view := r.sideView(side)
	involved := func(u *vessel) bool { return u.Side != r.Phasing || slices.Contains(r.Moving, u.ID) }
	for _, u := range filter(view.afloat(side), involved) {
		if !u.brokenUp() && !slices.ContainsFunc(declared, func(s shot) bool { return s.firer == u.ID }) {
			shots = append(shots, view.declare(u, filter(view.targets(u), func(e *vessel) bool { return involved(e) && !e.brokenUp() }))...)
		}
	}
	for _, s := range shots {
		r.spend(s)
	}
	return shots
}

// A firefight gathers all the fire at one moment, so that it can be told in a few lines.
type firefight struct {
	salvos  []*salvo
	batters []*battering
}

// A salvo is the like shots of one vessel at one target.
type salvo struct {
	firer, target *vessel
	arm           arm
	strikes       int
	needs         int
	rolls         []int
	hits          int
}

// resolve rolls every shot before any does damage, since fire at one moment is simultaneous.
func (r referee) resolve(shots []shot, f *firefight) {
	var blows []func()
	for _, s := range shots {
		u := r.find(s.firer)
		weapon := u.part(s.mount).weapon
		for _, part := range s.shares {
			target := r.find(part.Target)
			target.Secret.Arousal.FiredAt = true
			fired := f.salvo(salvo{firer: u, target: target, arm: weapon.arm(), strikes: part.Strikes, needs: r.needs(u, s.mount, u.pose, target)})
			roll := r.d10()
			if fired.rolls = append(fired.rolls, roll); roll >= fired.needs {
				fired.hits++
				blows = append(blows, func() { r.strike(f.battering(target), part.Strikes, weapon.Damage) })
			}
		}
		if weapon.arm() != beams {
			r.foul(u.Hex)
		}
	}
	for _, blow := range blows {
		blow()
	}
	r.updateLinks()
}

func (f *firefight) salvo(like salvo) *salvo {
	for _, s := range f.salvos {
		if s.firer == like.firer && s.target == like.target && s.arm == like.arm && s.strikes == like.strikes && s.needs == like.needs {
			return s
		}
	}
	f.salvos = append(f.salvos, &like)
	return &like
}

func (f *firefight) battering(target *vessel) *battering {
	for _, b := range f.batters {
		if b.target == target {
			return b
		}
	}
	f.batters = append(f.batters, newBattering(target))
	return f.batters[len(f.batters)-1]
}

func (f *firefight) firedAt(u *vessel) bool {
	return slices.ContainsFunc(f.salvos, func(s *salvo) bool { return s.target == u })
}

func (f *firefight) shipKilledBy(u *vessel) *vessel {
	return first(each(filter(f.salvos, func(s *salvo) bool { return s.firer == u && s.target.brokenUp() && !s.target.remote() }),
		func(s *salvo) *vessel { return s.target }))
}

// conclude tells of the fight, and clears away the wrecks.
func (r referee) conclude(f *firefight) {
	flashes := &r.Flashes[r.Phasing]
	for _, s := range f.salvos {
		r.announce("%v", s)
		if shot := (game.Shot{From: s.firer.Hex, To: s.target.Hex, Hit: s.hits > 0}); !slices.Contains(flashes.Shots, shot) {
			flashes.Shots = append(flashes.Shots, shot)
		}
	}
	var downed []*vessel
	for _, b := range f.batters {
		if b.target.remote() && b.target.brokenUp() && b.screenRolls == nil && b.armorRolls == nil {
			downed = append(downed, b.target)
		} else {
			r.reportDamage(b)
		}
	}
	if len(downed) > 0 {
		r.announce("%s.", clause(downed, "is shot down", "are shot down"))
	}
	for _, b := range f.batters {
		r.clearWreck(b.target)
	}
}

func (s *salvo) String() string {
	what := "fires " + words.Plural(len(s.rolls), "beam")
	switch s.arm {
	case submunitions:
		what = fmt.Sprintf("fires %s of %s", words.Plural(len(s.rolls), "submunition"), words.Plural(s.strikes, "strike"))
	case warhead:
		what = "detonates with " + words.Plural(s.strikes, "strike")
	}
	return fmt.Sprintf("%s %s at %s, range %d, needing %d: %v, %s.", s.firer, what, s.target, s.firer.rangeTo(s.target), s.needs, s.rolls, words.Plural(s.hits, "hit"))
}
