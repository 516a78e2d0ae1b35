package campaign

import (
	"cmp"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// Advise gives a side the orders that the computer would, in place of its courses and choices. It works from that side's View alone.
func (c *Campaign) Advise(s game.Side) {
	c.follow(s, admiral.regroup, admiral.dispatch, admiral.build, admiral.stand)
}

// follow takes a fresh look before each step. An order that is refused, as in the wrong phase, is passed over.
func (c *Campaign) follow(s game.Side, steps ...func(admiral) []Order) {
	for _, step := range steps {
		v := c.View(s)
		for _, o := range step(admiral{v, v.Realms[0]}) {
			_, _ = c.Give(s, o)
		}
	}
}

// An admiral is the computer's head of one side.
type admiral struct {
	view View
	Realm
}

// unfit is the fitness below which a ship is better off at a base.
const unfit = 80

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

// dispatch sends each fleet where it is wanted most: to a threatened home, to a refit, or to the best prize that it can take.
func (a admiral) dispatch() (orders []Order) {
	home := a.systems(func(s Sighting) bool { return s.Owner == a.Side && s.Home })[0]
	threat, sent := a.enemiesWithin(baseSight, home.Hex), map[hex.Hex]int{}
	fleets := where(a.Fleets, func(f Fleet) bool { return !f.Fixed })
	slices.SortStableFunc(fleets, func(x, y Fleet) int { return x.Hex.Distance(home.Hex) - y.Hex.Distance(home.Hex) })
	for _, f := range fleets {
		goal := home.Hex
		switch {
		case sent[home.Hex] < threat && f.Hex.Distance(home.Hex) <= 2*Speed:
		case 2*len(where(f.Ships, Ship.worn)) > len(f.Ships):
			goal = nearest(append(a.bases(), home), f.Hex).Hex
		default:
			goal = a.prize(f, sent, home).Hex
		}
		sent[goal] += weight(f.Ships)
		orders = append(orders, Order{Move, string(f.ID), goal.String()})
	}
	return orders
}

func (a admiral) prize(f Fleet, sent map[hex.Hex]int, home Sighting) Sighting {
	value := func(s Sighting) int {
		worth, guards := cmp.Or(s.Worth, home.Worth/3), a.enemiesWithin(0, s.Hex)
		switch {
		case guards > weight(f.Ships)+sent[s.Hex], sent[s.Hex] > guards && !s.Home:
			return 0
		case s.Owner == a.Side && !s.Siege:
			return 0
		case s.Hex == f.Hex: // a siege is under way
			worth *= 4
		case s.Owner != Nobody && !s.Base: // it is the enemy's loss as well
			worth += worth / 2
		case s.Home && len(f.Ships) < 3:
			worth /= 4
		}
		return 100 * worth / (1 + 2*Turns(f.Hex, s.Hex))
	}
	best := slices.MaxFunc(a.view.Map.Systems, func(x, y Sighting) int { return value(x) - value(y) })
	if value(best) == 0 {
		return home
	}
	return best
}

// build buys the dearest ship that it can, unless a turn's saving would buy a better, at the safe base nearest the enemy.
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
		affordable := where(yard, func(k game.Class) bool { return k.Points <= funds })
		if len(affordable) == 0 || affordable[0].Points < yard[len(yard)/2].Points && a.enemiesWithin(baseSight, at.Hex) == 0 {
			break
		}
		funds -= affordable[0].Points
		orders = append(orders, Order{Build, string(affordable[0].ID), at.Hex.String()})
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
