package sublight

import (
	"hexfleet/game"
	"hexfleet/game/internal/sfb"
)

var errLeastRange = game.Refusal("A range condition sets a greatest range, as in `when range <= 4`. For a parting shot, say `when range opens`.")

type condition func(*reader, *volley) error

var conditions = []term[condition]{
	{"range <=|range is <=|range at most|range|at range|within|within range|inside|<=", func(r *reader, v *volley) error { return r.within(v, 0) }},
	{"range <|range under|range below|<", func(r *reader, v *volley) error { return r.within(v, 1) }},
	{"range >|range over", func(*reader, *volley) error { return errLeastRange }},
	{"range opens|range is opening|opening", func(_ *reader, v *volley) error { v.Opening = true; return nil }},
	{"shield down|shield is down|shields down|shields are down|unshielded", func(_ *reader, v *volley) error { v.Exposed = true; return nil }},
	{"now|immediately|asap", func(_ *reader, v *volley) error { v.Now = true; return nil }},
	{"impulse|on impulse|from impulse|at impulse", (*reader).fromImpulse},
	{"after impulse", func(r *reader, v *volley) error {
		err := r.fromImpulse(v)
		v.From++
		return err
	}},
	{"open at|opening at|opens at|open at range|opening at range", func(r *reader, v *volley) (err error) {
		if v.OpensAt, err = r.Need("scatter-pack at D6 opening at 3"); err == nil && v.OpensAt == 0 {
			err = game.Refuse("A scatter-pack opens at range 1 or more.")
		}
		return err
	}},
	{"at|on|against|vs", func(r *reader, v *volley) (err error) {
		if !r.AtPause() && sfb.AtHex(&r.Reader) {
			return game.Refuse("Fire at a unit, not at a hex. The map gives each its id.")
		}
		if r.AtNumber() {
			return r.within(v, 0)
		}
		if v.Target != "" {
			return game.Refuse("One order has one target. Share the weapons out, as in `2 lasers at %s, lasers at nearest`.", v.Target)
		}
		v.Target, err = r.unit()
		return err
	}},
}

func (r *reader) conditions(v *volley) error {
	for {
		start := r.Words
		r.Take(",|and")
		r.Take("when|if|once")
		r.Take("the|its")
		read, ok := choose(r, conditions)
		if !ok {
			r.Words = start
			return nil
		}
		if err := read(r, v); err != nil {
			return err
		}
	}
}

func (r *reader) within(v *volley, less int) error {
	hexes, err := r.Need("when range <= 4")
	r.Take("hexes|hex")
	if r.Take("or less"); r.Take("or more") {
		return errLeastRange
	}
	v.Within = new(max(0, hexes-less))
	return err
}

func (r *reader) fromImpulse(v *volley) (err error) {
	if v.From, err = r.Need("on impulse 4"); err == nil && v.From == 0 {
		err = game.Refuse("Impulses are numbered 1 to %d (Q2.1).", impulses)
	}
	return err
}
