package warp

import (
	"fmt"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/words"
)

// warfare is the ECM and ECCM that a ship buys for a turn.
type warfare struct{}

func (warfare) aboard(u *unit) bool { return u.isShip() }

const (
	ecmLine  subject = "ECM"
	eccmLine subject = "ECCM"

	worthOutbidding = 3 // the captain leaves this much ECCM unanswered
)

func (s warfare) lines() []line {
	most := func(p *position, u *unit) int { return u.reading(sensorTrack, 0) * allows(p.Rules.has(optionEW)) }
	return []line{{
		dial: dial{name: eccmLine, needs: "the `ew` option, and working sensors", hint: "cancels the target's ECM, point for point", most: most, offers: []int{1, 2, 4, 6}},
		menu: shieldPowerMenu, price: perPoint(sfb.Point), check: s.check, urgency: arms,
		pay:    func(_ referee, u *unit, points int) { u.ECCM = points },
		advice: s.answering(func(enemy *unit) int { return enemy.ECM }),
	}, {
		dial: dial{name: ecmLine, needs: "the `ew` option, and working sensors", hint: "1 over the firer's ECCM shifts its dice by 1, and 4 over by 2", most: most, offers: []int{1, 2, 4, 6}},
		menu: shieldPowerMenu, price: perPoint(sfb.Point), check: s.check, urgency: arms,
		pay:    func(_ referee, u *unit, points int) { u.ECM = points },
		advice: s.answering(func(enemy *unit) int { return (enemy.ECCM + 1) * allows(enemy.ECCM < worthOutbidding) }),
	}}
}

func (warfare) check(_ *position, u *unit, a allocation) error {
	if most := u.reading(sensorTrack, 0); a.Lines[ecmLine]+a.Lines[eccmLine] > most {
		return game.Refuse("ECM and ECCM together can be %d at most, which is %s's sensor rating.", most, u)
	}
	return nil
}

// answering is advice that goes by what the nearest enemy bought last turn, if it could come within gunshot.
func (warfare) answering(points func(enemy *unit) int) func(*position, *unit) int {
	return func(p *position, u *unit) int {
		if !p.couldClose(u, overloadReach) {
			return 0
		}
		return points(p.target(u, ""))
	}
}

func (s warfare) during(r referee, m moment) {
	if m != powerPaid {
		return
	}
	for _, u := range r.ships() {
		if text := s.status(r.sight(), u, nil); text != "" {
			r.announce("%s has %s.", u, text)
		}
	}
}

func (warfare) status(_ *position, u *unit, _ *game.Counter) string {
	var ph words.Phrases
	ph.Add(u.ECM > 0, "%d ECM", u.ECM)
	ph.Add(u.ECCM > 0, "%d ECCM", u.ECCM)
	return words.List(ph)
}

func (warfare) show(p *position, u *unit, d *game.Display) {
	if p.Rules.has(optionEW) {
		d.Facts = append(d.Facts, game.Fact{Name: "Electronic warfare", Value: fmt.Sprintf("%d ECM, %d ECCM", u.ECM, u.ECCM)})
	}
}
