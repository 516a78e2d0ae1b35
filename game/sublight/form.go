package sublight

import (
	"fmt"
	"slices"

	"hexfleet/game"
)

// A form offers taps for one unit's orders. Each tap is tried before it is offered, so the
// rules live only in the checks and no menu can show an illegal choice.
type form struct {
	*position
	u     *unit
	o     orders
	topic game.Topic
}

func (s *staff) Form(order game.Order, id game.UnitID) ([]game.Page, error) {
	d, u, err := s.open(order, id)
	if err != nil {
		return nil, err
	}
	about := func(topic game.Topic) form { return form{s.position, u, d[id], topic} }
	var pages []game.Page
	if s.Stage == allocating {
		pages = about(game.PowerOrders).powerPages()
	} else {
		pages = slices.Concat(about(game.MoveOrders).movePages(), about(game.FireOrders).firePages())
	}
	pages = append(pages, about(game.StandingOrders).standingPage())
	return slices.DeleteFunc(pages, func(p game.Page) bool { return len(p.Fields) == 0 }), nil
}

func (f form) page(name string, fields ...game.Field) game.Page {
	return game.Page{Name: name, Topic: f.topic, Fields: slices.DeleteFunc(fields, func(field game.Field) bool { return len(field.Taps) == 0 })}
}

func (f form) legal(t game.Tap) bool {
	_, err := f.amend(f.u, f.o, f.topic, t.Text)
	return err == nil
}

// menu keeps the legal taps. With fewer than two there is nothing to choose.
func (f form) menu(heading string, taps ...game.Tap) game.Field {
	taps = slices.DeleteFunc(taps, func(t game.Tap) bool { return !f.legal(t) })
	if len(taps) < 2 {
		return game.Field{}
	}
	return game.Field{Menu: heading, Taps: taps[:min(len(taps), game.MostMenuItems)]}
}

// buttons greys out the illegal taps, so that the rest keep their places under the thumb.
func (f form) buttons(taps ...game.Tap) game.Field {
	for i, t := range taps {
		taps[i].Disabled = t.Disabled || !f.legal(t)
	}
	return game.Field{Taps: taps}
}

// taps gathers the items of a field.
type taps []game.Tap

func (t *taps) offer(when bool, label, hint, text string, args ...any) {
	if when {
		*t = append(*t, game.Tap{Label: label, Hint: hint, Text: fmt.Sprintf(text, args...)})
	}
}

// toggleTap offers to switch a setting: its words turn it on, and "no" before them turns it off.
func toggleTap(label, words string, on bool) game.Tap {
	if on {
		words = "no " + words
	}
	return game.Tap{Label: label, Text: words, On: on}
}

// nearestEnemies are those worth a line in a menu: ships first, and no more than so many.
func (f form) nearestEnemies(most int, kinds ...func(*unit) bool) (found []*unit) {
	for _, test := range kinds {
		found = append(found, f.enemies(f.u, test)...)
	}
	return found[:min(len(found), most)]
}
