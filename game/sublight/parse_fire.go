package sublight

import (
	"cmp"
	"slices"

	"hexfleet/game"
)

var arms = []term[arm]{
	{"lasers|laser", lasers},
	{"missiles|missile|atomic missiles|atomic missile|drones|drone", missiles},
	{"fighters|fighter", fighters},
	{"shuttles|shuttle|laser shuttle|laser shuttles", laserShuttle},
	{"suicide|suicide shuttle|suicide shuttles", suicideShuttle},
	{"weasel|wild weasel|ww", wildWeasel},
	{"scatter|scatter pack|scatter packs|sp", scatterPack},
	{"research|research shuttle|research shuttles", researchShuttle},
}

// singular are the words that mean one when no number is given.
const singular = "laser|missile|atomic missile|drone|fighter|shuttle|laser shuttle|suicide shuttle|research shuttle"

// fireClauses reads fire orders. The first for each weapon replaces that weapon's old ones, unless it begins with "also".
func (r *reader) fireClauses() func() (bool, error) {
	var replaced []subject
	clauses := 0
	return func() (bool, error) {
		clauses++
		switch {
		case r.take("also"):
			replaced = subjects[game.FireOrders]
			return r.more(), nil
		case r.take("hold|no|cease"):
			return r.hold(), nil
		case r.take("target"):
			err := r.retarget()
			return r.atPause(), err
		case r.take("phaser|phasers|photon|photons|disruptor|disruptors|plasma|torpedo|torpedoes|probe"):
			return true, game.Refuse("Sub-light ships have no such weapon (Q4.1). They have `lasers` and `missiles`.")
		}
		volleys, err := r.volleys(clauses == 1)
		for _, v := range volleys {
			if s := v.Arm.subject(); !slices.Contains(replaced, s) {
				replaced = append(replaced, s)
				r.o.setVolleys(s)
			}
			r.o.claim(v.Arm.subject())
			r.o.Fire = append(r.o.Fire, v)
		}
		return len(volleys) > 0, err
	}
}

// hold reads a list of weapons to keep silent. Nothing may follow: `no missiles at D6` must not become an order to fire.
func (r *reader) hold() bool {
	r.take("all|the|your")
	var held []subject
	for {
		if a, ok := choose(r, arms); ok {
			held = append(held, a.subject())
		} else if r.take("launches") {
			held = append(held, craftSubject)
		} else {
			break
		}
		if !r.take("and|or|&|+") {
			break
		}
	}
	if r.take("fire|everything|weapons"); held == nil {
		held = subjects[game.FireOrders]
	}
	for _, s := range held {
		r.o.setVolleys(s)
		r.o.claim(s)
	}
	return r.atPause()
}

func (r *reader) retarget() error {
	target, err := r.unit()
	aimed := slices.Concat(r.o.volleys(laserSubject), r.o.volleys(missileSubject))
	if err == nil && len(aimed) == 0 {
		return game.Refuse("%s is holding its fire. Say what to fire, as in `lasers at %s`.", r.u, cmp.Or(target, "nearest"))
	}
	for _, v := range aimed {
		v.Target = target
		r.o.claim(v.Arm.subject())
	}
	return err
}

// volleys reads one clause: which weapons, at what, and when. With no weapon named, it means lasers and missiles.
// Only the first clause or one with a verb may leave them out, so that a stray condition never fires anything.
func (r *reader) volleys(opening bool) ([]volley, error) {
	opening = r.take("launch|fire|shoot|send") || opening
	all := r.take("all|everything|all weapons|weapons")
	var volleys []volley
	for {
		v, ok, err := r.weapons()
		if err != nil {
			return nil, err
		}
		if ok {
			volleys = append(volleys, v)
		}
		if !ok || !r.take("and|&|+|,") {
			break
		}
	}
	var when volley
	before := len(r.words)
	if err := r.conditions(&when); err != nil {
		return nil, err
	}
	if len(volleys) == 0 && (all || opening && len(r.words) < before) {
		volleys = []volley{{Arm: lasers}, {Arm: missiles}}
		volleys = slices.DeleteFunc(volleys, func(v volley) bool { return r.u.mounts(v.Arm) == 0 })
	}
	for i, v := range volleys {
		volleys[i] = when
		volleys[i].Arm, volleys[i].Count, volleys[i].Spare = v.Arm, v.Count, v.Spare
		if v.Arm == scatterPack {
			volleys[i].OpensAt = cmp.Or(when.OpensAt, scatterOpensAt)
		} else if when.OpensAt > 0 {
			return nil, game.Refuse("Only a scatter-pack opens at a range (QR1.11). For other weapons, say `within %d`.", when.OpensAt)
		}
	}
	return volleys, nil
}

