package sfb

import "hexfleet/game/hex"

// GuidanceRange is the farthest that a ship can guide a seeking weapon, or be covered by its wild weasel.
const GuidanceRange = 35

// Launch is a seeking weapon or shuttle leaving its ship, pointed at a goal. Its first move is straight.
func Launch(ship Helm, goal hex.Hex) Helm {
	facing := ship.Facing
	if ship.Hex != goal {
		facing = toward(ship, goal)
	}
	ship.Reverse = false
	return ship.Pivot(facing)
}

// Seek is a seeking weapon's next move: it closes the range if it can, or else holds it, and then keeps
// its target as near the bow as it can. If it could only lose ground and mayHET, it turns about instead.
func Seek(h Helm, target hex.Hex, mayHET bool, blocked func(hex.Hex) bool) (next Helm, het bool) {
	cost := func(h Helm) int {
		switch {
		case blocked(h.Hex):
			return 1 << 20
		case h.Hex == target:
			return 0
		}
		return hex.Bearings*h.Hex.Distance(target) + h.Hex.Bearing(target).From(h.Facing).Off()
	}
	next = h.After(Ahead)
	for _, m := range Maneuvers {
		if h.Can(m, 1) && cost(h.After(m)) < cost(next) {
			next = h.After(m)
		}
	}
	if mayHET && h.Run > 0 && next.Hex.Distance(target) > h.Hex.Distance(target) {
		return h.Pivot(toward(h, target)), true
	}
	return next, false
}

// toward is the hexside that faces a goal; of two, the one nearer the present heading.
func toward(h Helm, goal hex.Hex) hex.Direction {
	b := h.Hex.Bearing(goal)
	anticlockwise, clockwise := b.Hexsides()
	if b.From(h.Facing) < hex.Bearings/2 {
		return anticlockwise
	}
	return clockwise
}
