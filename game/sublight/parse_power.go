package sublight

import (
	"reflect"
	"slices"
	"strconv"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
)

// A powerLine reads one line of the energy form. on is false after "no" or before "off".
type powerLine func(r *reader, a *allocation, on bool) error

var powerLines = []term[powerLine]{
	{"speed|move", readSpeed},
	{"full speed|max speed|top speed|flank speed|speed max|speed full", readFullSpeed},
	{"reverse|in reverse|astern", readReverse},
	{"forward|forwards|ahead", func(r *reader, a *allocation, on bool) error { return readReverse(r, a, !on) }},
	{"stop|all stop", func(r *reader, a *allocation, _ bool) error { return readSpeed(r, a, false) }},
	{"lasers|laser|charge lasers|charge", readCharge},
	{"shields|shield|raise shields", toggle(shieldSubject, func(a *allocation) *bool { return &a.Shields })},
	{"repair|repairs|damage control", toggle(repairSubject, func(a *allocation) *bool { return &a.Repair })},
	{"recharge|recharge batteries|batteries", toggle(rechargeSubject, func(a *allocation) *bool { return &a.Recharge })},
	{"het|hets|high energy turn", amount("", func(a *allocation) *int { return &a.HETs })},
	{"tac|tacs|tactical maneuver|tactical maneuvers|tactical manoeuvre|tactical manoeuvres", amount(speedSubject, func(a *allocation) *int { return &a.TACs })},
	{"rotate|rotation", amount("", func(a *allocation) *int { return &a.Rotation })},
	{"ecm", warfare(func(a *allocation) *int { return &a.ECM })},
	{"eccm", warfare(func(a *allocation) *int { return &a.ECCM })},
	{"general|general reinforcement", readGeneral},
	{"reinforce|reinforcement", readReinforcement},
	{"spare|spare power|rest|the rest", readSpare},
	{"reload|reloads|reload racks|reload missiles", readReload},
	{"arm|prepare", readPreparation},
	{"disarm", func(r *reader, a *allocation, _ bool) error { return readPreparation(r, a, false) }},
	{"em|erratic|erratic maneuvers|erratic manoeuvres", refuseLine(errErratic)},
	{"life support|fire control", refuseLine("Life support and fire control are free in this game, so leave them out (Q2.6).")},
	{"warp|cloak|tractor|tractors|transporter|transporters|photon|photons|phaser|phasers|plasma|probe|emergency deceleration",
		refuseLine("Sub-light ships have no such system (Q4.1). They have lasers, missiles and impulse engines.")},
}

// powerClauses reads lines of the energy form. A number on its own is a speed.
func (r *reader) powerClauses() func() (bool, error) {
	if len(r.Words) == 1 && r.AtNumber() {
		r.Words = []string{"speed", r.Words[0]}
	}
	return r.powerClause
}

func (r *reader) powerClause() (bool, error) {
	negated := r.Take("no|drop|without")
	count, counted := r.Number() // "2 hets"
	line, ok := choose(r, powerLines)
	switch _, shuttle := choose(r.over(r.Words), preparations); {
	case ok:
	case shuttle:
		line = readPreparation
	default:
		return false, nil
	}
	if counted {
		r.Words = append([]string{strconv.Itoa(count)}, r.Words...)
	}
	on := !r.Take("off") && !negated
	r.Take("on")
	before := r.o.Power
	err := line(r, &r.o.Power, on)
	if err == nil && negated {
		err = r.EndNegation()
	}
	if err == nil && r.u.isCraft() {
		if before.Speed = r.o.Power.Speed; !reflect.DeepEqual(before, r.o.Power) {
			err = game.Refuse("%s has no power to allocate; only its speed can be set (%s).", r.u, r.u.class.cite())
		}
	}
	return true, err
}

func toggle(s subject, field func(*allocation) *bool) powerLine {
	return func(r *reader, a *allocation, on bool) error {
		r.Take("up")
		*field(a) = !r.Take("down") && on
		r.o.Own.Claim(s)
		return nil
	}
}

// amount reads a line that takes a number, 1 if none is given. With no subject, it lasts one turn.
func amount(s subject, field func(*allocation) *int) powerLine {
	return func(r *reader, a *allocation, on bool) error {
		if *field(a) = 0; on {
			*field(a) = r.NumberOr(1)
		}
		if s != "" {
			r.o.Own.Claim(s)
		}
		return nil
	}
}

