package sfb

import "hexfleet/game"

// Repairs are how many boxes of each sort a crew restores between battles.
type Repairs struct{ Weapons, Power, Other int }

// BetweenBattles is the base game's D9.4. Its figures were not found, so these are ours, as is the effect of a crew's grade.
func BetweenBattles(damageControl int, crew game.Grade) Repairs {
	switch crew {
	case game.GreenCrew:
		damageControl = max(damageControl-1, min(damageControl, 1))
	case game.VeteranCrew:
		damageControl++
	case game.EliteCrew:
		damageControl += 2
	}
	return Repairs{Weapons: damageControl, Power: 2 * damageControl, Other: 3 * damageControl}
}
