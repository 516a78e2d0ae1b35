package game

import (
	"fmt"
	"math/rand/v2"
)

// A Policy answers a prompt in a person's place, knowing only what they would know.
type Policy interface {
	Decide(Prompt) (Order, error)
}

// Captain is the computer opponent. It plays as a person would who accepted every draft.
type Captain struct{}

// Decide returns the staff's advice.
func (Captain) Decide(p Prompt) (Order, error) { return p.Staff.Advice(), nil }

// Random makes one tap at random in every field of every page.
type Random struct{ Rand *rand.Rand }

// Decide returns the draft that its taps leave.
func (r Random) Decide(p Prompt) (Order, error) {
	draft := p.Staff.Draft()
	for _, unit := range p.Units {
		pages, err := p.Staff.Form(draft, unit)
		if err != nil {
			return nil, err
		}
		for _, page := range pages {
			for _, field := range page.Fields {
				tap := field.Taps[r.Rand.IntN(len(field.Taps))]
				// An earlier tap may have ruled this one out.
				if amended, err := p.Staff.Amend(draft, Instruction{unit, page.Topic, tap.Text}); err == nil {
					draft = amended
				}
			}
		}
	}
	return draft, nil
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
