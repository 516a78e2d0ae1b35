package sublight

import (
	"fmt"

	"hexfleet/game/internal/sfb"
)

// weaselOf is the wild weasel that covers a ship. Everyone knows a weasel, so any view can ask.
func (p *position) weaselOf(ship *unit) *unit {
	for _, u := range p.Units {
		if u.on(weasel) && u.onMap() && u.Mother == ship.ID {
			return u
		}
	}
	return nil
}

// hidingBehindWeasel is true while firing would give up a decoy that may have missiles to draw.
func (p *position) hidingBehindWeasel(u *unit) bool {
	return p.weaselOf(u) != nil && len(p.enemies(u, isMissile)) > 0
}

func (r referee) checkWeasels() {
	for _, w := range r.matching(func(u *unit) bool { return u.onMap() && u.on(weasel) }) {
		switch ship := r.unit(w.Mother); {
		case !ship.onMap():
			r.remove(w, expended)
		case ship.Speed > sfb.WeaselSpeed:
			r.voidWeasel(ship, fmt.Sprint("it goes faster than speed ", sfb.WeaselSpeed))
		case ship.rangeTo(w) > sfb.GuidanceRange:
			r.voidWeasel(ship, "it is too far away")
		}
	}
}

// voidWeasel ends a ship's decoy, if it has one, and so turns the seekers back on the ship.
func (r referee) voidWeasel(ship *unit, why string) {
	if w := r.weaselOf(ship); w != nil {
		r.announce("%s voids its wild weasel: %s.", ship, why)
		r.remove(w, expended)
	}
}

// weaselStruck spills a blast on the ships and craft in a weasel's hex.
// The seekers still chasing it are lost with it (house rule).
func (r referee) weaselStruck(w *unit, damage int) {
	if damage >= w.left(hull) {
		for _, seeker := range r.chasing(w) {
			seeker.Errand.Target = w.ID
		}
	}
	for _, u := range r.matching(func(u *unit) bool { return u != w && u.onMap() && !isMissile(u) && u.Helm.Hex == w.Helm.Hex }) {
		if spill := r.Rules.Charts.Base.Spill(damage); spill > 0 {
			r.announce("%s is caught in the blast.", u)
			r.damage(u, r.blowFrom(w, u, spill))
		}
	}
}
