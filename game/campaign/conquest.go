package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"hexfleet/game"
)

// occupy hands each system to whoever has ships there. One with a base holds out for a turn.
func (c *Campaign) occupy() {
	var fallen []game.Side
	for _, system := range c.Systems {
		here := c.sidesAt(system.Hex)
		if len(here) == 0 || here[0] == system.Owner {
			system.Siege = false
			continue
		}
		taker, loser, told := here[0], system.Owner, game.Only(here[0])
		if loser != Nobody {
			told |= game.Only(loser)
		}
		if system.Siege = system.Base && loser != Nobody && !system.Siege; system.Siege {
			stake := map[bool]string{true: ", and " + c.Sides[loser].Name + " is then out of the war"}[system.Home]
			c.tell(told, "**%s besieges %s.** It falls if an enemy is still there when the next turn ends%s.", c.Sides[taker].Name, system.Name, stake)
			continue
		}
		c.tell(told, "%s takes %s, worth %d.", c.Sides[taker].Name, system.Name, system.Worth)
		if system.Home {
			c.tell(game.Everyone, "**%s has fallen to %s. %s is out of the war.**", system.Name, c.Sides[taker].Name, c.Sides[loser].Name)
			fallen = append(fallen, loser)
		}
		if system.Owner, system.Home = taker, false; loser != Nobody {
			c.note(loser, system)
		}
	}
	for _, s := range fallen {
		c.Sides[s].Out = true
		c.dissolve(s)
	}
}

// dissolve disbands a side, and leaves its systems neutral.
func (c *Campaign) dissolve(s game.Side) {
	side := c.Sides[s]
	side.Fleets, side.Works, side.Treasury = nil, nil, 0
	for _, system := range c.systemsOf(s) {
		system.Owner, system.Home, system.Siege = Nobody, false, false
	}
}

// A Standing is one side's place in the war. Standings are announced to everyone as each turn ends.
type Standing struct {
	Side  game.Side `json:"side"`
	Worth int       `json:"worth"`
	Share int       `json:"share"` // of all the worth on the map, in per cent
	Won   int       `json:"won"`
	Lost  int       `json:"lost"`
	Out   bool      `json:"out"`
}

func outranks(a, b Standing) int { return cmp.Or(b.Worth-a.Worth, b.Won-a.Won) }

// standings put the leader first.
func (c *Campaign) standings() (all []Standing) {
	for i, side := range c.Sides {
		if s := game.Side(i); !side.Absent {
			worth := worthOf(c.systemsOf(s))
			all = append(all, Standing{s, worth, 100 * worth / max(worthOf(c.Systems), 1), side.Won, side.Lost, side.Out})
		}
	}
	slices.SortStableFunc(all, outranks)
	return all
}

// verdict is nil while the war goes on. A winning share must be held for two turns running, so that the others can answer it.
func (c *Campaign) verdict(before Standing) *game.Result {
	switch left, leader := c.belligerents(), c.Standings[0]; {
	case len(left) == 0:
		return &game.Result{Decided: true, Reason: "Every home has fallen."}
	case len(left) == 1:
		return &game.Result{Winners: left, Decided: true, Reason: "Only one home is left."}
	case leader.Share >= c.Terms.Victory && c.Turn > 1 && before.Side == leader.Side && before.Share >= c.Terms.Victory:
		return &game.Result{Winners: []game.Side{leader.Side}, Decided: true, Reason: fmt.Sprintf("%s holds %d%% of the map's worth.", c.Sides[leader.Side].Name, leader.Share)}
	case c.Turn >= c.Terms.Turns:
		return &game.Result{Winners: c.leader(), Reason: fmt.Sprintf("Turn %d was the last.", c.Turn)}
	case leader.Share >= c.Terms.Victory:
		c.tell(game.Everyone, "**%s holds a winning share, and wins if it keeps one through the next turn.**", c.Sides[leader.Side].Name)
	}
	return nil
}

// leader is the one side at the top of the standings, or none if two are level.
func (c *Campaign) leader() []game.Side {
	left := where(c.Standings, func(s Standing) bool { return !s.Out })
	if outranks(left[0], left[1]) == 0 {
		return nil
	}
	return []game.Side{left[0].Side}
}

// End stops the war as it stands. It goes to the side at the top of the standings, if there is just one.
func (c *Campaign) End(reason string) { c.Award(c.leader(), reason) }

// Award stops the war with the winners given, or none for a draw.
func (c *Campaign) Award(winners []game.Side, reason string) {
	c.finish(game.Result{Winners: winners, Reason: reason})
}

func (c *Campaign) finish(result game.Result) {
	c.Result, c.Meetings = &result, nil
	c.enter(Over)
	verdict := "Nobody wins."
	if result.Winners != nil {
		verdict = fmt.Sprintf("**%s wins the war.**", c.sideNames(result.Winners))
	}
	c.tell(game.Everyone, "%s %s", result.Reason, verdict)
}
