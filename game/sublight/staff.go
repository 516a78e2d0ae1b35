package sublight

import (
	"encoding/json"
	"fmt"
	"slices"

	"hexfleet/game"
)

// A staff writes and checks one seat's orders, over the position that its side can see.
type staff struct {
	*position
	units []*unit
}

// staffOf must be called on the seat's own view.
func (p *position) staffOf(seat game.Seat) *staff {
	return &staff{position: p, units: p.commandedBy(seat)}
}

func (s *staff) Draft() game.Order {
	d := draft{}
	for _, u := range s.units {
		// Orders that a later release finds illegal must not lock a battle.
		if d[u.ID] = s.advise(u, *u.orders()); s.check(u, d[u.ID]) != nil {
			d[u.ID] = s.adviseAfresh(u)
		}
	}
	return d.order()
}

func (s *staff) Advice() game.Order {
	d := draft{}
	for _, u := range s.units {
		d[u.ID] = s.adviseAfresh(u)
	}
	return d.order()
}

// read decodes a draft and checks all of it. A side may have left since the draft was written, so it is tidied first.
func (s *staff) read(order game.Order) (draft, error) {
	var given draft
	if err := json.Unmarshal(order, &given); err != nil {
		return nil, fmt.Errorf("reading a draft: %w", err)
	}
	for id := range given {
		if _, err := s.own(id); err != nil {
			return nil, err
		}
	}
	for _, u := range s.units {
		o, ok := given[u.ID]
		if !ok {
			return nil, game.Refuse("%s has no orders.", u)
		}
		if s.Stage != allocating {
			o.Power = u.orders().clone().Power
		}
		s.tidy(u, &o)
		if err := s.check(u, o); err != nil {
			return nil, err
		}
		given[u.ID] = o
	}
	return given, nil
}

func (s *staff) own(id game.UnitID) (*unit, error) {
	if at := slices.IndexFunc(s.units, func(u *unit) bool { return u.ID == id }); at >= 0 {
		return s.units[at], nil
	}
	return nil, game.Refuse("You cannot give orders to %s. You command %s.", game.Quote(string(id)), names(s.units))
}

// open reads a draft, and finds one unit's part of it.
func (s *staff) open(order game.Order, id game.UnitID) (draft, *unit, error) {
	u, err := s.own(id)
	if err != nil {
		return nil, nil, err
	}
	d, err := s.read(order)
	return d, u, err
}

func (s *staff) Amend(order game.Order, said game.Instruction) (game.Order, error) {
	d, u, err := s.open(order, said.Unit)
	if err != nil {
		return nil, err
	}
	if d[u.ID], err = s.amend(u, d[u.ID], said.Topic, said.Text); err != nil {
		return nil, err
	}
	return d.order(), nil
}

func (p *position) amend(u *unit, o orders, topic game.Topic, text string) (orders, error) {
	o = o.clone()
	if topic == game.PowerOrders && p.Stage != allocating {
		return o, game.Refuse("Power and speed are set for this turn. You can change them when turn %d begins.", p.Turn+1)
	}
	if err := p.parse(u, &o, topic, text); err != nil {
		return o, err
	}
	if topic == game.PowerOrders {
		// The captain's extras give way to the player's lines, and so do plans made ahead of the power.
		p.shedExtras(u, &o)
		p.tidy(u, &o)
		for p.pilot(u, o).flyPlot() != nil {
			o.Course.Plot = o.Course.Plot[:len(o.Course.Plot)-1]
		}
	}
	return o, p.check(u, o)
}

func (p *position) check(u *unit, o orders) error {
	if p.Stage == allocating {
		if err := p.checkPower(u, o.Power); err != nil {
			return err
		}
	}
	if err := p.checkGoal(u, o); err != nil {
		return err
	}
	if err := p.pilot(u, o).flyPlot(); err != nil {
		return err
	}
	return p.checkFire(u, o)
}

func (p *position) checkGoal(u *unit, o orders) error {
	switch g := o.Course.Goal; {
	case u.is(baseKind) && g.Kind != steady:
		return game.Refuse("A base cannot move (QR1.2).")
	case g.Target == u.ID:
		return game.Refuse("%s cannot steer by itself. Name another unit.", u)
	case g.Kind == goTo && !p.Rules.contains(g.Hex):
		return game.Refuse("Hex %v is off the map, which ends at %02d%02d. To leave it, say `withdraw`.", g.Hex, mapCols, mapRows)
	case g.Kind == land && (!u.isCraft() || p.find(u.Mother) == nil):
		return game.Refuse("%s has no ship to land on.", u)
	case o.Separate:
		return u.checkSeparation()
	}
	return nil
}
