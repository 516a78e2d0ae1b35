package campaign

import (
	"math/rand/v2"

	"hexfleet/game"
)

// Improvise gives a side orders at random, for simulations and tests.
func (c *Campaign) Improvise(s game.Side, random *rand.Rand) {
	c.follow(s, random, func(a admiral) (orders []Order) {
		somewhere := func() string { return anyOf(random, a.view.Map.Systems).Name }
		for _, f := range a.Fleets {
			orders = append(orders, anyOf(random, []Order{
				{Move, string(f.ID), somewhere()},
				{Move, string(f.ID), somewhere()},
				{Move, string(f.ID), Hold},
				{Verb: Split, Object: anyOf(random, f.Ships).Name},
				{Merge, string(f.ID), string(anyOf(random, a.Fleets).ID)},
			}))
		}
		for _, m := range a.view.Meetings {
			orders = append(orders, Order{Verb: anyOf(random, []Verb{Fight, Withdraw}), Object: m.Hex.String()})
		}
		if len(a.Yard) > 0 {
			class := string(anyOf(random, a.Yard).ID)
			orders = append(orders, Order{Verb: Fortify, Object: somewhere()}, Order{Build, class, somewhere()}, Order{Verb: Build, Subject: class})
		}
		return orders
	})
}

func anyOf[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }
