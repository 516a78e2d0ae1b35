package warp

// A step is one entry of the sequence of play, after which play can stop. Saves hold these names.
type step string

const (
	beginTurn      step = "begin turn"
	revealPower    step = "reveal power"
	makePlans      step = "make plans"
	moveUnits      step = "move"
	breakToLaunch  step = "break before launches"
	impulseActions step = "activity"
	breakToFire    step = "break before fire"
	directFire     step = "direct fire"
	breakToMove    step = "break before movement"
	finalActivity  step = "final activity"
)

// A moment is a point within a step at which systems act, and then the deeds that belong to it are done.
type moment int

const (
	turnStart moment = iota + 1 // before power is allocated
	powerPaid                   // every line is paid, every weapon armed, and speeds are announced
	lockOnRolled

	shipsMoved
	seekersMoved // and have struck
	helmOrders   // the end of movement: speed changes and emergency stops are announced

	cloakStep
	tractorStep
	labStep
	plasmaStep
	scatterStep
	droneStep
	sphereStep // and strobes (ER-2.4)
	shieldStep
	transporterStep
	shuttleStep

	earlyFire // the first slot for hellbores
	ordinaryFire
	lateFire // the second slot
	postCombat

	turnEnd
	// afterDamage follows any internal damage, loss of a unit, or edit, whenever that is. Systems then drop what depended on what is gone.
	afterDamage
)

// perform carries out one step and returns those that follow from it.
func (r referee) perform(s step) []step {
	switch s {
	case beginTurn:
		r.newTurn()
		r.askEveryone(allocating)
		return []step{revealPower, makePlans, moveUnits}
	case revealPower:
		r.revealPower()
		r.pass(powerPaid)
		r.rollLockOn()
		r.pass(lockOnRolled)
		r.judge()
	case makePlans:
		r.askEveryone(beforeMove)

	case moveUnits:
		r.Impulse++
		r.Flashes.Fade(int(r.now()))
		r.movement()
		return []step{breakToLaunch, impulseActions, breakToFire, directFire}
	case breakToLaunch:
		r.checkBreaks(beforeLaunch)
	case impulseActions:
		for m := cloakStep; m <= shuttleStep; m++ {
			r.pass(m)
		}
	case breakToFire:
		r.checkBreaks(beforeFire)
	case directFire:
		r.directFire()
		r.pass(postCombat)
		if r.judge(); r.Impulse == impulses {
			return []step{finalActivity, beginTurn}
		}
		return []step{breakToMove, moveUnits}
	case breakToMove:
		r.checkBreaks(beforeMove)

	case finalActivity:
		r.pass(turnEnd)
		if r.judge(); r.Result == nil && r.Turn >= r.Rules.LastTurn {
			r.callTime()
		}
	}
	return nil
}

func (r referee) newTurn() {
	r.Turn, r.Impulse, r.Stage = r.Turn+1, 0, allocating
	for _, u := range r.matching((*unit).takesOrders) {
		u.orders().newTurn()
	}
	r.pass(turnStart)
}

func (r referee) movement() {
	r.moveShips()
	r.pass(shipsMoved)
	r.moveSeekers()
	r.pass(seekersMoved)
	r.turnInPlace()
	r.pass(helmOrders)
}

// pass lets the systems act, does the moment's deeds, and lands any damage that comes of either.
func (r referee) pass(m moment) {
	r.notify(m)
	for _, use := range r.declare(m) {
		r.carryOut(use)
	}
	r.land()
}

func (r referee) notify(m moment) {
	for _, s := range stagehands() {
		s.during(r, m)
	}
}

// directFire declares all fire at once. Shields take each slot's damage in turn, and only then do internals fall,
// so that a declared weapon fires even if it is destroyed.
func (r referee) directFire() {
	declared := r.declare(earlyFire, ordinaryFire, lateFire)
	for m := earlyFire; m <= lateFire; m++ {
		r.notify(m)
		for _, use := range filter(declared, func(u use) bool { return u.moment() == m }) {
			r.carryOut(use)
		}
		r.absorb()
	}
	r.land()
}
