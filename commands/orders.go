package commands

import (
	"errors"
	"slices"
	"strings"

	"hexfleet/game"
)

func ordersCommand(t *table) (response, error) {
	c, err := t.console()
	if err != nil {
		return response{}, err
	}
	if c.prompt() != nil && t.options["ship"] != "" {
		if c.unit, err = c.chooseUnit(t.options["ship"]); err != nil {
			return response{}, err
		}
	}
	if t.flag("commit") {
		return c.commit()
	}
	return c.show()
}

func typedOrders(topic game.Topic) handler {
	return func(t *table) (response, error) {
		c, err := t.console()
		if err == nil {
			c.unit, err = c.chooseUnit(t.options["ship"])
		}
		if err == nil {
			err = c.amend(topic, t.options["orders"])
		}
		switch {
		case err != nil:
			return response{}, err
		case t.flag("commit"):
			return c.commit()
		}
		return c.show()
	}
}

// chooseUnit is the unit that a typed order is for. It need not be named if the seat has just one ship.
func (c *console) chooseUnit(typed string) (game.UnitID, error) {
	if c.prompt() == nil {
		return "", c.notAsked()
	}
	if typed == "" {
		ships := c.majorUnits()
		if len(ships) == 1 {
			return ships[0], nil
		}
		return "", game.Refuse("Which unit? Add `ship:` and one of %s.", joinIDs(c.prompt().Units))
	}
	u, err := findUnit(c.view, typed)
	switch {
	case err != nil || slices.Contains(c.prompt().Units, u.ID):
		return u.ID, err
	case u.Seat == c.seat:
		return "", game.Refuse("%s can take no orders now. You command %s.", u.ID, joinIDs(c.prompt().Units))
	}
	return "", game.Refuse("%s is another player's. You command %s.", u.ID, joinIDs(c.prompt().Units))
}

func findUnit(v game.View, typed string) (game.Unit, error) {
	return game.Named("unit", typed, v.Units, func(u game.Unit) []string { return []string{string(u.ID), u.Name, u.Display.Title} })
}

func joinIDs(ids []game.UnitID) string {
	var names []string
	for _, id := range ids {
		names = append(names, string(id))
	}
	return strings.Join(names, ", ")
}

func (c *console) notAsked() error {
	return game.Refuse("No orders are wanted from you now, and yours are locked until play next stops for you. %s", c.outlook(c.view))
}

func (c *console) amend(topic game.Topic, text string) error {
	amended, err := c.prompt().Staff.Amend(c.order(), game.Instruction{Unit: c.unit, Topic: topic, Text: text})
	if err != nil {
		return err
	}
	c.topic = topic
	return c.saveDraft(amended)
}

func (c *console) saveDraft(order game.Order) error {
	c.draft.Order, c.draft.Revision = order, c.draft.Revision+1
	return c.tx.SaveDraft(c.record.ID, c.seat, c.draft)
}

// commit seals the draft, plays on, and shows whatever is next for this player.
func (c *console) commit() (response, error) {
	if c.prompt() == nil {
		return response{}, c.notAsked()
	}
	order := c.order()
	if err := c.battle.Apply(c.env, c.seat, order); err != nil {
		return response{}, err
	}
	c.note(commitVerb, order)
	if err := errors.Join(c.saveDraft(nil), c.playOn(c.view.Stop)); err != nil {
		return response{}, err
	}
	next, err := c.console()
	if err != nil {
		return response{}, err
	}
	return next.show()
}

func openConsole(t *table, _ control) (response, error) { return ordersCommand(t) }

// onConsole runs a console's button, and puts the result in that console's place. A press meant for an earlier
// stop, or for a draft that has since changed, does nothing but show how things stand.
func onConsole(needsSameDraft bool, act func(*console, control) (response, error)) pressHandler {
	return func(t *table, pressed control) (answer response, err error) {
		c, err := t.console()
		if err != nil {
			return response{}, err
		}
		var refused game.Refusal
		switch {
		case c.prompt() == nil || pressed.stop != c.view.Stop:
			refused = "Play has moved on since that console was opened, so nothing was changed."
		case needsSameDraft && pressed.draft != c.draft.Revision:
			refused = "Your orders have changed since that button was drawn, so nothing was changed. This is how they stand."
		default:
			c.unit, c.page = pressed.unit, pressed.page
			answer, err = act(c, pressed)
			if !errors.As(err, &refused) {
				answer.Replace = true
				return answer, err
			}
		}
		c.notice = refused.Error()
		answer, err = c.show()
		answer.Replace, answer.Refused = true, true
		return answer, err
	}
}

func turnPage(c *console, pressed control) (response, error) {
	if pressed.text != "" {
		c.unit = game.UnitID(pressed.text)
	}
	c.revising = true
	return c.show()
}

func tapOrder(c *console, pressed control) (response, error) {
	if err := c.amend(pressed.topic, pressed.text); err != nil {
		return response{}, err
	}
	return c.show()
}

func commitButton(c *console, _ control) (response, error) { return c.commit() }

func openTextBox(c *console, pressed control) (response, error) {
	box := &TextBox{
		ID: pressed.with(typedVerb, "").id(), Title: clip("Orders for "+string(c.unit), 45), Label: topicNames[pressed.topic], MaxLength: longestOrder,
	}
	if examples := c.rules.Catalogue().Examples[pressed.topic]; len(examples) > 0 {
		box.Placeholder = clip(examples[0], longestItem)
	}
	return response{Reply: Reply{TextBox: box}}, nil
}
