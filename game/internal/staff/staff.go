// Package staff is the paperwork that rulesets share: drafts made of each unit's orders, forms, suggestions
// and sealed answers. A ruleset brings its type of orders, O, and an Officer who knows the rules.
package staff

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// An Officer writes and checks one seat's orders, knowing only what that seat knows.
// It is only ever asked about its own Units.
type Officer[O any] interface {
	Units() []game.UnitID
	// Draft is a unit's orders as they stand, with the captain's advice on the rest. It is legal.
	Draft(game.UnitID) O
	// Advice is the captain's orders alone.
	Advice(game.UnitID) O
	// Accept tidies away whatever events have overtaken, and checks what is left.
	Accept(game.UnitID, O) (O, error)
	// Amend reads an instruction into a copy of a unit's orders.
	Amend(O, game.Instruction) (O, error)
	Describe(game.UnitID, O, game.Topic) string
	// Vocabulary is the clauses to suggest. They need not be legal.
	Vocabulary(game.UnitID, game.Topic) []string
	Pages(game.UnitID, O) []game.Page
	Preview(Draft[O]) game.Preview
}

// A Draft is one seat's orders, by unit.
type Draft[O any] map[game.UnitID]O

// Order encodes the draft.
func (d Draft[O]) Order() game.Order {
	order, _ := json.Marshal(d) // plain data, which always marshals
	return order
}

// Of makes a game.Staff of an officer.
func Of[O any](officer Officer[O]) game.Staff { return staff[O]{officer} }

type staff[O any] struct{ officer Officer[O] }

func (s staff[O]) Draft() game.Order  { return s.gather(s.officer.Draft) }
func (s staff[O]) Advice() game.Order { return s.gather(s.officer.Advice) }

func (s staff[O]) gather(orders func(game.UnitID) O) game.Order {
	d := Draft[O]{}
	for _, id := range s.officer.Units() {
		d[id] = orders(id)
	}
	return d.Order()
}

// read decodes a draft and checks all of it, and that the seat commands any other units named.
func read[O any](officer Officer[O], order game.Order, named ...game.UnitID) (d Draft[O], err error) {
	if err := json.Unmarshal(order, &d); err != nil {
		return nil, fmt.Errorf("reading a draft: %w", err)
	}
	units := officer.Units()
	for id := range d {
		named = append(named, id)
	}
	for _, id := range named {
		if !slices.Contains(units, id) {
			return nil, game.Refuse("You cannot give orders to %s. You command %s.", game.Quote(string(id)), words.Join(units))
		}
	}
	for _, id := range units {
		o, ok := d[id]
		if !ok {
			return nil, game.Refuse("%s has no orders.", id)
		}
		if d[id], err = officer.Accept(id, o); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (s staff[O]) Amend(order game.Order, said game.Instruction) (game.Order, error) {
	d, err := read(s.officer, order, said.Unit)
	if err != nil {
		return nil, err
	}
	if d[said.Unit], err = s.officer.Amend(d[said.Unit], said); err != nil {
		return nil, err
	}
	return d.Order(), nil
}

func (s staff[O]) Preview(order game.Order) (game.Preview, error) {
	d, err := read(s.officer, order)
	if err != nil {
		return game.Preview{}, err
	}
	return s.officer.Preview(d), nil
}

func (s staff[O]) Form(order game.Order, id game.UnitID) ([]game.Page, error) {
	d, err := read(s.officer, order, id)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(s.officer.Pages(id, d[id]), func(p game.Page) bool { return len(p.Fields) == 0 }), nil
}

// Suggest puts first how the text reads as it stands, or why it does not. The rest complete its last clause.
func (s staff[O]) Suggest(order game.Order, said game.Instruction) (suggestions []game.Suggestion) {
	d, err := read(s.officer, order, said.Unit)
	if err != nil {
		return nil
	}
	try := func(text string) (game.Suggestion, bool) {
		o, err := s.officer.Amend(d[said.Unit], game.Instruction{Unit: said.Unit, Topic: said.Topic, Text: text})
		if err != nil {
			return game.Suggestion{Text: text, Reading: err.Error()}, false
		}
		return game.Suggestion{Text: text, Reading: s.officer.Describe(said.Unit, o, said.Topic)}, true
	}
	typed := strings.TrimSpace(said.Text)
	done, last := "", typed
	if at := strings.LastIndex(typed, ","); at >= 0 {
		done, last = typed[:at]+", ", typed[at+1:]
	}
	for _, clause := range s.officer.Vocabulary(said.Unit, said.Topic) {
		if strings.HasPrefix(game.Fold(clause), game.Fold(last)) && game.Fold(clause) != game.Fold(last) {
			if suggestion, ok := try(done + clause); ok {
				suggestions = append(suggestions, suggestion)
			}
		}
	}
	if own, ok := try(typed); typed != "" && (ok || len(suggestions) == 0) {
		suggestions = slices.Insert(suggestions, 0, own)
	}
	return suggestions
}

// Aimed repeats each clause that says "nearest" for the first few enemies, by name.
func Aimed(clauses []string, enemies []game.UnitID) (aimed []string) {
	for _, clause := range clauses {
		if !strings.Contains(clause, "nearest") {
			aimed = append(aimed, clause)
			continue
		}
		for _, id := range enemies[:min(len(enemies), 3)] {
			aimed = append(aimed, strings.Replace(clause, "nearest", string(id), 1))
		}
	}
	return aimed
}
