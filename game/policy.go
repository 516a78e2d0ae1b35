package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// A Policy answers a prompt in a person's place, knowing only what they would know.
type Policy interface {
	Decide(Prompt) (Order, error)
}

// Captain is the computer opponent. It commits the draft that a person in its seat would be offered.
type Captain struct{}

// Decide returns the staff's draft.
func (Captain) Decide(p Prompt) (Order, error) { return p.Staff.Draft(), nil }

// Random taps every field of every page at random, and so tests that each tap on offer is legal.
type Random struct{ Rand *rand.Rand }

// Decide returns the draft that its taps leave.
func (r Random) Decide(p Prompt) (draft Order, err error) {
	draft = p.Staff.Draft()
	for _, unit := range p.Units {
		if draft, err = r.fill(p.Staff, draft, unit); err != nil {
			return nil, err
		}
	}
	return draft, nil
}

func (r Random) fill(staff Staff, draft Order, unit UnitID) (Order, error) {
	pages, err := staff.Form(draft, unit)
	// Each tap changes the form, so it is fetched again and walked by position.
	for page := 0; page < len(pages); page++ {
		for field := 0; page < len(pages) && field < len(pages[page].Fields); field++ {
			taps := slices.DeleteFunc(pages[page].Fields[field].Taps, func(t Tap) bool { return t.Disabled })
			if len(taps) == 0 {
				continue
			}
			said := Instruction{Unit: unit, Topic: pages[page].Topic, Text: taps[r.Rand.IntN(len(taps))].Text}
			if draft, err = staff.Amend(draft, said); err != nil {
				return nil, fmt.Errorf("the form offered %+v: %w", said, err)
			}
			pages, err = staff.Form(draft, unit)
		}
	}
	return draft, err
}

// Answer has a policy answer the prompt in a seat's view, and checks the battle afterwards.
func Answer(b Battle, env *Env, v View, p Policy) error {
	if v.Prompt == nil {
		return fmt.Errorf("seat %d has no prompt to answer", v.Viewer)
	}
	order, err := p.Decide(*v.Prompt)
	if err == nil {
		err = b.Apply(env, Seat(v.Viewer), order)
	}
	if err != nil {
		// Not wrapped: a refusal of a policy's order is our fault, and no player's.
		return fmt.Errorf("%v, seat %d: %s", v.Board.Clock, v.Viewer, err.Error())
	}
	return b.Check()
}
