package campaign

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/words"
)

// How many hexes away things are seen from.
const (
	systemSight = 1
	fleetSight  = 2
	baseSight   = 3
)

func (c *Campaign) sees(s game.Side, h hex.Hex) bool {
	if s < 0 {
		return s == Referee
	}
	return slices.ContainsFunc(c.Sides[s].Fleets, func(f *fleet) bool { return f.Hex.Distance(h) <= fleetSight }) ||
		slices.ContainsFunc(c.Systems, func(own *System) bool {
			return own.Owner == s && (own.Hex.Distance(h) <= systemSight || own.Base && own.Hex.Distance(h) <= baseSight)
		})
}

// scout has each side note the systems that it can see.
func (c *Campaign) scout() {
	for _, s := range c.belligerents() {
		for _, system := range where(c.Systems, func(system *System) bool { return c.sees(s, system.Hex) }) {
			c.note(s, system)
		}
	}
}

func (c *Campaign) note(s game.Side, system *System) {
	side := c.Sides[s]
	side.forget(system.Hex)
	side.Scouted = append(side.Scouted, Sighting{*system, c.Turn})
}

func (s *side) forget(h hex.Hex) {
	s.Scouted = slices.DeleteFunc(s.Scouted, func(old Sighting) bool { return old.Hex == h })
}

// sighting is a system as a viewer knows it. Its name, its hex and whose home it is are common knowledge.
func (c *Campaign) sighting(viewer game.Side, system *System) Sighting {
	if viewer == Referee {
		return Sighting{*system, max(c.Turn, 1)}
	}
	known := Sighting{System: System{Hex: system.Hex, Owner: Nobody}}
	if viewer != Nobody {
		if at := slices.IndexFunc(c.Sides[viewer].Scouted, func(s Sighting) bool { return s.Hex == system.Hex }); at >= 0 {
			known = c.Sides[viewer].Scouted[at]
		}
	}
	if known.Name, known.Home = system.Name, system.Home; system.Home {
		known.Owner = system.Owner
	} else if known.Owner != Nobody && !c.Sides[known.Owner].inTheWar() {
		known.Owner = Nobody
	}
	return known
}

// contacts count other sides' ships hex by hex, so that how they are grouped into fleets stays secret.
func (c *Campaign) contacts(viewer game.Side) (all []Marker) {
	for _, h := range c.hexes() {
		for _, s := range c.sidesAt(h) {
			if s != viewer && c.sees(viewer, h) {
				all = append(all, Marker{Side: s, Hex: h, Ships: len(c.Sides[s].shipsAt(h))})
			}
		}
	}
	return all
}

func (c *Campaign) reportContacts(s game.Side) {
	for _, m := range c.contacts(s) {
		c.tell(game.Only(s), "Sighted: %s of %s at %s.", words.Plural(m.Ships, "ship"), c.Sides[m.Side].Name, c.placeName(m.Hex))
	}
}
