package starcruiser

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

var (
	lightWords = []term[light]{
		{"illuminate|illuminate once|light up|active|active sensors|active sensors on|sensors on|radar|radar on|go active", once}, {"illuminate always|always illuminate", always},
		{"dark|stay dark|go dark|no illuminate|no illumination|do not illuminate|dont illuminate|passive|radar off|active sensors off|sensors off", dark},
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
		// In a list of repairs, `screens` and `active sensors` are things to mend, unless more is said of them.
		if next := r.Reader; repairing {
			next.Take("also|then")
			if _, isPart := words.Choose(&next, partWords); isPart && (next.AtPause() || next.Longest("with|first") > 0) {
				r.Take("also|then")
				return r.job()
			}
		}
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
		case r.Take("repair|fix|mend"), repairing:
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

// job reads `drive`, `drive with 2` or `mount 3 with 1`.
func (r *reader) job() (bool, error) {
	r.Take("the")
	kind, ok := words.Choose(&r.Reader, partWords)
	switch {
	case r.Longest("hull|armor|armour|crew|bridge|tac") > 0:
		return true, game.Refuse("The hull, the dead and destroyed stations cannot be repaired.")
	case !ok && r.Longest("sensor|sensors") > 0:
		return true, game.Refuse("Which sensors? Say `repair active` or `repair passive`.")
	case !ok:
		return false, nil
	case kind != continuingDamage && len(r.u.partsOf(kind)) == 0:
		return true, game.Refuse("%s has no %s.", r.u, kind)
	}
	j, like := job{Kind: kind, Number: r.NumberOr(0)}, r.u.partsOf(kind)
	if r.Take("with|x") {
		j.Parties = r.NumberOr(everyParty)
	}
	r.Take("party|parties")
	r.Take("first")
	switch {
	case j.Number > len(like):
		return true, game.Refuse("%s has no %s %d. For a number of parties, say `with %[3]d`.", r.u, kind, j.Number)
	case j.Parties > r.p.parties(r.u):
		return true, game.Refuse("%s has %s.", r.u, words.Plural(r.p.parties(r.u), "damage control party"))
	case j.Number > 0 && r.u.wrecked(like[j.Number-1]), len(like) == 1 && r.u.wrecked(like[0]):
		return true, game.Refuse("%s's %s is beyond repair.", r.u, r.u.part(like[max(0, j.Number-1)]).name)
	}
	if at := slices.IndexFunc(r.o.Repairs, func(other job) bool { return other.Kind == kind && other.Number == j.Number }); at >= 0 {
		r.o.Repairs[at].Parties = min(j.Parties, 1) * min(r.o.Repairs[at].Parties+j.Parties, r.p.parties(r.u)) // one more joins those there
	} else {
		r.o.Repairs = append(r.o.Repairs, j)
	}
	return true, nil
}

func (r *reader) standingClause() (bool, error) {
	s := &r.o.Standing
	r.Words = slices.DeleteFunc(r.Words, func(word string) bool { return word == "me" })
	if r.Take("wake never|never wake|no wake at all") {
		s.Wake = wake{}
		return true, nil
	}
	on := !r.Take("no|do not|dont")
	if r.Take("wake at range|wake within|wake at|ask at range|ask within") {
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
		{"wake for repairs|wake on repairs", &s.Wake.Repairs},
	})
	if !ok {
		return false, nil
	}
	if *setting = on; !on {
		return true, r.EndNegation()
	}
	return true, nil
}
