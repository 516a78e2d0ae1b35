package warp

import (
	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/words"
)

// A pilot flies a course on paper. The referee, the order checker and the preview all use one, so a course is flown just as it was drawn.
type pilot struct {
	p       *position
	u       *unit
	power   allocation
	course  sfb.Course
	helm    sfb.Helm
	drive   drive
	stopped bool // by a planet or the barrier, or off the map
	log     []waypoint

	helmsman *helmsman // made when first needed
}

type waypoint struct {
	leg     sfb.Leg
	helm    sfb.Helm
	impulse int
	plotted bool
}

func (p *position) pilot(u *unit, o orders) *pilot {
	f := &pilot{p: p, u: u, power: o.Power, course: o.Course, helm: u.Helm, drive: u.Drive}
	f.helm.Reverse = o.Power.Reverse
	return f
}

func (f *pilot) speed(impulse int) int { return f.p.speedOn(f.u, f.power, impulse) }

func (f *pilot) movesFrom(impulse int) (hexes int) {
	for ; impulse <= impulses; impulse++ {
		hexes += moves(f.speed(impulse), impulse)
	}
	return hexes
}

// flyPlot flies to the end of the plot, and refuses one that breaks a rule.
func (f *pilot) flyPlot() error {
	for impulse := f.p.Impulse + 1; impulse <= impulses && len(f.course.Plot) > 0 && !f.stopped; impulse++ {
		if err := f.fly(impulse); err != nil {
			return err
		}
	}
	switch {
	case len(f.course.Plot) == 0:
		return nil
	case f.stopped:
		return game.Refuse("The course goes on after %s has left the map.", f.u)
	case f.course.Plot[0].Pivot != "":
		return game.Refuse("No impulse is left this turn for that %s.", f.course.Plot[0].Pivot)
	}
	return game.Refuse("That course is too long: %s has %s left this turn. Each turn or slip is itself a move of one hex.",
		f.u, words.Plural(f.movesFrom(f.p.Impulse+1), "move"))
}

// forecast flies the rest of the turn, supposing that everyone else holds their course.
func (f *pilot) forecast() []waypoint {
	for impulse := f.p.Impulse + 1; impulse <= impulses && !f.stopped; impulse++ {
		if f.fly(impulse) != nil {
			break
		}
	}
	return f.log
}

// fly makes one impulse's pivot and move.
func (f *pilot) fly(impulse int) error {
	if err := f.pivotIfDue(impulse); err != nil || moves(f.speed(impulse), impulse) == 0 {
		return err
	}
	next, plotted := sfb.Leg{}, len(f.course.Plot) > 0
	if plotted {
		next, f.course.Plot = f.course.Plot[0], f.course.Plot[1:]
		if err := f.checkMove(next, impulse); err != nil {
			return err
		}
	} else {
		next.Move = f.steer(impulse)
	}
	f.helm = f.helm.After(next.Move)
	f.stopped = !f.p.Rules.clear(f.helm.Hex)
	f.log = append(f.log, waypoint{next, f.helm, impulse, plotted})
	return nil
}

func (f *pilot) checkMove(l sfb.Leg, impulse int) error {
	turnMode := f.p.turnMode(f.u, f.speed(impulse))
	switch to := f.helm.After(l.Move).Hex; {
	case l.Pivot != "":
		return game.Refuse("%s must move on impulse %d, before that %s could be made. Plot that move first.", f.u, impulse, l.Pivot)
	case f.helm.Can(l.Move, turnMode) && f.p.Rules.solid(to):
		return game.Refuse("On impulse %d that course runs into %s.", impulse, map[bool]string{true: "the planet", false: "the tournament barrier"}[f.p.Rules.planetAt(to)])
	case f.helm.Can(l.Move, turnMode):
		return nil
	case l.Move == sfb.Left || l.Move == sfb.Right:
		return game.Refuse("%s cannot turn %s on impulse %d. At speed %d its turn mode is %d, so it must first enter %s more without turning.",
			f.u, l.Move, impulse, f.speed(impulse), turnMode, words.Plural(turnMode-f.helm.Run, "hex"))
	}
	return game.Refuse("%s cannot %s on impulse %d: a move ahead or a turn must come before each sideslip.", f.u, l.Move, impulse)
}

func (f *pilot) pivotIfDue(impulse int) error {
	if len(f.course.Plot) == 0 {
		if f.speed(impulse) == 0 && f.tacInHand(impulse) != noTAC {
			if face := f.tacToward(impulse); face != f.helm.Facing {
				f.pivot(sfb.Leg{Pivot: sfb.TAC, Face: face}, impulse, false)
			}
		}
		return nil
	}
	next := f.course.Plot[0]
	if next.Pivot == "" || !f.due(next, impulse) {
		return nil
	}
	if err := f.checkPivot(next, impulse); err != nil {
		return err
	}
	f.course.Plot = f.course.Plot[1:]
	f.pivot(next, impulse, true)
	return nil
}

