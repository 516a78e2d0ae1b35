package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/staff"
)

// A form offers taps for one topic of a unit's orders.
type form struct {
	staff.Form
	*position
	u *unit
	o orders
}

func (of officer) Pages(id game.UnitID, o orders) (pages []game.Page) {
	about := func(topic game.Topic) form { return form{staff.NewForm(of, id, o, topic), of.p, of.p.unit(id), o} }
	if of.p.Stage == allocating {
		pages = about(game.PowerOrders).powerPages()
	} else {
		pages = slices.Concat(about(game.MoveOrders).movePages(), about(game.FireOrders).firePages())
	}
	return append(pages, about(game.StandingOrders).standingPage())
}

// nearestEnemies are those worth a line in a menu: ships first, and no more than so many.
func (f form) nearestEnemies(most int, kinds ...func(*unit) bool) (found []*unit) {
	for _, test := range kinds {
		found = append(found, f.enemies(f.u, test)...)
	}
	return found[:min(len(found), most)]
}
