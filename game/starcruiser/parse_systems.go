package starcruiser

import (
	"hexfleet/game"
	"hexfleet/game/internal/words"
)

var (
	lightWords = []term[light]{
		{"illuminate|illuminate once|light up|active|active sensors|radar|radar on|go active", once}, {"illuminate always|always illuminate", always},
		{"dark|stay dark|go dark|no illuminate|no illumination|do not illuminate|dont illuminate|passive|radar off", dark},
	}
	partWords = []term[location]{
		{"plant|power|power plant", powerPlant}, {"drive|stutterwarp", drive}, {"computer", computer}, {"life support", lifeSupport},
		{"fire|fires|continuing damage", continuingDamage}, {"screens|screen|generator|screen generator", screenGenerator},
		{"active|active sensor|active sensors", activeSensor}, {"passive|passive sensor|passive sensors", passiveSensor},
		{"tta|ttas|director|directors", tta}, {"link|links|communicator|communicators", communicator},
		{"mount|mounts|weapon|weapons|weapon mount", weaponMount}, {"pack|missile pack", missilePack}, {"bay|missile bay", missileBay},
		{"hangar|hangar deck", hangarDeck},
	}
)

// systemsClauses reads screens, illumination and repairs. The first repair replaces the old jobs, unless it starts with `also`.
func (r *reader) systemsClauses() func() (bool, error) {
	repairing := false
	return func() (bool, error) {
		if l, ok := words.Choose(&r.Reader, lightWords); ok {
			r.o.Light = l
			r.o.Own.Claim(lightSubject)
			return true, nil
		}
		also := r.Take("also|then")
		switch {
		case r.Take("no screens|screens off|drop screens"):
			r.o.Screens = 0
		case r.Take("screens|screen|raise screens|tune screens"):
			if r.Take("to|at"); r.u.class.Screens == 0 {
				return true, game.Refuse("%s has no screens.", r.u)
			}
			r.o.Screens = r.NumberOr(r.u.class.Screens)
			r.Take("on|full|up")
		case r.Take("repair in order|repair auto"):
			r.o.Repairs = nil
			return true, nil
		case r.Take("repair"), repairing:
			if !repairing && !also {
				r.o.Repairs = nil
			}
			repairing = true
			return r.job()
		default:
			return false, nil
		}
		r.o.Own.Claim(screensSubject)
		return true, nil
	}
}

// job reads `drive`, or `drive with 2`.
func (r *reader) job() (bool, error) {
	r.Take("the")
	kind, ok := words.Choose(&r.Reader, partWords)
	switch {
	case r.Longest("hull|armor|armour|crew|bridge|tac") > 0:
		return true, game.Refuse("The hull, the dead and destroyed stations cannot be repaired.")
	case !ok:
		return false, nil
	case kind != continuingDamage && len(r.u.partsOf(kind)) == 0:
		return true, game.Refuse("%s has no %s.", r.u, kind)
	}
	r.Take("with|x")
	j := job{kind, r.NumberOr(everyParty)}
	r.Take("party|parties")
	r.Take("first")
	if j.Parties > r.p.parties(r.u) {
		return true, game.Refuse("%s has %s.", r.u, words.Plural(r.p.parties(r.u), "damage control party"))
	}
	r.o.Repairs = append(filter(r.o.Repairs, func(other job) bool { return other.Kind != kind }), j)
	return true, nil
}

func (r *reader) standingClause() (bool, error) {
	s := &r.o.Standing
	if r.Take("wake never|never wake|no wake at all") {
		s.Wake = wake{}
		return true, nil
	}
	on := !r.Take("no|do not|dont")
	if r.Take("wake at range|wake within|wake at|ask me at range|ask me within|ask at range") {
		if s.Wake.Range = nil; !on {
			r.Number()
			return true, r.EndNegation()
		}
		distance, err := r.Need("wake at range 1")
		s.Wake.Range = &distance
		return true, err
	}
	setting, ok := words.Choose(&r.Reader, []term[*bool]{
		{"defend|defence|defense|defensive fire", &s.Defend},
		{"wake on fire|wake when fired on", &s.Wake.Fire}, {"wake on kill|wake on kills", &s.Wake.Kill}, {"wake on launch|wake on launches", &s.Wake.Launch},
		{"wake for sensors|wake on sensors", &s.Wake.Sensors}, {"wake for detonation|wake on detonation", &s.Wake.Detonation},
	})
	if !ok {
		return false, nil
	}
	if *setting = on; !on {
		return true, r.EndNegation()
	}
	return true, nil
}
