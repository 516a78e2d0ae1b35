package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

const errErratic = game.Refusal("Erratic maneuvers are not allowed in this game (Q2.5).")

var maneuvers = []term[sfb.Maneuver]{
	{"ahead|forward|forwards|fwd|f|straight|straight ahead|go straight|go ahead|go forward", sfb.Ahead},
	{"left|turn left|port|l", sfb.Left},
	{"right|turn right|starboard|r", sfb.Right},
	{"slip left|sideslip left|side slip left|slip port|sl", sfb.SlipLeft},
	{"slip right|sideslip right|side slip right|slip starboard|sr", sfb.SlipRight},
}

var pivots = []term[pivot]{{"het|high energy turn", het}, {"tac|tactical maneuver|tactical manoeuvre", tac}}

var goals = []term[goalKind]{
	{"close|close on|close with|close in on|chase|pursue|attack|follow|intercept", closeOn},
	{"keep range|hold range|keep|range|stay at range|close to range|open to range", keepRange},
	{"evade|flee|run|run away|retreat|away|avoid", evade},
	{"shield|show shield|keep shield", showShield},
	{"go to|to|head for|hex", goTo},
	{"withdraw|disengage|leave the map|leave the battle", withdraw},
	{"land|return|dock", land},
	{"steady|hold|hold course", steady},
}

// moveClauses reads a course. It replaces the old one, unless it begins with "then" or "undo".
func (r *reader) moveClauses() func() (bool, error) {
	begun, aimed := false, false
	return func() (bool, error) {
		c := &r.o.Course
		switch {
		case r.Take("then"):
			begun = true
			return r.More(), nil
		case r.Take("undo"):
			c.Plot, begun = c.Plot[:max(0, len(c.Plot)-1)], true
			return true, nil
		case r.Take("separate|separate boom|separate the boom"):
			r.o.Separate = true
			return true, nil
		case r.Take("no separation|keep boom"):
			r.o.Separate = false
			return true, nil
		case r.Take("em|erratic"):
			return true, errErratic
		case r.Take("turn around|turn about|about turn|u turn|face"):
			return true, game.Refuse("A ship turns one hexside at a time, with `left` or `right`. To face any way at once it needs a HET or a TAC, as in `het D`.")
		case r.Take("speed|stop|all stop"):
			return true, game.Refuse("Speed is set with power, at the start of a turn: `/power speed 5`.")
		case r.Take("reverse|back|backward|backwards|astern"):
			return true, game.Refuse("Reverse is set with power, at the start of a turn: `/power reverse 3`. To take back a plotted move, say `undo`.")
		case aimed:
			return true, game.Refuse("A goal ends a course, so %s cannot follow it. Plot moves first, as in `left, then close on nearest`.", r.Rest())
		case !begun:
			*c, begun = course{}, true
			r.o.Own.Claim(courseSubject)
		}
		kind, ok := choose(r, goals)
		if !ok && r.atHex() {
			kind, ok = goTo, true
		}
		if ok {
			aimed = true
			r.o.Own.Claim(courseSubject)
			return true, r.goal(kind, &c.Goal)
		}
		return r.legs(c)
	}
}

func (r *reader) legs(c *course) (bool, error) {
	if kind, ok := choose(r, pivots); ok {
		l, err := r.pivot(kind)
		c.Plot = append(c.Plot, l)
		return true, err
	}
	times, counted := r.Number()
	r.Take("x|hexes|hex")
	move, ok := choose(r, maneuvers)
	if !counted {
		r.Take("x")
		times = r.NumberOr(1)
		r.Take("hexes|hex")
	}
	if ok && move != sfb.Ahead && times > 1 {
		return true, game.Refuse("`%s %d` could mean two things. Say `%[1]s, ahead %[2]d`, or name each turn, as in `%[1]s, %[1]s`.", move, times)
	}
	const moreThanAnyTurn = 10
	c.Plot = append(c.Plot, slices.Repeat([]leg{{Move: move}}, min(times, moreThanAnyTurn))...)
	return ok && times > 0, nil
}

func (r *reader) pivot(kind pivot) (l leg, err error) {
	l.Pivot = kind
	r.Take("to|to face|face|facing")
	if len(r.Words) == 0 || l.Face.UnmarshalText([]byte(r.Words[0])) != nil {
		return l, game.Refuse("Name the new facing, from A (up) to F, as in `%s D`.", kind)
	}
	r.Words = r.Words[1:]
	if !r.Take("on|on impulse|impulse|at impulse") {
		return l, nil
	}
	if l.Impulse, err = r.Need("het D on impulse 4"); err == nil && (l.Impulse <= r.p.Impulse || l.Impulse > impulses) {
		err = game.Refuse("The moves of impulses up to %d are made, and a turn has %d.", r.p.Impulse, impulses)
	}
	return l, err
}

func (r *reader) goal(kind goalKind, g *goal) (err error) {
	*g = goal{Kind: kind}
	switch kind {
	case steady, withdraw, land:
		return nil
	case goTo:
		if r.Take("hex"); r.AtPause() || r.AtNumber() {
			g.Hex, err = r.hex()
			return err
		}
		g.Kind = closeOn
	case keepRange:
		g.Range, err = r.Need("keep range 4 from D6")
	case showShield:
		g.Shield, err = r.shield("shield 2 to D6")
	}
	r.Take("from|to|toward|towards|of|on|facing")
	if err == nil && !r.AtPause() && r.Words[0] != "then" {
		g.Target, err = r.unit()
	}
	return err
}

func (r *reader) atHex() bool {
	_, err := hex.Parse(r.Words[0])
	return err == nil
}

// hex reads a hex number. Numbers repeat on a floating map, where it means the nearest such hex.
func (r *reader) hex() (hex.Hex, error) {
	if r.AtPause() {
		return hex.Hex{}, game.Refuse("Name a hex, as in `go to 2115`.")
	}
	h, err := hex.Parse(r.Words[0])
	if err != nil {
		return h, game.Refuse("%s is not a hex number such as 0812.", r.Rest())
	}
	r.Words = r.Words[1:]
	if here := r.u.Helm.Hex; r.p.Rules.has(optionFloating) {
		nearest := func(printed, from int) int { return from + ((printed-from)%100+150)%100 - 50 }
		h = hex.Hex{Col: nearest(h.Col, here.Col), Row: nearest(h.Row, here.Row)}
	}
	return h, nil
}
