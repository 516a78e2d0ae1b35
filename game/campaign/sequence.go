package campaign

import (
	"slices"

	"hexfleet/game"
)

// playOn runs the turn for as long as nobody is awaited and no battle is being fought.
func (c *Campaign) playOn() error {
	for c.Result == nil && len(c.awaited()) == 0 {
		switch c.Phase {
		case Orders:
			c.moveFleets()
			c.enter(Meetings)
			c.meet()
		case Meetings:
			c.enter(Battles)
			c.drawUpBattles()
		case Battles:
			if slices.ContainsFunc(c.Meetings, (*meeting).raging) {
				return nil
			}
			if err := c.endTurn(); err != nil {
				return err
			}
		default:
			return nil
		}
	}
	return nil
}

func (c *Campaign) enter(p Phase) {
	c.Phase = p
	c.Stop++
	for _, s := range c.Sides {
		s.Committed = false
	}
}

func (c *Campaign) beginTurn() {
	c.Turn++
	c.Phase = Scouting
	c.scout()
	for _, s := range c.belligerents() {
		c.reportContacts(s)
	}
	c.enter(Orders)
}

// Play never stops in these. They head the diary's entries for what is in sight as a turn begins, and for what follows the battles.
const (
	Scouting Phase = "scouting"
	turnsEnd Phase = "end of turn"
)

func (c *Campaign) endTurn() error {
	c.Phase = turnsEnd
	c.clearFields()
	c.occupy()
	for _, s := range c.belligerents() {
		if err := c.refit(s); err != nil {
			return err
		}
		c.deliver(s)
		income := worthOf(c.systemsOf(s))
		c.Sides[s].Treasury = min(c.Sides[s].Treasury+income, largestTreasury)
		c.tell(game.Only(s), "Income of %d brings the treasury to %d.", income, c.Sides[s].Treasury)
	}
	before := c.Standings[0]
	c.Standings = c.standings()
	if result := c.verdict(before); result != nil {
		c.finish(*result)
	} else {
		c.beginTurn()
	}
	return nil
}
