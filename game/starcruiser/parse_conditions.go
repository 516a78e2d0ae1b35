package starcruiser

import (
	"cmp"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

var (
	preyWords = []term[prey]{
		{"ships|ship|any ship|" + nearest, ships}, {"missiles|missile|remotes|remote objects|drones", missiles},
		{"anything|any|any target|all|will", anything},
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

// conditions reads what to fire at, and when.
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
	if r.Take("evenly"); r.Take("between|among") {
		return r.splitBetween(v)
	}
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

// splitBetween reads `split between N1 and N2` as even shares.
func (r *reader) splitBetween(v *volley) error {
	for more := true; more; more = r.Take("and|,|&") && r.atTarget() {
		target, err := r.enemy()
		if target == "" {
			return cmp.Or(err, game.Refuse("Name the targets, as in `split between N1 and N2`."))
		}
		v.Split = append(v.Split, share{Target: target})
	}
	strikes := 1
	for _, m := range r.u.class.Mounts {
		strikes = max(strikes, m.Strikes)
	}
	for n := range v.Split {
		v.Split[n].Strikes = max(1, (strikes+len(v.Split)-1-n)/len(v.Split))
	}
	v.Target = v.Split[0].Target
	return nil
}
