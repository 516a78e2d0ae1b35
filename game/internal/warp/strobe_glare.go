package warp

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

const (
	strobeReach  = 20
	blindScanner = 9 // the box that is never crossed out (ER-2.32)
)

// strobeState has no strength until the strobe is on (ER-2.41). A ship works one at a time.
type strobeState struct {
	Mount      int  `json:",omitempty"`
	Due        tick `json:",omitempty"` // when it comes on or, once it has, when it goes off
	Strength   int  `json:",omitempty"`
	QuietUntil tick `json:",omitempty"` // after a cancellation
}

// during switches strobes just after the sphere step, so that one can be cancelled on the very impulse that it is due (ER-2.42).
func (strobes) during(r referee, m moment) {
	if m != shieldStep && m != afterDamage {
		return
	}
	if m == afterDamage {
		r.emptyWrecked(strobe)
	}
	for _, u := range r.matching(func(u *unit) bool { return u.Strobe.Due > 0 }) {
		s := u.Strobe
		switch c, due := *u.charge(s.Mount), m == shieldStep && s.Due <= r.now(); {
		case u.Weapons[s.Mount].Lost, due && (s.Strength > 0 || !c.Ready): // ER-2.33, ER-2.43
			r.endStrobe(u)
		case due:
			u.Strobe.Strength, u.Strobe.Due = c.Extra, r.later(impulses)
			r.discharge(u, s.Mount)
			r.announce("**%s's %s comes on**, at strength %d. For %d impulses, every other ship within %d hexes does without that many scanner boxes.",
				u, loadName(c.As, "strobe"), c.Extra, impulses, strobeReach)
		}
	}
}

func (r referee) endStrobe(u *unit) {
	if u.Strobe.Strength > 0 {
		u.Strobe = strobeState{}
		r.announce("%s's strobe goes off.", u)
		return
	}
	u.Strobe = strobeState{QuietUntil: r.later(quarterTurn)} // ER-2.42
	r.announce("%s's strobe is cancelled.", u)
}

// glare is the strongest strobe that a ship is under, whoever's it is, but for its own (ER-2.34 to ER-2.36).
func (p *position) glare(u *unit) (strength int) {
	for _, other := range p.Units {
		if other.Strobe.Strength > strength && other.onMap() && other.ID != u.ID && u.rangeTo(other) <= strobeReach {
			strength = other.Strobe.Strength
		}
	}
	return strength
}

// dimmedBy is how many scanner boxes a strength crosses out.
func (u *unit) dimmedBy(strength int) int {
	if last := slices.Index(u.class.Scanner, blindScanner); last >= 0 {
		return max(0, min(strength, last-u.Hits[scannerTrack]))
	}
	return strength
}

func (strobes) obscure(p *position, firer, target *unit, s *solution) {
	strength := p.glare(firer)
	if own := firer.Strobe.Strength; own > 0 { // ER-2.39
		share := p.chart("strobe-feedback").Tables[0].At(firer.rangeTo(target))[1]
		strength = max(strength, (share.Of(own*shareScale)+shareScale-1)/shareScale)
	}
	if strength > 0 {
		s.dimmed = max(s.dimmed, firer.dimmedBy(strength))
	}
}

// shareScale makes any usual fraction exact, so that a share can be rounded up.
const shareScale = 60

func (strobes) status(p *position, u *unit, c *game.Counter) string {
	s := u.Strobe
	switch left := words.Plural(int(s.Due-p.now()), "impulse"); {
	case s.Strength > 0:
		c.Lit, c.Sensors = true, append(c.Sensors, game.Reach{Name: "strobe", Hexes: strobeReach})
		return fmt.Sprintf("strobe at strength %d for %s", s.Strength, left)
	case s.Due > 0:
		return "strobe due in " + left
	}
	return ""
}

func (s strobes) show(p *position, u *unit, d *game.Display) {
	for _, i := range u.intact(strobe) {
		var ph words.Phrases
		ph.Add(true, "%d", u.mount(i).Rating)
		if u.Secret != nil {
			ph.Add(u.charge(i).Ready, "armed to %d", u.charge(i).Extra)
		}
		ph.Add(u.Strobe.Due > 0 && u.Strobe.Mount == i, "%s", s.status(p, u, &game.Counter{}))
		ph.Add(p.coolingOff(u, i, strobeCooling), "cooling until the end of turn %d", u.Weapons[i].FiredOn+strobeCooling)
		d.Facts = append(d.Facts, game.Fact{Name: "Strobe strength", Value: ph.String()})
	}
}
