package sfb

import "hexfleet/game/hex"

// Moves is the movement chart: the hexes that a unit enters on one impulse of a turn of so many.
func Moves(speed, impulse, impulses int) int {
	return MovesBetween(speed, impulse-1, impulse, impulses)
}

// MovesBetween is the hexes entered after one impulse, up to and including another.
func MovesBetween(speed, after, through, impulses int) int {
	return speed*through/impulses - speed*after/impulses
}

// A Maneuver is a way of entering the next hex.
type Maneuver string

// The maneuvers. A unit turns first and then moves; a sideslip keeps its facing.
const (
	Ahead     Maneuver = "ahead"
	Left      Maneuver = "left"
	Right     Maneuver = "right"
	SlipLeft  Maneuver = "slip left"
	SlipRight Maneuver = "slip right"
)

// Maneuvers lists them all, the plainest first.
var Maneuvers = [...]Maneuver{Ahead, Left, Right, SlipLeft, SlipRight}

// A Helm is where a unit is, and what it has done that limits its next move.
type Helm struct {
	Hex     hex.Hex
	Facing  hex.Direction
	Reverse bool    // it moves stern first
	Run     int     // hexes entered since it last turned
	Slipped bool    // it may not sideslip until it has moved otherwise
	From    hex.Hex // the hex it last left
	Arrival int     // orders the units in one hex: greater came later
}

// Place is a unit that has been flying straight for long enough to turn at once.
func Place(at hex.Hex, facing hex.Direction) Helm {
	const longestTurnMode = 8
	return Helm{Hex: at, Facing: facing, Run: longestTurnMode, From: at.Step(facing.Turn(3))}
}

// Heading is the direction in which the unit moves.
func (h Helm) Heading() hex.Direction {
	if h.Reverse {
		return h.Facing.Turn(3)
	}
	return h.Facing
}

// Can reports whether the turn mode and the sideslip rule allow m.
func (h Helm) Can(m Maneuver, turnMode int) bool {
	switch m {
	case Left, Right:
		return h.Run >= turnMode
	case SlipLeft, SlipRight:
		return !h.Slipped
	}
	return m == Ahead
}

// After is the helm once m is made.
func (h Helm) After(m Maneuver) Helm {
	drift := 0
	switch m {
	case Left:
		h.Facing, h.Run = h.Facing.Turn(-1), 0
	case Right:
		h.Facing, h.Run = h.Facing.Turn(1), 0
	case SlipLeft:
		drift = -1
	case SlipRight:
		drift = 1
	}
	if h.Reverse {
		drift = -drift // left is still the ship's own left
	}
	h.From, h.Hex = h.Hex, h.Hex.Step(h.Heading().Turn(drift))
	h.Run, h.Slipped = h.Run+1, drift != 0
	return h
}

// Pivot turns on the spot, which restarts the turn and sideslip counts.
func (h Helm) Pivot(facing hex.Direction) Helm {
	h.Facing, h.Run, h.Slipped = facing, 0, true
	return h
}
