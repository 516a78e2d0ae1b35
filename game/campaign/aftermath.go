package campaign

import (
	"maps"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// loses is true of a cripple too, if its side was driven from the field rather than beaten on time.
func (o Outcome) loses(i, n int) bool {
	fate, routed := o.Returns[i][n].Fate, o.Result.Decided && slices.Equal(o.Result.Winners, []game.Side{game.Side(1 - i)})
	return fate == game.Lost || fate == game.Crippled && routed
}

// bloodless is true if every ship comes back as it went in. Such a battle earns nothing, so that none can be staged for its rewards.
func (c *Campaign) bloodless(b *battle, o Outcome) bool {
	for i := range b.Sides {
		for n, k := range c.line(b, i) {
			if o.loses(i, n) || !maps.Equal(k.Wear, o.Returns[i][n].Wear) {
				return false
			}
		}
	}
	return true
}

// bringHome takes back the ships of one of a battle's sides.
func (c *Campaign) bringHome(b *battle, i int, o Outcome, counts bool) error {
	s, experience := b.Sides[i], 0
	if counts {
		experience = map[bool]int{true: victorsExperience, false: battleExperience}[b.Winner == s]
	}
	var lost []*ship
	for n, k := range c.line(b, i) {
		back := o.Returns[i][n]
		if !o.loses(i, n) {
			if err := c.survive(s, k, back.Wear, experience); err != nil {
				return err
			}
			continue
		}
		if lost = append(lost, k); back.Fate == game.Crippled {
			c.tell(game.Only(s), "%s is **crippled**, and cannot get away.", k)
		}
	}
	if lost != nil {
		c.strikeOff(s, lost, b.Winner == s)
	}
	return nil
}

// strikeOff names the lost to everyone, unless the ruleset hides what a side has.
func (c *Campaign) strikeOff(s game.Side, lost []*ship, won bool) {
	side := c.Sides[s]
	if c.catalogue.HiddenForces {
		c.tell(game.Everyone, "%s loses %s.", side.Name, words.Plural(len(lost), "ship"))
		c.tell(game.Only(s), "Lost: %s.", words.Join(lost))
	} else {
		c.tell(game.Everyone, "%s loses %s.", side.Name, words.Join(lost))
	}
	for _, k := range lost {
		if side.detach(k); won {
			side.Ashore = append(side.Ashore, k.Captain)
			slices.Sort(side.Ashore) // so that it does not matter which table finishes first
			c.tell(game.Only(s), "Captain %s is picked up, and will have the next new ship.", k.Captain)
		} else {
			c.tell(game.Only(s), "Captain %s is lost with %s.", k.Captain, k.Name)
		}
	}
}

func (c *Campaign) survive(s game.Side, k *ship, wear game.Wear, experience int) error {
	k.Wear, k.Fought = wear, c.Turn
	before := c.fitness(k)
	if err := c.setWear(k, c.rules.Patch(k.Veteran)); err != nil {
		return err
	}
	if after := c.fitness(k); after > before {
		c.tell(game.Only(s), "%s is left %d%% whole, and its crew's repairs bring it to %d%%.", k, before, after)
	}
	if c.describeWear(k) != "" {
		c.tell(game.Only(s), "%s", c.describeState(k))
	}
	if k.learn(experience) {
		c.tell(game.Only(s), "Captain %s's crew in %s is now %s.", k.Captain, k.Name, k.Crew)
	}
	return nil
}
