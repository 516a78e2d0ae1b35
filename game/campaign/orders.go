package campaign

import (
	"fmt"
	"slices"

	"hexfleet/game"
)

// An Order is one change to a side's plans, in a player's own words. A tap gives the same words.
type Order struct {
	Verb    Verb
	Subject string
	Object  string
}

// A Verb is what an Order does. Verbs are in posted buttons, so they never change.
type Verb string

// The verbs. A place is a system's name or a hex number.
const (
	Move        Verb = "move"     // a fleet, to a place or to Hold
	Split       Verb = "split"    // the Object's ships, into a new fleet
	Merge       Verb = "merge"    // a fleet, into another
	Build       Verb = "build"    // a class, at a base; at home if none is named
	Fortify     Verb = "fortify"  // build a base at the Object
	Cancel      Verb = "cancel"   // the Work that the Object names, or All
	Fight       Verb = "fight"    // at the Object, or at All
	Withdraw    Verb = "withdraw" // likewise
	NameShip    Verb = "name"     // a ship, with a new name
	NameCaptain Verb = "captain"  // a ship, with its captain's new name
)

// Objects that are not names.
const (
	Hold = "hold"
	All  = "all"
)

// A Receipt says how an Order was read, and which fleet it leaves in hand, if any.
type Receipt struct {
	Fleet FleetID
	Text  string
}

// Give carries out an order. It changes only what that side alone can see, and holds whether or not the side has committed.
func (c *Campaign) Give(by game.Side, o Order) (r Receipt, err error) {
	if err := c.mayOrder(by, o.Verb); err != nil {
		return r, err
	}
	switch s := c.Sides[by]; o.Verb {
	case Move:
		r, err = c.move(s, o.Subject, o.Object)
	case Split:
		r, err = c.split(s, o.Object)
	case Merge:
		r, err = c.merge(s, o.Subject, o.Object)
	case Build:
		r.Text, err = c.build(by, o.Subject, o.Object)
	case Fortify:
		r.Text, err = c.fortify(by, o.Object)
	case Cancel:
		r.Text, err = c.cancel(s, o.Object)
	case Fight, Withdraw:
		r.Text, err = c.choose(by, o.Object, o.Verb == Withdraw)
	case NameShip, NameCaptain:
		r, err = c.christen(s, o)
	default:
		err = game.Refuse("There is no order called %s.", game.Quote(string(o.Verb)))
	}
	if err == nil {
		c.Sides[by].Revision++
	}
	return r, err
}

func (c *Campaign) christen(s *side, o Order) (Receipt, error) {
	k, err := c.shipNamed(s.ships(), o.Subject)
	switch {
	case err != nil:
		return Receipt{}, err
	case o.Verb == NameShip:
		return k.rename(s, o.Object)
	}
	return k.renameCaptain(s, o.Object)
}

func (c *Campaign) mayOrder(by game.Side, verb Verb) error {
	needs := Orders
	if verb == Fight || verb == Withdraw {
		needs = Meetings
	}
	switch {
	case !c.Sides[by].inTheWar():
		return game.Refuse("Your side is out of the war.")
	case c.Phase == needs:
		return nil
	case needs == Meetings:
		return game.Refuse("You choose to fight or withdraw when fleets have just met, and you will be asked then.")
	}
	return game.Refuse("The orders for turn %d have been carried out. You can give more once its meetings and battles are over.", c.Turn)
}

// asked are the sides that have something to decide in this phase.
func (c *Campaign) asked() []game.Side {
	return where(c.belligerents(), func(s game.Side) bool { return c.Phase == Orders || c.Phase == Meetings && len(c.meetingsOf(s)) > 0 })
}

func (c *Campaign) awaited() []game.Side {
	return where(c.asked(), func(s game.Side) bool { return !c.Sides[s].Committed })
}

// Commit says that a side is ready. The last one awaited moves the war on.
func (c *Campaign) Commit(by game.Side) error {
	if !slices.Contains(c.asked(), by) {
		return game.Refuse("Nothing is wanted from your side now.")
	}
	c.Sides[by].Committed = true
	return c.playOn()
}

// Begin starts the war between the sides that are not optional, and those optional ones that are named.
func (c *Campaign) Begin(taken []game.Side) error {
	if c.Phase != Muster {
		return fmt.Errorf("a campaign begun in its %s phase", c.Phase)
	}
	for s, side := range c.Sides {
		if side.Absent = side.Optional && !slices.Contains(taken, game.Side(s)); side.Absent {
			c.dissolve(game.Side(s))
			c.systemAt(side.Home).Base = false
		}
	}
	c.Standings = c.standings()
	c.beginTurn()
	return nil
}
