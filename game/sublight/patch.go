package sublight

import (
	"maps"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
)

// The order of work between battles, what cripples a ship coming first (house rule). Armor needs a base.
var (
	weaponsToPatch = []system{launcher, laser}
	powerToPatch   = []system{impulse, apr, battery}
	othersToPatch  = []system{excess, control, security, sensor, scanner, damageTrack, shuttleBay, hull, lab, repairBay, cargo}
)

// Patch is damage control between scenarios (Q4.3), at the rating that the battle left.
func (c *library) Patch(v game.Veteran) game.Wear {
	b, u, err := c.muster(v)
	if err != nil { // the class is gone, and may come back
		return maps.Clone(v.Wear)
	}
	boxes := sfb.BetweenBattles(u.rating(damageTrack), v.Crew)
	u.patch(weaponsToPatch, boxes.Weapons)
	u.patch(powerToPatch, boxes.Power)
	u.patch(othersToPatch, boxes.Other)
	return b.wearOf(u)
}

func (u *unit) patch(systems []system, boxes int) {
	for _, s := range systems {
		hitsPerBox := 1
		if s == impulse {
			hitsPerBox = 2 // Q3.4
		}
		for hits, _ := u.hitsOn(part{system: s}); hits > 0 && boxes > 0; hits, boxes = hits-hitsPerBox, boxes-1 {
			u.mend(part{system: s}, min(hits, hitsPerBox))
		}
	}
}
