package starcruiser

import (
	"cmp"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

var (
	armWords = []term[[]arm]{
		{"beams|beam|lasers|laser|guns|gun", []arm{beams}}, {"submunitions|submunition|subs|sub", []arm{submunitions}},
		{"detonate|detonation|warhead", []arm{warhead}}, {"all|everything|all weapons|fire|weapons", arms},
	}
	preyWords = []term[prey]{
		{"ships|ship|any ship|nearest|nearest ship", ships}, {"missiles|missile|remotes|remote objects|drones", missiles},
		{"anything|any|any target|all", anything},
	}
	triggerWords = []term[trigger]{
		{"best|best range|the best range|closest|closest approach", bestRange},
		{"within 1|range 1|range <= 1|adjacent|in range", withinOne},
		{"within 0|range 0|range <= 0|same hex|in the same hex|in same hex|point blank", sameHex},
		{"fired on|fired at|in reply", firedOn}, {"the move ends|move ends|it stops|stopped", moveEnds},
		{"the range opens|range opens", opening}, {"now", now},
	}
	phaseWords = []term[phase]{
		{"in my move|in our move|on my move", ownMove}, {"in their move|on their move|in reaction", theirMove}, {"in either move", eitherMove},
	}
)

// fireClauses reads fire orders. The first for a weapon replaces its old ones, unless it starts with `also`.
func (r *reader) fireClauses() func() (bool, error) {
	var replaced []subject
	replace := func(s subject, also bool) bool {
		fresh := !also && !slices.Contains(replaced, s)
		replaced = append(replaced, s)
		r.o.Own.Claim(s)
		return fresh
	}
	return func() (bool, error) {
		also := r.Take("also|then")
		switch {
		case r.Take("hold launches|no launches|no launch|launch nothing"):
			replace(launchSubject, false)
			r.o.Launches = nil
			return true, nil
		case r.Take("launch"):
			if replace(launchSubject, also) {
				r.o.Launches = nil
			}
			return r.launch()
		case r.Take("hold|no|cease|do not|dont"):
			return r.holdFire()
		case r.Take("target"):
			return true, r.retarget()
		}
		volleys, understood, err := r.volleys()
		if volleys == nil && err == nil && !understood {
			return r.changeConditions()
		}
		for _, v := range volleys {
			if replace(v.Arm.subject(), also) {
				r.o.setVolleys(v.Arm)
			}
			r.o.Fire = append(r.o.Fire, v)
		}
		return understood, err
	}
}

// weapons reads a weapon's name. `all` is whatever the vessel has.
func (r *reader) weapons() (named []arm, err error) {
	named, _ = words.Choose(&r.Reader, armWords)
	has := filter(named, r.u.class.carries)
	if len(named) > 0 && len(has) == 0 {
		return nil, game.Refuse("%s has no %s.", r.u, map[bool]string{true: "weapons", false: string(named[0])}[len(named) > 1])
	}
	return has, nil
}

func (r *reader) holdFire() (bool, error) {
	held, err := r.weapons()
	for _, a := range held {
		r.o.setVolleys(a)
		r.o.Own.Claim(a.subject())
	}
	return held != nil, err
}

// volleys reads weapons, a target and conditions. It gives nothing if the clause names no weapon.
func (r *reader) volleys() (all []volley, understood bool, err error) {
	var v volley
	var named []arm
	if r.Take("mounts|mount") {
		for ; r.AtNumber(); r.Take("and|&|+") {
			n, _ := r.Number()
			v.Mounts = append(v.Mounts, n)
		}
		mounts := r.u.partsOf(weaponMount)
		if len(v.Mounts) == 0 || v.Mounts[0] < 1 || v.Mounts[0] > len(mounts) {
			return nil, true, game.Refuse("%s has %s, numbered as `/ship` shows.", r.u, words.Plural(len(mounts), "mount"))
		}
		named = []arm{r.u.part(mounts[v.Mounts[0]-1]).weapon.arm()}
	} else {
		count, counted := r.Number()
		if named, err = r.weapons(); named == nil || counted && count == 0 {
			return nil, false, err
		}
		v.Count = count
	}
	v.Prey = ships
	if err := r.conditions(&v); err != nil {
		return nil, true, err
	}
	for _, v.Arm = range named {
		all = append(all, v)
		all[len(all)-1].When = cmp.Or(v.When, usualFire(v.Arm)[0].When)
	}
	return all, true, nil
}

func (r *reader) conditions(v *volley) (err error) {
	for err == nil && !r.AtPause() {
		start := r.Reader
		led := r.Take("at|on|against|when|if")
		if when, ok := words.Choose(&r.Reader, triggerWords); ok {
			v.When = when
		} else if prey, ok := words.Choose(&r.Reader, preyWords); ok {
			v.Prey, v.Target = prey, ""
		} else if r.Take("within|range|range <=") {
			return game.Refuse("Weapons reach only their own hex and the next. Say `within 1` or `in the same hex`.")
		} else if during, ok := words.Choose(&start, phaseWords); ok {
			v.During, r.Reader = during, start
		} else if !led && r.Take("from") {
			h, err := r.hex()
			if v.From = &h; err != nil {
				return err
			}
		} else if !led && r.Take("split") {
			err = r.split(v)
		} else if target, err := r.enemy(); target != "" {
			v.Target = target
		} else {
			r.Reader = start
			return err
		}
	}
	return err
}

// split reads `split`, or `split 5 at N1 and 3 at N2`.
func (r *reader) split(v *volley) error {
	r.Take("evenly")
	for v.Split = nil; r.AtNumber(); {
		strikes, _ := r.Number()
		r.Take("at|on|to")
		target, err := r.enemy()
		if target == "" || strikes == 0 {
			return cmp.Or(err, game.Refuse("Give each share a number and a target, as in `split 5 at N1 and 3 at N2`."))
		}
		v.Split = append(v.Split, share{target, strikes})
		if next := r.Reader; next.Take("and|,") && next.AtNumber() {
			r.Reader = next
		}
	}
	if v.Spread = v.Split == nil; !v.Spread {
		v.Target = v.Split[0].Target
	}
	return nil
}

// changeConditions applies a clause that names no weapon to all the fire orders that it can.
func (r *reader) changeConditions() (bool, error) {
	start, before := r.Reader, len(r.Words)
	if len(r.o.Fire) == 0 {
		if err := r.conditions(&volley{}); err != nil || len(r.Words) == before {
			return false, err
		}
		return true, game.Refuse("%s is holding its fire. Name the weapons too, as in `beams at ships within 1`.", r.u)
	}
	var changed []volley
	for _, v := range r.o.Fire {
		r.Reader = start
		if err := r.conditions(&v); err != nil {
			return true, err
		}
		if !slices.ContainsFunc(changed, func(other volley) bool { return other.String() == v.String() }) {
			changed = append(changed, v)
		}
		r.o.Own.Claim(v.Arm.subject())
	}
	r.o.Fire = changed
	return len(r.Words) < before, nil
}
