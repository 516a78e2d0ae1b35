package sfb

import (
	"cmp"
	"fmt"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/words"
)

// A Course is a plot to follow hex by hex, and a goal to steer for once the plot runs out. Its field names are part of the save formats.
type Course struct {
	Plot []Leg
	Goal Goal
}

// A Leg is one move, or else one turn on the spot.
type Leg struct {
	Move    Maneuver      `json:",omitempty"`
	Pivot   Pivot         `json:",omitempty"`
	Face    hex.Direction `json:",omitempty"`
	Impulse int           `json:",omitempty"` // of a pivot; 0 for its natural place in the plot
}

// A Pivot is a way of turning on the spot.
type Pivot string

// The high energy turn, and the tactical maneuver.
const (
	HET Pivot = "HET"
	TAC Pivot = "TAC"
)

// A Goal is what a unit steers for, one hex at a time, from what its side can see.
type Goal struct {
	Kind   GoalKind
	Target game.UnitID `json:",omitempty"` // none means the nearest enemy
	Range  int         `json:",omitempty"`
	Shield int         `json:",omitempty"` // 1 to 6
	Hex    hex.Hex     `json:",omitzero"`
}

// A GoalKind is a way of steering.
type GoalKind string

// The kinds of goal.
const (
	Steady     GoalKind = ""
	CloseOn    GoalKind = "close"
	KeepRange  GoalKind = "keep range"
	Evade      GoalKind = "evade"
	ShowShield GoalKind = "show shield"
	GoTo       GoalKind = "go to"
	Withdraw   GoalKind = "withdraw"
	Land       GoalKind = "land"
	AttackRuns GoalKind = "attack runs" // close while the weapons are ready, and stand off while they are not
)

// Describe reads a course back. The mother is the ship that the unit would land on.
func (c Course) Describe(mother game.UnitID) string {
	var ph words.Phrases
	for plot := c.Plot; len(plot) > 0; {
		l, run := plot[0], 1
		for l.Move == Ahead && run < len(plot) && plot[run] == l {
			run++
		}
		ph.Add(run > 1, "ahead %d", run)
		ph.Add(run == 1, "%v", l)
		plot = plot[run:]
	}
	then := ""
	if len(ph) > 0 {
		then = "then "
	}
	ph.Add(true, "%s%s", then, c.Goal.describe(mother))
	return ph.String()
}

func (l Leg) String() string {
	switch {
	case l.Pivot == "":
		return string(l.Move)
	case l.Impulse > 0:
		return fmt.Sprintf("%s to face %v on impulse %d", l.Pivot, l.Face, l.Impulse)
	}
	return fmt.Sprintf("%s to face %v", l.Pivot, l.Face)
}

// TargetName is how an order's target is read back.
func TargetName(id game.UnitID) string { return cmp.Or(string(id), "the nearest enemy") }

func (g Goal) describe(mother game.UnitID) string {
	target := TargetName(g.Target)
	switch g.Kind {
	case CloseOn:
		return "close on " + target
	case KeepRange:
		return fmt.Sprintf("keep range %d from %s", g.Range, target)
	case Evade:
		return "evade " + target
	case ShowShield:
		return fmt.Sprintf("keep shield #%d toward %s", g.Shield, target)
	case GoTo:
		return fmt.Sprint("go to ", g.Hex)
	case Withdraw:
		return "withdraw from the battle"
	case Land:
		return "land on " + string(mother)
	case AttackRuns:
		return "make attack runs on " + target
	}
	return "hold course"
}
