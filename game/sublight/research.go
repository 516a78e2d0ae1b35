package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/words"
)

// QR1.1 allows scientific research and gives no procedure, so all of this is a house rule.
const (
	identifyRange = 3
	surveyRange   = 1
)

// researchers are the research shuttles whose ships still have a lab to report to.
func (p *position) researchers() []*unit {
	return p.matching(func(u *unit) bool {
		if !u.onMap() || !u.on(research) {
			return false
		}
		ship := p.find(u.Mother)
		return ship != nil && ship.left(lab) > 0
	})
}

// identify tells a research shuttle's side what the missiles and shuttles near it are for.
func (r referee) identify() {
	for _, u := range r.researchers() {
		side := game.Only(u.Side)
		for _, e := range r.enemies(u, func(e *unit) bool { return e.is(missileKind) || e.is(shuttleKind) }) {
			if u.rangeTo(e) <= identifyRange && e.Errand.KnownTo&side == 0 {
				e.Errand.KnownTo |= side
				r.tell(side, "%s identifies %s: %s (house rule).", u, e, e.Errand)
			}
		}
	}
}

func (e *errand) String() string {
	switch {
	case e.Mission == strike:
		return "aimed at " + string(e.Target)
	case e.Target != "":
		return string(e.Mission) + ", aimed at " + string(e.Target)
	}
	return string(e.Mission)
}

// survey gives a die of data, each point worth a victory point, for each research shuttle next to a planet.
func (r referee) survey() {
	if r.Rules.Engagement { // only harm scores
		return
	}
	for _, u := range r.researchers() {
		if r.canSurvey(u) {
			side, roll := &r.Sides[u.Side], r.d6()
			side.Surveyed += roll
			r.announce("%s surveys the planet and rolls %d: %s has %s (house rule).", u, roll, side.Name, words.Plural(side.Surveyed, "research point"))
		}
	}
}

func (p *position) canSurvey(u *unit) bool {
	return slices.ContainsFunc(p.Rules.Planets, func(planet hex.Hex) bool { return u.Helm.Hex.Distance(planet) <= surveyRange })
}
