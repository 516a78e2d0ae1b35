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
func (r Random) Decide(p Prompt) (Order, error) {
	draft := p.Staff.Draft()
	for _, unit := range p.Units {
		for slot := range MostPages * MostFields {
			var err error
			if draft, err = r.tap(p.Staff, draft, unit, slot/MostFields, slot%MostFields); err != nil {
				return nil, err
			}
		}
	}
	return draft, nil
}

func (r Random) tap(staff Staff, draft Order, unit UnitID, page, field int) (Order, error) {
	pages, err := staff.Form(draft, unit)
	if err != nil || page >= len(pages) || field >= len(pages[page].Fields) {
		return draft, err
	}
	taps := slices.DeleteFunc(pages[page].Fields[field].Taps, func(t Tap) bool { return t.Disabled })
	if len(taps) == 0 {
		return draft, nil
	}
	said := Instruction{Unit: unit, Topic: pages[page].Topic, Text: taps[r.Rand.IntN(len(taps))].Text}
	if draft, err = staff.Amend(draft, said); err != nil {
		return nil, fmt.Errorf("the form offered %+v: %w", said, err)
	}
	return draft, nil
}
