package campaign

import (
	"math/rand/v2"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// Advise gives a side the orders that the computer would, in place of its courses and choices. It works from that side's View alone,
// with some chance in its choices, so that it cannot be second-guessed.
func (c *Campaign) Advise(s game.Side, random *rand.Rand) {
	c.follow(s, random, admiral.unmoor, admiral.regroup, admiral.dispatch, admiral.build, admiral.stand)
}

// follow takes a fresh look before each step. An order that is refused, as in the wrong phase, is passed over.
func (c *Campaign) follow(s game.Side, random *rand.Rand, steps ...func(admiral) []Order) {
	if !slices.Contains(c.asked(), s) {
		return
	}
	for _, step := range steps {
		v := c.View(s)
		for _, o := range step(admiral{v, v.Realms[0], random}) {
			_, _ = c.Give(s, o)
		}
	}
}

// An admiral is the computer's head of one side.
type admiral struct {
	view View
	Realm
	random *rand.Rand
}

const (
	unfit = 80 // the fitness below which a ship is better off at a base
	whim  = 60 // how much chance can add to a mission's value, in per cent
)

func (k Ship) worn() bool { return k.Crippled || k.Fitness < unfit }

// weight counts ships in hundredths, since an enemy's number is all that is known of it from afar.
func weight(ships []Ship) (total int) {
	for _, k := range where(ships, func(k Ship) bool { return !k.Crippled }) {
		total += k.Fitness
	}
	return total
}

func (a admiral) enemiesWithin(reach int, of hex.Hex) (total int) {
	for _, m := range where(a.view.Map.Fleets, func(m Marker) bool { return m.Side != a.Side && m.Hex.Distance(of) <= reach }) {
		total += 100 * m.Ships
	}
	return total
}

func (a admiral) systems(test func(Sighting) bool) []Sighting { return where(a.view.Map.Systems, test) }

func (a admiral) bases() []Sighting {
	return a.systems(func(s Sighting) bool { return s.Owner == a.Side && s.Base })
}

func nearest(systems []Sighting, to hex.Hex) Sighting {
	return slices.MinFunc(systems, func(x, y Sighting) int { return x.Hex.Distance(to) - y.Hex.Distance(to) })
}

// unmoor splits off the stations that hold ships back.
func (a admiral) unmoor() (orders []Order) {
	for _, f := range a.Fleets {
		if stations := where(f.Ships, func(k Ship) bool { return k.Station }); len(stations) < len(f.Ships) {
			for _, k := range stations {
				orders = append(orders, Order{Verb: Split, Object: k.Name})
			}
		}
	}
	return orders
}

// regroup spreads out while there are safe systems to claim, and otherwise gathers whatever shares a hex.
func (a admiral) regroup() (orders []Order) {
	mobile := where(a.Fleets, func(f Fleet) bool { return !f.Fixed })
	for i, f := range mobile {
		unclaimed := a.systems(func(s Sighting) bool { return s.Owner == Nobody && s.Hex.Distance(f.Hex) <= 2*Speed })
		host := slices.IndexFunc(mobile, func(other Fleet) bool { return other.Hex == f.Hex })
		switch spreading := len(unclaimed) > len(mobile)+len(orders) && a.enemiesWithin(2*Speed, f.Hex) == 0; {
		case spreading && len(f.Ships) > 1:
			orders = append(orders, Order{Verb: Split, Object: f.Ships[len(f.Ships)-1].Name})
		case !spreading && host < i:
			orders = append(orders, Order{Merge, string(f.ID), string(mobile[host].ID)})
		}
	}
	return orders
}

// dispatch matches fleets with systems, the best match first. What has been sent to a system counts against sending more.
func (a admiral) dispatch() (orders []Order) {
	type mission struct {
		fleet Fleet
		to    Sighting
		value int
	}
	sent := map[hex.Hex]int{}
	for idle := where(a.Fleets, func(f Fleet) bool { return !f.Fixed }); len(idle) > 0; {
		best := mission{idle[0], a.home(), 0}
		for _, f := range idle {
			for _, s := range a.view.Map.Systems {
				if value := (100 + a.random.IntN(whim)) * a.worth(f, s, sent[s.Hex]) / (2*Turns(f.Hex, s.Hex) + 1); value > best.value {
					best = mission{f, s, value}
				}
			}
		}
		sent[best.to.Hex] += weight(best.fleet.Ships)
		orders = append(orders, Order{Move, string(best.fleet.ID), best.to.Hex.String()})
		idle = where(idle, func(f Fleet) bool { return f.ID != best.fleet.ID })
	}
	return orders
}

func (a admiral) home() Sighting {
	return a.systems(func(s Sighting) bool { return s.Owner == a.Side && s.Home })[0]
}

// worth is what a fleet would achieve at a system, given the weight already on its way there.
func (a admiral) worth(f Fleet, s Sighting, sent int) int {
	worth, own := max(s.Worth, 1), s.Owner == a.Side
	if s.Seen == 0 {
		worth = max(a.home().Worth/2, 1)
	}
	force, near := sent+weight(f.Ships), a.enemiesWithin(Speed, s.Hex)
	switch {
	case own && s.Home && sent < a.enemiesWithin(baseSight, s.Hex):
		return 10 * worth
	case own && s.Base && 2*len(where(f.Ships, Ship.worn)) > len(f.Ships):
		return 5 * a.home().Worth
	case own && sent < near && 4*force >= 3*near:
		return worth / 2
	case own, force < a.enemiesWithin(0, s.Hex), sent > near && !s.Home:
		return 0
	case s.Home && force < 300 && s.Hex != f.Hex: // it will be building ships all the while
		return worth / 8
	case s.Owner != Nobody: // it is the enemy's loss as well
		worth += worth / 2
	}
	if f.Goal != nil && *f.Goal == s.Hex { // so as not to dither
		worth += worth / 2
	}
	return worth
}

// build buys any ship from the dearer half of its yard or, under threat, whatever it can, at the safe base nearest the enemy.
func (a admiral) build() (orders []Order) {
	yard := where(a.Yard, func(k game.Class) bool { return k.Duty == game.FleetDuty })
	bases := where(a.bases(), func(s Sighting) bool { return !s.Siege })
	enemies := a.systems(func(s Sighting) bool { return s.Home && s.Owner != a.Side })
	if len(yard) == 0 || len(bases) == 0 || len(enemies) == 0 {
		return nil
	}
	slices.SortStableFunc(yard, func(x, y game.Class) int { return y.Points - x.Points })
	at := nearest(bases, nearest(enemies, bases[0].Hex).Hex)
	for funds := a.Treasury; len(orders) < a.Room; {
		affordable := where(yard, func(k game.Class) bool {
			return k.Points <= funds && (k.Points >= yard[len(yard)/2].Points || a.enemiesWithin(baseSight, at.Hex) > 0)
		})
		if len(affordable) == 0 {
			break
		}
		k := anyOf(a.random, affordable)
		funds, orders = funds-k.Points, append(orders, Order{Build, string(k.ID), at.Hex.String()})
	}
	return orders
}

// stand fights at three to four or better, and at any odds for a base or a station.
func (a admiral) stand() (orders []Order) {
	for _, m := range a.view.Meetings {
		own, rooted := 0, slices.ContainsFunc(a.bases(), func(s Sighting) bool { return s.Hex == m.Hex })
		for _, f := range where(a.Fleets, func(f Fleet) bool { return f.Hex == m.Hex }) {
			own, rooted = own+weight(f.Ships), rooted || f.Fixed
		}
		verb := Withdraw
		if own > 0 && rooted || 4*own >= 3*min(a.enemiesWithin(0, m.Hex), 100*a.Largest) {
			verb = Fight
		}
		orders = append(orders, Order{Verb: verb, Object: m.Hex.String()})
	}
	return orders
}
