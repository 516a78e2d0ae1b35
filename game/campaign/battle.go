package campaign

import (
	"fmt"
	"maps"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/words"
)

type battle struct {
	Sides   [2]game.Side // the attacker first
	Ships   [2][]string  // by name
	Settled bool
	Winner  game.Side // Nobody for a draw
}

// A Clash is a battle that the campaign is waiting for. Its side 0 is the attacker.
type Clash struct {
	Hex   hex.Hex
	Sides [2]game.Side
	Setup game.Setup // with one seat a side
}

// An Outcome is how a Clash ended.
type Outcome struct {
	Result  game.Result // by the battle's own sides
	Returns [2][]game.Return
}

// drawUp picks each side's strongest ships. Any beyond the ruleset's limit stay in reserve, and share in a retreat.
func (c *Campaign) drawUp(m *meeting, attacker, defender game.Side) {
	m.Battle = &battle{Sides: [2]game.Side{attacker, defender}, Winner: Nobody}
	for i, s := range m.Battle.Sides {
		ships := c.Sides[s].shipsAt(m.Hex)
		slices.SortStableFunc(ships, func(a, b *ship) int { return c.strength(b) - c.strength(a) })
		line := min(len(ships), c.catalogue.MostUnits)
		if m.Battle.Ships[i] = namesOf(ships[:line]); line < len(ships) {
			c.tell(game.Only(s), "In reserve at %s: %s.", c.placeName(m.Hex), words.List(namesOf(ships[line:])))
		}
	}
	c.tell(game.Everyone, "%s attacks %s at %s.", c.Sides[attacker].Name, c.Sides[defender].Name, c.placeName(m.Hex))
}

func (c *Campaign) line(b *battle, i int) (ships []*ship) {
	for _, name := range b.Ships[i] {
		ships = append(ships, find(c.Sides[b.Sides[i]].ships(), func(k *ship) bool { return k.Name == name }))
	}
	return ships
}

// Clashes are the battles whose outcomes are still wanted. They hold both sides' secrets.
func (c *Campaign) Clashes() (all []Clash) {
	for _, m := range where(c.Meetings, (*meeting).raging) {
		e := &game.Engagement{Place: c.placeName(m.Hex), Turns: c.Terms.BattleTurns}
		if system := c.systemAt(m.Hex); system != nil {
			e.Terrain = slices.Clone(system.Terrain)
		}
		clash := Clash{Hex: m.Hex, Sides: m.Battle.Sides, Setup: game.Setup{Engagement: e}}
		for i, s := range m.Battle.Sides {
			force := game.Force{Seats: []game.Seat{game.Seat(i + 1)}}
			e.Sides[i].Name = c.Sides[s].Name
			for _, k := range c.line(m.Battle, i) {
				e.Sides[i].Ships, force.Classes = append(e.Sides[i].Ships, k.Veteran), append(force.Classes, k.Class)
			}
			clash.Setup.Forces = append(clash.Setup.Forces, force)
		}
		all = append(all, clash)
	}
	return all
}

// Unscathed is an outcome from which every ship comes back as it went in.
func (k Clash) Unscathed(result game.Result) Outcome {
	o := Outcome{Result: result}
	for i, side := range k.Setup.Engagement.Sides {
		for _, v := range side.Ships {
			o.Returns[i] = append(o.Returns[i], game.Return{Fate: game.Fit, Wear: maps.Clone(v.Wear)})
		}
	}
	return o
}

// Settle takes in the outcome of the battle in a hex. It can be done only once.
func (c *Campaign) Settle(at hex.Hex, o Outcome) error {
	m := c.meetingAt(at)
	if m == nil || !m.raging() {
		return game.Refuse("No battle at %s is waiting for a result.", c.placeName(at))
	}
	b := m.Battle
	if len(o.Returns[0]) != len(b.Ships[0]) || len(o.Returns[1]) != len(b.Ships[1]) {
		return fmt.Errorf("the outcome at %v is of other ships than fought there", at)
	}
	if b.Settled = true; len(o.Result.Winners) == 1 {
		b.Winner = b.Sides[o.Result.Winners[0]]
		c.Sides[b.Winner].Won++
		c.Sides[b.Sides[1-o.Result.Winners[0]]].Lost++
		c.tell(game.Everyone, "**%s wins the battle at %s.**", c.Sides[b.Winner].Name, c.placeName(at))
	} else {
		c.tell(game.Everyone, "**The battle at %s is drawn.**", c.placeName(at))
	}
	for i, s := range b.Sides {
		if err := c.bringHome(m, s, c.line(b, i), o.Returns[i], o.Result.Decided); err != nil {
			return err
		}
	}
	return c.playOn()
}

// bringHome counts a side's losses. Its cripples are among them if it was driven from the field, rather than beaten on time.
func (c *Campaign) bringHome(m *meeting, s game.Side, ships []*ship, returns []game.Return, decided bool) error {
	side, winner, lost := c.Sides[s], m.Battle.Winner, []*ship{}
	for i, k := range ships {
		if fate := returns[i].Fate; fate == game.Lost || fate == game.Crippled && decided && winner != s && winner != Nobody {
			side.detach(k)
			lost = append(lost, k)
		} else if err := c.survive(s, k, returns[i].Wear, winner == s); err != nil {
			return err
		}
	}
	if len(lost) > 0 {
		c.tell(game.Everyone, "%s loses %s.", side.Name, words.Join(lost))
	}
	for _, k := range lost {
		if winner == s {
			side.Ashore = append(side.Ashore, k.Captain)
			slices.Sort(side.Ashore) // so that it does not matter which table finishes first
			c.tell(game.Only(s), "Captain %s is picked up, and will have the next new ship.", k.Captain)
		} else {
			c.tell(game.Only(s), "Captain %s is lost with %s.", k.Captain, k.Name)
		}
	}
	return nil
}

func (c *Campaign) survive(s game.Side, k *ship, wear game.Wear, won bool) error {
	k.Wear, k.Fought = wear, c.Turn
	before := c.fitness(k)
	if err := c.setWear(k, c.rules.Patch(k.Veteran)); err != nil {
		return err
	}
	if after := c.fitness(k); after > before {
		c.tell(game.Only(s), "%s is left %d%% whole, and its crew's repairs bring it to %d%%.", k, before, after)
	}
	if wear := c.describeWear(k); wear != "" {
		c.tell(game.Only(s), "%s has %s.", k, wear)
	}
	if k.learn(map[bool]int{true: victorsExperience, false: battleExperience}[won]) {
		c.tell(game.Only(s), "Captain %s's crew in %s is now %s.", k.Captain, k.Name, k.Crew)
	}
	return nil
}

// clearFields sends the losers back. It waits for the last battle, so that the order in which tables finish changes nothing.
// After a draw only a defender stays.
func (c *Campaign) clearFields() {
	for _, m := range where(c.Meetings, func(m *meeting) bool { return m.Battle != nil }) {
		for _, s := range m.Battle.Sides {
			if s != m.Battle.Winner && (m.Battle.Winner != Nobody || s != m.Defender) {
				c.fallBack(s, m.Hex)
			}
		}
	}
	c.Meetings = nil
}
