package sfb

// Shift is what electronic warfare adds to a die: the square root of the net ECM, rounded down (D6.3).
func Shift(ecm, eccm int) int {
	shift := 0
	for (shift+1)*(shift+1) <= ecm-eccm {
		shift++
	}
	return shift
}

// Detonation is how much of a warhead tells, given a die roll plus the shift against it.
func Detonation(warhead, shifted int) int {
	switch {
	case shifted <= 6:
		return warhead
	case shifted <= 8:
		return warhead / 2
	case shifted <= 10:
		return warhead / 4
	}
	return 0
}

// A wild weasel lends its ship ECM, and is void if the ship goes too fast.
const (
	WeaselECM   = 6
	WeaselSpeed = 4
)

// Spill is the damage to other units in a wild weasel's hex when warheads strike it.
func Spill(damage int) int {
	spill := 0
	for _, from := range [...]int{3, 5, 7, 11, 19, 29, 41, 56, 76, 96} {
		if damage >= from {
			spill++
		}
	}
	return spill
}
