package commands

import (
	"cmp"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/internal/period"
	"hexfleet/store"
)

// ring does whatever has come due in a battle.
func (t *table) ring() error {
	if pace := &t.record.Pace; pace.PausedUntil > 0 && pace.PausedUntil <= t.now {
		pace.PausedUntil, pace.PausedBy = 0, ""
		return t.proclaim(letter{Text: "The pause is over. " + t.outlook(t.public())})
	}
	var late []*store.Seat
	for i := range t.record.Seats {
		seat := &t.record.Seats[i]
		if a := seat.Attendance; !seat.Awaited || a.Alarm == 0 || a.Alarm > t.now {
			continue
		}
		if expired, err := t.prod(seat); err != nil {
			return err
		} else if expired {
			late = append(late, seat)
		}
	}
	if late == nil {
		return t.saveRecord()
	}
	stop := t.public().Stop
	for _, seat := range late {
		if err := t.miss(seat, stop); err != nil {
			return err
		}
	}
	return t.playOn(stop)
}

// prod takes the next step with a seat that has not answered, and reports whether its time is up.
// Nothing happens in its player's quiet hours, and they have the grace period once those end.
func (t *table) prod(seat *store.Seat) (expired bool, err error) {
	a, limit := &seat.Attendance, t.record.Pace.Limit
	until, back := t.quietUntil(seat.User), t.backFromLeave(seat)
	if a.Due > 0 && t.now > a.Due.Add(period.LongestQuiet+grace(limit)) { // or hours moved each day would put it off for ever
		until = 0
	}
	switch {
	case a.Next == store.Expire && back > a.Due:
		a.Leave, a.Due = a.Leave+back.Sub(a.Due), back
		t.awaitReminder(a)
		return false, t.proclaim(letter{Text: fmt.Sprintf("%s is away, so their deadline moves to %s.", mention(seat.User), stamp(t.at(back)))})
	case until > 0 && a.Next == store.Expire:
		a.Alarm = until.Add(grace(limit))
	case until > 0:
		a.Alarm = until
	case a.Next == store.Ping:
		t.awaitReminder(a)
		if a.Next == store.Remind && a.Alarm <= t.now { // so late that it serves as the reminder too
			a.Next, a.Alarm = store.Expire, max(a.Due, t.now).Add(grace(limit))
		}
		return false, t.nudge(seat, "it is your turn")
	case a.Next == store.Remind:
		if a.Next, a.Alarm = store.Expire, max(a.Due, t.now).Add(grace(limit)); back <= a.Due {
			return false, t.nudge(seat, "a reminder")
		}
	default:
		return true, nil
	}
	return false, nil
}

func (t *table) nudge(seat *store.Seat, why string) error {
	v, l := t.public(), letter{}
	text := fmt.Sprintf("%s: %s.%s", why, v.Asking, t.deadline(store.Battle{Seats: []store.Seat{*seat}}))
	if !t.settingsOf(seat.User).Direct {
		l = letter{Text: mention(seat.User) + ", " + text, Rows: t.stopButtons(v)}
	}
	return t.summon(l, []UserID{seat.User}, text)
}

// backFromLeave is the deadline that a player's away dates earn them, as far as their leave runs. It is 0 if they earn none.
func (t *table) backFromLeave(seat *store.Seat) store.Uptime {
	s, a := t.settingsOf(seat.User), seat.Attendance
	if s.AwayTo.IsZero() || t.uptime(s.AwayFrom) > a.Due {
		return 0
	}
	return min(t.uptime(s.AwayTo).Add(t.record.Pace.Limit), a.Due.Add(mostLeave-a.Leave))
}

// miss plays for a seat whose time is up.
func (t *table) miss(seat *store.Seat, stop int) error {
	if now := t.public(); now.Stop != stop || !slices.Contains(now.Awaited, seat.Seat) {
		return nil
	}
	a, who := &seat.Attendance, mention(seat.User)
	switch a.Misses++; {
	case a.Misses < mostMisses:
		t.report(game.Everyone, "%s has missed the deadline, so their draft or standing orders are used.", who)
	case t.record.Pace.Forfeit:
		t.report(game.Everyone, "%s has missed %d deadlines in a row.", who, a.Misses)
		return t.giveUp(seat, "forfeits")
	default:
		a.Autopilot = true
		t.report(game.Everyone, "%s has missed %d deadlines in a row. The computer holds their seat until they use `/orders`.", who, a.Misses)
	}
	return t.standIn(seat.Seat, true)
}

// standIn answers for a seat by its standing orders or, if allowed, its saved draft. It goes on for as long as
// that seat alone is asked, since a person would have answered those questions in the same sitting.
func (t *table) standIn(seat game.Seat, useDraft bool) error {
	for again := true; again; again = slices.Equal(t.public().Awaited, []game.Seat{seat}) {
		c, err := t.consoleOf(seat)
		if err != nil {
			return err
		}
		order := c.order()
		if !useDraft {
			order = c.prompt().Staff.Draft()
		}
		if err := cmp.Or(c.saveDraft(nil), t.answerFor(seat, order)); err != nil {
			return err
		}
	}
	return nil
}

// ownConsole opens the sender's console, which takes their seat back from the autopilot.
func (t *table) ownConsole() (*console, error) {
	if a := &t.seat().Attendance; a.Autopilot {
		a.Autopilot, a.Misses = false, 0
		t.note("return", nil)
		if err := t.proclaim(letter{Text: mention(t.User) + " is back."}); err != nil {
			return nil, err
		}
	}
	return t.console()
}
