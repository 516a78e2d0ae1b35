package sublight

import (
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
const singular = "laser|missile|fighter|shuttle|laser shuttle|suicide shuttle|research shuttle|a"

// fireClauses reads fire orders. The first for each weapon replaces that weapon's old ones, unless it begins with "also".
func (r *reader) fireClauses() func() (bool, error) {
	var replaced []subject
	return func() (bool, error) {
		switch {
		case r.take("also"):
			replaced = subjects[game.FireOrders]
			return r.more(), nil
		case r.take("hold|no|cease"):
			r.hold()
			return true, nil
		case r.take("target"):
			return true, r.retarget()
		case r.take("phaser|phasers|photon|photons|disruptor|disruptors|plasma|torpedo|torpedoes|probe"):
			return true, game.Refuse("Sub-light ships have no such weapon (Q4.1). They have `lasers` and `missiles`.")
		}
		volleys, err := r.volleys()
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

func (r *reader) hold() {
	held := subjects[game.FireOrders]
	if a, ok := choose(r, arms); ok {
		held = []subject{a.subject()}
	} else if r.take("launches") {
		held = []subject{craftSubject}
	}
	r.take("fire|all|everything")
	for _, s := range held {
		r.o.setVolleys(s)
		r.o.claim(s)
	}
}

func (r *reader) retarget() error {
	target, err := r.unit()
	for _, s := range []subject{laserSubject, missileSubject} {
		for _, v := range r.o.volleys(s) {
			v.Target = target
			r.o.claim(s)
		}
	}
	return err
}

// volleys reads one clause: which weapons, at what, and when. With no weapon named, it means lasers and missiles.
func (r *reader) volleys() ([]volley, error) {
	r.take("launch|fire|shoot|send")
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
		if !ok || !r.take("and|&|+") {
			break
		}
	}
	var when volley
	before := len(r.words)
	if err := r.conditions(&when); err != nil {
		return nil, err
	}
	if len(volleys) == 0 && (all || len(r.words) < before) {
		volleys = []volley{{Arm: lasers}, {Arm: missiles}}
		volleys = slices.DeleteFunc(volleys, func(v volley) bool { return r.u.mounts(v.Arm) == 0 })
	}
	for i, v := range volleys {
		volleys[i] = when
		volleys[i].Arm, volleys[i].Count, volleys[i].Spare = v.Arm, v.Count, v.Spare
		if v.Arm == scatterPack && when.OpensAt == 0 {
			volleys[i].OpensAt = scatterOpensAt
		}
	}
	return volleys, nil
}

func (r *reader) weapons() (v volley, ok bool, err error) {
	start := r.words
	count, counted := r.number()
	r.take("x")
	v.Spare = r.take("spare")
	one := r.longest(singular) > 0
	r.take("a")
	if v.Arm, ok = choose(r, arms); !ok {
		r.words = start
		return v, false, nil
	}
	if v.Count = count; !counted && one {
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
		v.OpensAt, err = r.need("scatter-pack at D6 opening at 3")
		return err
	}},
	{"at|on|against|vs", func(r *reader, v *volley) (err error) {
		v.Target, err = r.unit()
		return err
	}},
}

func (r *reader) conditions(v *volley) error {
	for {
		start := r.words
		r.take("when|if|once|and|and when|and if|, when|, if")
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
	v.Within = within(max(0, hexes-less))
	return err
}

func (r *reader) fromImpulse(v *volley) (err error) {
	v.From, err = r.need("on impulse 4")
	return err
}