func (r *reader) weapons() (v volley, ok bool, err error) {
	start := r.words
	count, counted := r.number()
	r.take("x")
	v.Spare = r.take("spare")
	one := r.take("a|an")
	afterSingular := len(r.words) - r.longest(singular)
	if v.Arm, ok = choose(r, arms); !ok {
		r.words = start
		return v, false, nil
	}
	if v.Count = count; !counted && (one || len(r.words) == afterSingular) {
		v.Count = 1
	}
	switch most := r.u.mounts(v.Arm); {
	case counted && count == 0:
		err = game.Refuse("To fire none, say `hold %s`.", v.Arm)
	case v.Arm == lasers && count > most:
		err = game.Refuse("%s has %s, and each fires once a turn (Q3.1).", r.u, plural(most, "laser"))
	case v.Arm == missiles && count > most:
		err = game.Refuse("%s has %s, and each fires one missile a turn (Q3.21).", r.u, plural(most, "launcher"))
	}
	return v, true, err
}

type condition func(*reader, *volley) error

var conditions = []term[condition]{
	{"range <=|range is <=|range at most|range|at range|within|within range|inside|<=", func(r *reader, v *volley) error { return r.within(v, 0) }},
	{"range <|range under|range below|<", func(r *reader, v *volley) error { return r.within(v, 1) }},
	{"range >|range over", func(*reader, *volley) error {
		return game.Refuse("A range condition sets a greatest range, as in `when range <= 4`. For a parting shot, say `when range opens`.")
	}},
	{"range opens|range is opening|opening", func(_ *reader, v *volley) error { v.Opening = true; return nil }},
	{"shield down|shield is down|shields down|shields are down|unshielded", func(_ *reader, v *volley) error { v.Exposed = true; return nil }},
	{"now|immediately|asap", func(_ *reader, v *volley) error { v.Now = true; return nil }},
	{"impulse|on impulse|from impulse|at impulse", (*reader).fromImpulse},
	{"open at|opening at|opens at|open at range|opening at range", func(r *reader, v *volley) (err error) {
		if v.OpensAt, err = r.need("scatter-pack at D6 opening at 3"); err == nil && v.OpensAt == 0 {
			err = game.Refuse("A scatter-pack opens at range 1 or more.")
		}
		return err
	}},
	{"at|on|against|vs", func(r *reader, v *volley) (err error) {
		if v.Target != "" {
			return game.Refuse("One order has one target. Share the weapons out, as in `2 lasers at %s, lasers at nearest`.", v.Target)
		}
		v.Target, err = r.unit()
		return err
	}},
}

func (r *reader) conditions(v *volley) error {
	for {
		start := r.words
		r.take(",|and")
		r.take("when|if|once")
		r.take("the|its")
		read, ok := choose(r, conditions)
		if !ok {
			r.words = start
			return nil
		}
		if err := read(r, v); err != nil {
			return err
		}
	}
}

func (r *reader) within(v *volley, less int) error {
	hexes, err := r.need("when range <= 4")
	r.take("hexes|hex")
	r.take("or less")
	v.Within = new(max(0, hexes-less))
	return err
}

func (r *reader) fromImpulse(v *volley) (err error) {
	if v.From, err = r.need("on impulse 4"); err == nil && v.From == 0 {
		err = game.Refuse("Impulses are numbered 1 to %d (Q2.1).", impulses)
	}
	return err
}
