package campaign

import (
	"cmp"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// A march is one fleet's next hex.
type march struct {
	side  game.Side
	fleet *fleet
	to    hex.Hex
}

// moveFleets moves all at once, a hex at a time. A fleet stops as soon as it shares a hex with an enemy.
func (c *Campaign) moveFleets() {
	for _, s := range c.Sides {
		for _, f := range s.Fleets {
			f.From = f.Hex
		}
	}
	for range Speed {
		marches := c.marches()
		for _, m := range where(marches, func(m march) bool { return !c.checked(m, marches) }) {
			m.fleet.From, m.fleet.Hex = m.fleet.Hex, m.to
		}
		c.scout()
	}
	for _, s := range c.belligerents() {
		for _, f := range where(c.Sides[s].Fleets, func(f *fleet) bool { return f.From != f.Hex }) {
			if *f.Goal == f.Hex {
				f.Goal = nil
				c.tell(game.Only(s), "%s arrives at %s.", f, c.placeName(f.Hex))
			} else {
				c.tell(game.Only(s), "%s reaches %s, on its way to %s.", f, c.placeName(f.Hex), c.placeName(*f.Goal))
			}
		}
	}
}

func (c *Campaign) marches() (all []march) {
	for _, s := range c.belligerents() {
		for _, f := range c.Sides[s].Fleets {
			if f.Goal != nil && *f.Goal != f.Hex && !c.hostile(s, f.Hex) {
				all = append(all, march{s, f, c.course(f.Hex, *f.Goal)[0]})
			}
		}
	}
	return all
}

// checked is true if enemies are coming the other way in greater strength. Fleets cannot pass through each other,
// so they meet in the weaker's hex.
func (c *Campaign) checked(m march, all []march) bool {
	weight := func(like march) (total int) {
		for _, other := range where(all, func(o march) bool { return o.fleet.Hex == like.fleet.Hex && o.to == like.to }) {
			total += c.strength(other.fleet.Ships...)
		}
		return total
	}
	return slices.ContainsFunc(all, func(o march) bool {
		return o.side != m.side && o.fleet.Hex == m.to && o.to == m.fleet.Hex && cmp.Or(weight(o)-weight(m), c.precedence(o.side)-c.precedence(m.side)) > 0
	})
}

// precedence settles ties. It reverses each turn, so that any two sides take it in turns to win them.
func (c *Campaign) precedence(s game.Side) int {
	if c.Turn%2 == 1 {
		return -int(s)
	}
	return int(s)
}

// fallBack takes a side's fleets out of a hex. Its stations cannot go, and are lost.
func (c *Campaign) fallBack(s game.Side, from hex.Hex) {
	side := c.Sides[s]
	for k := c.stationIn(side.shipsAt(from)); k != nil; k = c.stationIn(side.shipsAt(from)) {
		side.detach(k)
		c.tell(game.Only(s), "%s cannot leave %s, and is scuttled.", k, c.placeName(from))
	}
	free := where(c.hexes(), func(h hex.Hex) bool { return !c.hostile(s, h) && c.meetingAt(h) == nil })
	for _, f := range side.fleetsAt(from) {
		if len(free) == 0 {
			side.disband(f)
			c.tell(game.Only(s), "%s has nowhere to fall back to from %s, and is scuttled.", f, c.placeName(from))
			continue
		}
		f.Hex, f.Goal = f.refuge(free, side.Home), nil
		f.From = f.Hex
		c.tell(game.Only(s), "%s falls back from %s to %s.", f, c.placeName(from), c.placeName(f.Hex))
	}
}

// refuge is the hex that a fleet came from or else, of the nearest free hexes, the one closest to home.
func (f *fleet) refuge(free []hex.Hex, home hex.Hex) hex.Hex {
	if slices.Contains(free, f.From) {
		return f.From
	}
	return slices.MinFunc(free, func(a, b hex.Hex) int {
		return cmp.Or(a.Distance(f.Hex)-b.Distance(f.Hex), a.Distance(home)-b.Distance(home))
	})
}