// due times a pivot that names no impulse: just before the next move or, with none to come, as soon as it is legal.
func (f *pilot) due(l sfb.Leg, impulse int) bool {
	switch {
	case l.Impulse != 0:
		return impulse == l.Impulse
	case f.movesFrom(impulse) > 0:
		return moves(f.speed(impulse), impulse) > 0
	}
	return impulse == impulses || f.checkPivot(l, impulse) == nil
}

type tacSource int

const (
	noTAC tacSource = iota
	warpTAC
	otherTAC // on impulse power or, for a ship that has paid for no movement, the free one on the last impulse
)

func (f *pilot) tacInHand(impulse int) tacSource {
	earned := func(by int) int { return len(filter(warpTACsEarned, func(at int) bool { return at <= by })) }
	used, lines := f.drive.Used, f.power.Lines
	switch idle := f.power.Speed == 0 && len(f.power.Changes) == 0 && lines[warpTACLine]+lines[impulseTACLine]+lines[hetLine]+lines[erraticLine] == 0; {
	case !f.u.is(shipKind) || impulse == 1 || f.drive.ShakenUntil > 0 && f.p.tickOf(impulse) < f.drive.StoppedUntil:
		return noTAC
	case used.WarpTACs < lines[warpTACLine] && earned(impulse) > earned(used.LastWarpTAC):
		return warpTAC
	case used.OtherTACs < lines[impulseTACLine]+allows(idle && impulse == impulses):
		return otherTAC
	}
	return noTAC
}

// hetsAffordable counts those paid for and those that the batteries could buy, less those made.
func (f *pilot) hetsAffordable() int {
	if f.u.warpSpeed() == 0 {
		return 0
	}
	paid := max(0, f.power.Lines[hetLine]-f.u.Drive.Used.HETs)
	return paid + int(f.u.Secret.Batteries/f.u.class.Move.times(hetHexes)) - (f.drive.Used.HETs - f.u.Drive.Used.HETs)
}

func (f *pilot) checkPivot(l sfb.Leg, impulse int) error {
	switch at := f.p.tickOf(impulse); {
	case l.Face < hex.A || l.Face > hex.F || l.Pivot != sfb.HET && l.Pivot != sfb.TAC:
		return game.Refusal("That is no way to turn.")
	case impulse == 1:
		return game.Refuse("No %s may be made on impulse 1. Plot one move first.", l.Pivot)
	case l.Pivot == sfb.TAC && l.Face != f.helm.Facing.Turn(1) && l.Face != f.helm.Facing.Turn(-1):
		return game.Refuse("A TAC turns one hexside: from %v, to %v or %v.", f.helm.Facing, f.helm.Facing.Turn(-1), f.helm.Facing.Turn(1))
	case l.Pivot == sfb.TAC && (f.speed(impulse) > 0 || f.tacInHand(impulse) == noTAC):
		return game.Refuse("%s has no TAC in hand on impulse %d. They are paid for at speed 0, `/power speed 0, tac 2`, and earned on impulses 2, 8, 16 and 24.", f.u, impulse)
	case l.Pivot == sfb.TAC:
	case !f.u.is(shipKind) || f.hetsAffordable() <= 0:
		return game.Refuse("%s cannot pay for a HET. It takes the energy of %d hexes, from `/power het 1` or from the batteries.", f.u, hetHexes)
	case at < f.drive.NextHET:
		return game.Refuse("HETs must be %d impulses apart.", quarterTurn)
	case at < f.drive.StoppedUntil && f.drive.ShakenUntil > 0:
		return game.Refuse("%s has broken down, and cannot turn until it can move again.", f.u)
	}
	return nil
}

func (f *pilot) pivot(l sfb.Leg, impulse int, plotted bool) {
	switch used := &f.drive.Used; {
	case l.Pivot == sfb.HET:
		used.HETs, f.drive.NextHET = used.HETs+1, f.p.tickOf(impulse)+quarterTurn
	case f.tacInHand(impulse) == warpTAC:
		used.WarpTACs, used.LastWarpTAC = used.WarpTACs+1, impulse
	default:
		used.OtherTACs++
	}
	f.helm = f.helm.Pivot(l.Face)
	f.log = append(f.log, waypoint{l, f.helm, impulse, plotted})
}
