package warp

import (
	"slices"

	"hexfleet/game/hex"
)

// spreads are the target's part in damage that falls on several shields at once.
type spreads struct{}

func (spreads) aboard(u *unit) bool { return u.isShip() }

const spareSetting subject = "spare damage"

// The levels of spareSetting.
const (
	spareEvenly = iota
	spareAft
	spareForward
)

func (spreads) settings() []setting {
	return []setting{{dial{
		name: spareSetting, phrases: "spare|spare points|spare hits", levels: []string{"strongest", "aft", "forward"},
		needs: "an enemy with SABOTs or flux", hint: "the shields that take a SABOT's odd points",
		most: func(p *position, u *unit) int {
			return spareForward * allows(len(p.enemies(u, func(e *unit) bool { return e.has(sabot, flux) })) > 0)
		},
	}, spareEvenly, defenceSettings}}
}

func isAft(s hex.Direction) bool { return s >= hex.C && s <= hex.E }

// margin is what a shield would have left, with its own reinforcement, after so many points.
func (p *position) margin(u *unit, s hex.Direction, points int) int {
	strength := p.shieldStrength(u, s)
	return strength + u.Secret.Specific[s]*allows(strength > 0) - points
}

// frailestFirst orders the shields by how much their owner would mind one more point on each.
func (p *position) frailestFirst(u *unit, points [6]int) []hex.Direction {
	const preferred = 1000
	ease := func(s hex.Direction) int {
		left, way := p.margin(u, s, points[s]), u.setting(spareSetting)
		return left + preferred*allows(left > 0 && way != spareEvenly && isAft(s) == (way == spareAft))
	}
	order := []hex.Direction{hex.A, hex.B, hex.F, hex.C, hex.E, hex.D}
	slices.SortStableFunc(order, func(a, b hex.Direction) int { return ease(a) - ease(b) })
	return order
}

// landSpread lands a SABOT or a flux. A DTD transfers before general reinforcement counts (ER-6.34).
func (r referee) landSpread(u *unit, points [6]int, equally bool) {
	r.intercept(u, hardestHit(points), &points)
	r.offset(u, &points, equally)
	r.breachAll(u, points)
}

// offset spends general reinforcement on spread damage, the frailest shield first: freely (DW-1.59), or else a point to each in turn (DW-2.36).
func (r referee) offset(u *unit, points *[6]int, equally bool) {
	stopped := 0
	for u.Secret.General > 0 && *points != [6]int{} {
		struck := filter(r.frailestFirst(u, *points), func(s hex.Direction) bool { return points[s] > 0 })
		if !equally {
			struck = struck[:1]
		}
		for _, s := range struck {
			n := u.spendGeneral(1)
			points[s], stopped = points[s]-n, stopped+n
		}
	}
	if stopped > 0 {
		r.announce("%s stops %d with general reinforcement.", u, stopped)
	}
}
