package sublight

import (
	"hexfleet/game"
	"hexfleet/game/internal/sfb"
)

// Klingon ships can mutiny, and their booms can separate (QR3.0).
// The mutiny rolls are the base game's; how a boom separates is a house rule.

type mutiny string

const crushed mutiny = "crushed" // and never tried again

// A boomOrder says what the officers do if they hold the boom against a mutiny.
type boomOrder string

const (
	boomSeparates boomOrder = "separate"
	boomScuttles  boomOrder = "scuttle"
	boomStays     boomOrder = "stay"
)

func (r referee) rollMutinies() {
	for _, u := range r.ships() {
		if u.full(security) > 0 && u.left(security) == 0 {
			r.rollMutiny(u)
		}
	}
}

func (r referee) rollMutiny(u *unit) {
	if u.Mutiny == crushed {
		return
	}
	leaderless := 0
	if u.left(control) == 0 {
		leaderless = 1
	}
	loyal := func(roll int) bool { return roll-leaderless > 1 }
	rising := r.try(u, "to avoid a mutiny", loyal)
	if loyal(rising) {
		r.announce("%s has no security left, but its crew stays loyal (rolled %d; mutiny on %s).", u, rising, dieRange(1+leaderless))
		return
	}
	crushes := func(roll int) bool { return roll+leaderless <= 3 }
	fight := r.try(u, "to crush a mutiny", crushes)
	if crushes(fight) {
		u.Mutiny, u.CrewLost = crushed, min(u.class.Crew, u.CrewLost+u.class.Crew/3)
		r.announce("**Mutiny on %s** (rolled %d) is crushed (rolled %d), at the cost of a third of the crew.", u, rising, fight)
		return
	}
	r.announce("**Mutineers seize %s** (rolled %d, then %d). It counts as captured.", u, rising, fight)
	r.contestBoom(u)
}

func (r referee) contestBoom(u *unit) {
	end, holds := captured, func(roll int) bool { return roll > 2 }
	switch roll, order := r.try(u, "to hold the boom", holds), u.orders().Standing.Boom; {
	case !holds(roll):
		r.announce("They take the boom as well (rolled %d).", roll)
	case order == boomSeparates && u.checkSeparation() == nil:
		r.announce("The officers hold the boom (rolled %d).", roll)
		r.separate(u)
	case order == boomScuttles:
		blowsUp := func(roll int) bool { return roll == 1 }
		attempt, outcome := r.try(u, "to scuttle", blowsUp), "fail"
		if blowsUp(attempt) {
			end, outcome = destroyed, "succeed"
		}
		r.announce("The officers hold the boom (rolled %d), try to blow up the ship, and %s (rolled %d, needing 1).", roll, outcome, attempt)
	default:
		r.announce("The officers hold the boom (rolled %d), but stay with the ship.", roll)
	}
	r.remove(u, end)
}

func (u *unit) checkSeparation() error {
	switch {
	case u.class.Boom == "":
		return game.Refuse("Only a Klingon ship has a boom to separate (QR3.0).")
	case u.left(impulse) == 0:
		return game.Refuse("A boom needs an impulse engine to separate, and %s has none (house rule).", u)
	}
	return nil
}

func (r referee) separateBooms() {
	for _, u := range r.ships() {
		if u.orders().Separate && u.checkSeparation() == nil {
			r.separate(u)
			r.announce("The abandoned hull of %s counts as destroyed.", u)
			r.remove(u, destroyed)
		}
	}
}

func (r referee) separate(ship *unit) {
	k := r.Rules.Classes[ship.class.Boom]
	boom := newUnit(k, ship.Side, ship.Seat, ship.Helm)
	boom.ID, boom.Name, boom.Speed = r.nextID(k), ship.Name+" boom", min(ship.Speed, hexesPerPoint)
	boom.Helm.Reverse = false
	copy(boom.Lasers, ship.Lasers)
	boom.Secret.Capacitor = min(ship.Secret.Capacitor, boom.capacitorSize())
	boom.orders().Power.Speed, boom.orders().Course.Goal.Kind = boom.Speed, sfb.Withdraw
	ship.Boomless = true
	r.Units = append(r.Units, boom)
	r.announce("**The boom of %s separates**, as %s (house rule).", ship, boom)
}