// warfare reads ECM or ECCM. The player's first such line replaces both of the captain's.
func warfare(field func(*allocation) *int) powerLine {
	return func(r *reader, a *allocation, on bool) error {
		if !r.o.Own.Has(warfareSubject) {
			a.ECM, a.ECCM = 0, 0
		}
		return amount(warfareSubject, field)(r, a, on)
	}
}

func refuseLine(why game.Refusal) powerLine {
	return func(*reader, *allocation, bool) error { return why }
}

func readSpeed(r *reader, a *allocation, on bool) (err error) {
	if a.Speed = 0; on {
		a.Speed, err = r.Need("speed 5")
	}
	if !r.o.Own.Has(speedSubject) && a.Speed > 0 {
		a.TACs = 0 // the captain's, who meant to stop
	}
	r.o.Own.Claim(speedSubject)
	return err
}

func readReverse(r *reader, a *allocation, on bool) error {
	if a.Reverse = on; r.AtNumber() {
		return readSpeed(r, a, true)
	}
	r.o.Own.Claim(speedSubject)
	return nil
}

func readFullSpeed(r *reader, a *allocation, on bool) error {
	r.Words = slices.Insert(r.Words, 0, strconv.Itoa(r.u.topSpeed()))
	return readSpeed(r, a, on)
}

// readCharge leaves a full charge to the captain, who keeps it full as lasers are lost and repaired.
func readCharge(r *reader, a *allocation, on bool) error {
	if a.Lasers = 0; on {
		a.Lasers = r.NumberOr(r.u.left(laser))
	}
	if r.o.Own.Claim(capacitorSubject); a.Lasers == r.u.left(laser) {
		r.o.Own.Release(capacitorSubject)
	}
	return nil
}

// reinforcing claims the shields as well, so that later drafts keep them up under the reinforcement.
func (r *reader) reinforcing(on bool) {
	if r.o.Own.Claim(reinforceSubject); on {
		r.o.Own.Claim(shieldSubject)
	}
}

func readGeneral(r *reader, a *allocation, on bool) error {
	if r.reinforcing(on); on {
		a.General = r.NumberOr(1)
	} else {
		a.General = 0
	}
	return nil
}

func readReinforcement(r *reader, a *allocation, on bool) error {
	r.reinforcing(on)
	if !on {
		a.General, a.Specific, a.Spare = 0, [6]int{}, spareUnused
		return nil
	}
	if r.Take("all|all shields") {
		r.Take("by")
		return readGeneral(r, a, on)
	}
	const example = "reinforce 1 by 2"
	shield, err := sfb.ReadShield(&r.Reader, example)
	if err == nil {
		r.Take("with|+")
		a.Specific[shield-1], err = r.Need(example)
	}
	return err
}

func readSpare(r *reader, a *allocation, on bool) error {
	r.Take("to")
	switch {
	case !on || r.Take("unused|none"):
		a.Spare = spareUnused
	case r.Take("general|all|all shields"):
		a.Spare = spareGeneral
	default:
		shield, err := sfb.ReadShield(&r.Reader, "spare to shield 1")
		a.Spare = spare(shield)
		return err
	}
	return nil
}

func readReload(r *reader, a *allocation, on bool) error {
	if a.Reload = 0; on {
		a.Reload = r.NumberOr(max(1, len(r.u.racksWithRoom())))
		r.Take("rack|racks|all")
	}
	return nil
}

var preparations = []term[mission]{
	{"suicide|suicides|suicide shuttle|suicide shuttles", suicide},
	{"weasel|weasels|wild weasel|wild weasels|ww", weasel},
	{"scatter|scatter pack|scatter packs|sp", scatter},
}

func readPreparation(r *reader, a *allocation, on bool) error {
	if on && !r.o.Own.Has(prepareSubject) && len(a.Prepare) == len(r.p.aboard(r.u, shuttleKind)) {
		a.Prepare = nil // the captain has spoken for every shuttle, and gives way
	}
	r.o.Own.Claim(prepareSubject)
	r.Take("a")
	n, counted := r.Number()
	if !counted && on {
		n = 1
	} else if !counted {
		n = len(a.Prepare)
	}
	m, named := choose(r, preparations)
	switch {
	case on && !named:
		return game.Refuse("Arm what? Say `arm suicide`, `arm weasel` or `arm scatter-pack`.")
	case on:
		a.Prepare = append(a.Prepare, slices.Repeat([]mission{m}, n)...)
	case !named:
		a.Prepare = nil
	default:
		a.Prepare = slices.DeleteFunc(a.Prepare, func(prepared mission) bool {
			if prepared == m {
				n--
			}
			return prepared == m && n >= 0
		})
	}
	return nil
}
