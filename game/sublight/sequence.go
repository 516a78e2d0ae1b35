package sublight

// A step is one entry of the sequence of play. Saves hold these names.
type step string

const (
	beginTurn       step = "begin turn"
	revealPower     step = "reveal power"
	initialActivity step = "initial activity"
	makePlans       step = "make plans"
	beginImpulse    step = "begin impulse"
	moveShips       step = "move ships"
	moveSeekers     step = "move seekers"
	turnInPlace     step = "turn in place"
	breakToLaunch   step = "break before launches"
	activity        step = "activity"
	breakToFire     step = "break before fire"
	directFire      step = "direct fire"
	endImpulse      step = "end impulse"
	breakToMove     step = "break before movement"
	finalActivity   step = "final activity"
)

// perform carries out one step and returns those that follow from it.
func (r referee) perform(s step) []step {
	switch s {
	case beginTurn:
		r.newTurn()
		r.askEveryone(allocating)
		return []step{revealPower, initialActivity, makePlans, beginImpulse}
	case revealPower:
		r.revealPower()
	case initialActivity:
		r.rollLockOn()
		r.produceRepairs()
		r.checkWeasels()
		r.checkGuidance()
	case makePlans:
		r.askEveryone(beforeMove)

	case beginImpulse:
		r.Impulse++
		r.Flashes.Fade(int(r.now()))
		return []step{moveShips, moveSeekers, turnInPlace, breakToLaunch, activity, breakToFire, directFire, endImpulse}
	case moveShips:
		r.moveShips()
	case moveSeekers:
		r.moveSeekers()
	case turnInPlace:
		r.turnInPlace()
	case breakToLaunch:
		r.checkBreaks(beforeLaunch)
	case activity:
		r.activity()
	case breakToFire:
		r.checkBreaks(beforeFire)
	case directFire:
		r.directFire()
	case endImpulse:
		r.judge()
		if r.Impulse == impulses {
			return []step{finalActivity, beginTurn}
		}
		return []step{breakToMove, beginImpulse}
	case breakToMove:
		r.checkBreaks(beforeMove)

	case finalActivity:
		r.finalActivity()
	}
	return nil
}

func (r referee) newTurn() {
	r.Turn, r.Impulse = r.Turn+1, 0
	for _, u := range r.Units {
		u.TACs = 0
		if s := u.Secret; s != nil {
			s.General, s.Specific = 0, [6]int{}
			s.Orders.newTurn()
			for i, boxes := range u.Shields {
				if boxes == 0 {
					s.Orders.Power.Specific[i] = 0
				}
			}
			for i := range s.Racks {
				s.Racks[i].Reloading = false
			}
		}
	}
}

// activity is the middle of an impulse, in the base game's order.
func (r referee) activity() {
	r.disengageByDistance()
	r.checkWeasels()
	r.checkGuidance()
	r.identify()
	r.separateBooms()
	views := r.sideViews() // every side decides on the same position
	r.openScatterPacks()
	r.launchMissiles(views)
	r.landCraft()
	r.launchCraft(views)
}

func (r referee) finalActivity() {
	r.rollMutinies()
	r.completeRepairs()
	r.rearmFighters()
	r.survey()
	r.judge()
	if r.Result == nil && r.Turn >= r.Rules.LastTurn {
		r.callTime()
	}
}
