package sublight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
)

// describe states one topic of a unit's orders, which is also how a typed order is read back.
func (p *position) describe(u *unit, o orders, topic game.Topic) string {
	switch topic {
	case game.PowerOrders:
		return p.describePower(u, o.Power)
	case game.MoveOrders:
		return describeCourse(u, o)
	case game.FireOrders:
		return describeFire(o)
	}
	return describeStanding(u, o.Standing)
}

func (p *position) describePower(u *unit, a allocation) string {
	var ph phrases
	ph.add(!u.is(baseKind), "%s", speedWords(a.Speed, a.Reverse))
	if u.isCraft() {
		return ph.String()
	}
	ph.add(u.is(baseKind), "rotation %d", a.Rotation)
	ph.add(a.HETs > 0, "%s", plural(a.HETs, "HET"))
	ph.add(a.TACs > 0, "%s", plural(a.TACs, "TAC"))
	ph.add(a.Lasers > 0, "charge %s", plural(a.Lasers, "laser"))
	ph.add(a.Shields, "shields")
	ph.add(a.Repair, "repair")
	ph.add(a.ECM > 0, "ECM %d", a.ECM)
	ph.add(a.ECCM > 0, "ECCM %d", a.ECCM)
	for _, m := range []mission{suicide, weasel, scatter} {
		n := count(a.Prepare, func(prepared mission) bool { return prepared == m })
		ph.add(n == 1, "arm %s", m)
		ph.add(n > 1, "arm %s", plural(n, string(m)))
	}
	ph.add(a.Reload > 0, "reload %s", plural(a.Reload, "rack"))
	for _, words := range reinforcementWords(a.General, a.Specific) {
		ph.add(true, "reinforce %s", words)
	}
	extra := p.surplus(u, a)
	spare := reinforcementWords(extra.general, extra.specific)
	ph.add(extra.recharge > 0, "%v to batteries", extra.recharge)
	ph.add(len(spare) > 0, "the rest reinforces %s", list(spare))
	ph.add(extra.recharge < 0, "using %v from batteries", -extra.recharge)
	ph.add(extra.unused >= sfb.Point, "%v unused", extra.unused)
	return ph.String()
}

func reinforcementWords(general int, specific [6]int) (words phrases) {
	words.add(general > 0, "all shields by %d", general)
	for i, points := range specific {
		words.add(points > 0, "#%d by %d", i+1, points)
	}
	return words
}

func describeCourse(u *unit, o orders) string {
	var ph phrases
	for plot := o.Course.Plot; len(plot) > 0; {
		l, run := plot[0], 1
		for l.Move == sfb.Ahead && run < len(plot) && plot[run] == l {
			run++
		}
		ph.add(run > 1, "ahead %d", run)
		ph.add(run == 1, "%v", l)
		plot = plot[run:]
	}
	then := ""
	if len(ph) > 0 {
		then = "then "
	}
	ph.add(true, "%s%s", then, o.Course.Goal.describe(u))
	ph.add(o.Separate, "and **separate the boom**")
	return ph.String()
}

func (l leg) String() string {
	switch {
	case l.Pivot == "":
		return string(l.Move)
	case l.Impulse > 0:
		return fmt.Sprintf("%s to face %v on impulse %d", l.Pivot, l.Face, l.Impulse)
	}
	return fmt.Sprintf("%s to face %v", l.Pivot, l.Face)
}

func targetName(id game.UnitID) string { return cmp.Or(string(id), "the nearest enemy") }

func (g goal) describe(u *unit) string {
	target := targetName(g.Target)
	switch g.Kind {
	case closeOn:
		return "close on " + target
	case keepRange:
		return fmt.Sprintf("keep range %d from %s", g.Range, target)
	case evade:
		return "evade " + target
	case showShield:
		return fmt.Sprintf("keep shield #%d toward %s", g.Shield, target)
	case goTo:
		return fmt.Sprint("go to ", g.Hex)
	case withdraw:
		return "withdraw from the battle"
	case land:
		return "land on " + string(u.Mother)
	}
	return "hold course"
}

// describeFire names the weapons and target once for orders that differ only in their conditions.
func describeFire(o orders) string {
	var all []string
	last := ""
	for _, s := range subjects[game.FireOrders] {
		for _, v := range o.volleys(s) {
			if what, when := v.what(), v.when(); what == last && v.Count == 0 {
				all[len(all)-1] += ", or " + cmp.Or(when, "at any range")
			} else {
				all, last = append(all, strings.TrimSpace(what+" "+when)), what
			}
		}
	}
	return cmp.Or(strings.Join(all, "; "), "hold fire")
}

func (v volley) what() string {
	var ph phrases
	name := string(v.Arm)
	if v.Count == 1 {
		name = strings.TrimSuffix(name, "s")
	}
	ph.add(v.Arm.subject() == craftSubject, "launch")
	ph.add(v.Count > 0, "%d", v.Count)
	ph.add(v.Count == 0 && v.Arm != wildWeasel && !strings.HasSuffix(name, "s"), "every")
	ph.add(v.Spare, "spare")
	ph.add(true, "%s", name)
	ph.add(v.Arm != wildWeasel && v.Arm != researchShuttle, "at %s", targetName(v.Target))
	return strings.Join(ph, " ")
}

func (v volley) when() string {
	var ph phrases
	ph.add(v.Now, "now")
	if v.Within != nil {
		ph.add(v.Arm == wildWeasel, "when a missile is")
		ph.add(true, "within %d", *v.Within)
	}
	ph.add(v.Opening, "when the range opens")
	ph.add(v.Exposed, "when no shield faces us")
	ph.add(v.From > 0 && v.From < impulses, "from impulse %d", v.From)
	ph.add(v.From == impulses, "on impulse %d", v.From)
	ph.add(v.Arm == scatterPack, "(opens at range %d)", v.OpensAt)
	ph.add(v.Done > 0, "(%d so far this turn)", v.Done)
	return strings.Join(ph, " ")
}

func describeStanding(u *unit, s standing) string {
	var ph, uses, wakes phrases
	ph.add(s.DefendAt == noDefence, "no point defence")
	ph.add(s.DefendAt == lastMoment, "up to %s on each missile at the last moment", plural(s.DefendWith, "laser"))
	ph.add(s.DefendAt > 0, "up to %s on each missile within %d", plural(s.DefendWith, "laser"), s.DefendAt)
	ph.add(s.Intercept, "missiles intercept missiles")
	if u.isShip() {
		uses.add(s.Reserve.Lasers, "lasers")
		uses.add(s.Reserve.Shields && u.class.Shields > 0, "shields")
		ph.add(true, "batteries for %s", cmp.Or(list(uses), "nothing"))
		ph.add(s.Repair != "", "repair %s first", s.Repair.label())
		ph.add(true, "lose %ss first", s.Lose)
		ph.add(u.class.Boom != "", "in a mutiny, %s", s.Boom.describe())
	}
	w := s.Wake
	wakes.add(w.Range > 0, "at range %d", w.Range)
	wakes.add(w.Missiles, "on new missiles")
	wakes.add(w.Damage, "on internal damage")
	wakes.add(w.Plan, "if a plan fails")
	for impulse, on := range w.After {
		wakes.add(on, "after impulse %d", impulse)
	}
	return strings.Join(slices.Concat(ph, []string{"wake me " + cmp.Or(list(wakes), "only for each turn")}), "; ")
}

func (b boomOrder) describe() string {
	return map[boomOrder]string{boomSeparates: "separate the boom", boomScuttles: "try to blow up the ship", boomStays: "stay with the ship"}[b]
}
