package sublight

import (
	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

const errErratic = game.Refusal("Erratic maneuvers are not allowed in this game (Q2.5).")

func (r *reader) moveClauses() func() (bool, error) {
	course := &sfb.CourseReader{
		Reader: &r.Reader, Course: &r.o.Course, Impulse: r.p.Impulse, Impulses: impulses, Unit: r.unit, Claim: func() { r.o.Own.Claim(courseSubject) },
	}
	return func() (bool, error) {
		switch {
		case r.Take("separate|separate boom|separate the boom"):
			r.o.Separate = true
			return true, nil
		case r.Take("no separation|keep boom"):
			r.o.Separate = false
			return true, nil
		case r.Take("em|erratic"):
			return true, errErratic
		}
		was := r.o.Course.Goal
		understood, err := course.Clause()
		if g := &r.o.Course.Goal; g.Kind == sfb.AttackRuns { // no weapon here takes turns to arm
			g.Kind = sfb.CloseOn
		} else if g.Kind == sfb.GoTo && *g != was {
			g.Hex = r.nearest(g.Hex)
		}
		return understood, err
	}
}

// nearest is the hex that a number means. Numbers repeat on a floating map.
func (r *reader) nearest(h hex.Hex) hex.Hex {
	if !r.p.Rules.has(optionFloating) {
		return h
	}
	here := r.u.Helm.Hex
	near := func(printed, from int) int { return from + ((printed-from)%100+150)%100 - 50 }
	return hex.Hex{Col: near(h.Col, here.Col), Row: near(h.Row, here.Row)}
}
