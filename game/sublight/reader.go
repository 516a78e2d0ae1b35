package sublight

import (
	"fmt"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/words"
)

// A reader reads a typed instruction into one unit's orders.
type reader struct {
	words.Reader
	p *position
	u *unit
	o *orders
}

// A term is a value and the phrases that name it. It is a local type so that vet allows unkeyed lists of them.
type term[T any] words.Term[T]

func choose[T any](r *reader, terms []term[T]) (T, bool) { return words.Choose[T](&r.Reader, terms) }

// parse reads an instruction into o, clause by clause.
func (p *position) parse(u *unit, o *orders, said game.Instruction) error {
	if examples[said.Topic] == nil {
		return fmt.Errorf("no orders have the topic %q", said.Topic)
	}
	r := &reader{p: p, u: u, o: o}
	var next func() (bool, error)
	return r.Clauses(said, examples[said.Topic], func() (bool, error) {
		if next == nil { // not sooner, because a topic may look over the words first
			next = r.clauses(said.Topic)
		}
		if r.Take("auto|captain|default|reset") {
			r.handBack(said.Topic)
			return true, nil
		}
		return next()
	})
}

// over is a second reader, for trying words without consuming them.
func (r *reader) over(some []string) *reader {
	trial := *r
	trial.Words = some
	return &trial
}

// clauses returns a function that reads the next clause of a topic, and reports whether it understood it.
func (r *reader) clauses(topic game.Topic) func() (bool, error) {
	switch topic {
	case game.PowerOrders:
		return r.powerClauses()
	case game.MoveOrders:
		return r.moveClauses()
	case game.FireOrders:
		return r.fireClauses()
	}
	return r.standingClause
}

// handBack returns a whole topic to the captain.
func (r *reader) handBack(topic game.Topic) {
	r.o.Own.Release(subjects[topic]...)
	switch topic {
	case game.PowerOrders:
		r.o.Power = allocation{Rotation: r.u.Rotation}
		r.p.advisePower(r.u, r.o)
	case game.StandingOrders:
		r.o.Standing = r.u.defaultStanding()
	case game.MoveOrders:
		r.o.Course, r.o.Separate = sfb.Course{}, false
		fallthrough
	default:
		r.p.fillIn(r.u, r.o, subjects[topic])
	}
}
