package sfb

import "hexfleet/game/hex"

// BearingTo is where other lies from h's bow.
func (h Helm) BearingTo(other Helm) hex.Bearing {
	here, there := apart(h, other)
	return here.Bearing(there).From(h.Facing)
}

// apart gives two units different hexes to judge arcs and shields from. In one hex, the later arrival
// is put back where it came from; if they came at once, both are.
func apart(a, b Helm) (hex.Hex, hex.Hex) {
	switch {
	case a.Hex != b.Hex:
		return a.Hex, b.Hex
	case a.Arrival > b.Arrival:
		return a.From, b.Hex
	case a.Arrival < b.Arrival:
		return a.Hex, b.From
	case a.From != b.From:
		return a.From, b.From
	}
	return a.Hex, a.Hex.Step(a.Facing) // flying as one: each has the other dead ahead (our ruling)
}

// Next says which of two units is due to move first. Neither is when both move together, or never.
type Next int

// The three cases.
const (
	Neither Next = iota
	Target
	Firer
)

// ShieldsFacing names the shield of target that fire crosses, counted from 0 at the bow. A line along a hex
// spine is read again with the next mover one hex ahead. If that fails too, the two results differ, and
// the target's owner chooses.
func ShieldsFacing(target, firer Helm, next Next) (hex.Direction, hex.Direction) {
	one, other := target.BearingTo(firer).Hexsides()
	switch {
	case one == other || next == Neither:
		return one, other
	case next == Target:
		target = target.After(Ahead)
	default:
		firer = firer.After(Ahead)
	}
	if target.Hex != firer.Hex {
		if s, tie := target.BearingTo(firer).Hexsides(); s == tie && (s == one || s == other) {
			return s, s
		}
	}
	return one, other
}
