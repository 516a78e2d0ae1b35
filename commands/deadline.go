package commands

import (
	"fmt"
	"slices"
	"time"

	"hexfleet/game"
	"hexfleet/internal/period"
	"hexfleet/store"
)

const (
	mostMisses = 2               // in a row, before the autopilot or a forfeit
	mostLeave  = 21 * period.Day // for each seat in a battle, on pauses and on being away
)

func grace(limit time.Duration) time.Duration { return min(max(limit/8, 5*time.Minute), 6*time.Hour) }

// choosePace gives no deadline to one person against the computer, unless they ask for one.
func (r *request) choosePace(seats []store.Seat) (pace store.Pace, err error) {
	if typed := r.options["deadline"]; typed != "" {
		pace.Limit, err = period.Deadline(typed)
	} else if len(filter(seats, func(s store.Seat) bool { return !s.Computer })) > 1 {
		pace.Limit = r.config.Deadline
	}
	if pace.Forfeit = r.flag("forfeit"); pace.Forfeit && pace.Limit == 0 && err == nil {
		err = game.Refuse("`forfeit` needs a `deadline`, such as `2d`.")
	}
	return pace, err
}

func paceTerms(p store.Pace) string {
	if p.Limit == 0 {
		return "There is no deadline."
	}
	then := "the computer holds the seat until its player returns"
	if p.Forfeit {
		then = "the seat **forfeits**"
	}
	return fmt.Sprintf("Deadline: %s for each decision, and %s of grace. Then your draft or standing orders are used. After %d misses in a row, %s.",
		period.Words(p.Limit), period.Words(grace(p.Limit)), mostMisses, then)
}

// deadline says when those awaited must answer. It is empty if they have for ever.
func (r *request) deadline(b store.Battle) string {
	var dues []store.Uptime
	for _, s := range filter(b.Seats, func(s store.Seat) bool { return s.Awaited && s.Attendance.Due > 0 }) {
		dues = append(dues, s.Attendance.Due)
	}
	if dues == nil {
		return ""
	}
	due, paused := r.at(slices.Min(dues)), ""
	if b.Pace.PausedUntil > r.now {
		paused = " Paused until " + stamp(r.at(b.Pace.PausedUntil)) + "."
	}
	return fmt.Sprintf("%s Due %s (<t:%d:R>).", paused, stamp(due), due.Unix())
}

// startClock begins a seat's wait, and reports whether its player may be pinged now.
func (t *table) startClock(seat *store.Seat) (ping bool) {
	a := &seat.Attendance
	if a.Due = 0; t.record.Pace.Limit > 0 {
		a.Due = max(t.now, t.record.Pace.PausedUntil).Add(t.record.Pace.Limit)
	}
	if until := t.quietUntil(seat.User); until > 0 && seat.User != t.User {
		a.Next, a.Alarm = store.Ping, until
		return false
	}
	t.awaitReminder(a)
	return true
}

// awaitReminder sets it for when a quarter of the time is left.
func (t *table) awaitReminder(a *store.Attendance) {
	if a.Next, a.Alarm = "", 0; a.Due > 0 {
		a.Next, a.Alarm = store.Remind, a.Due.Add(-t.record.Pace.Limit/4)
	}
}

// postpone moves every deadline of a battle, and with it whatever is timed by it.
func postpone(b *store.Battle, by time.Duration) {
	for i := range b.Seats {
		if a := &b.Seats[i].Attendance; a.Due > 0 {
			if a.Due = a.Due.Add(by); a.Next != store.Ping {
				a.Alarm = a.Alarm.Add(by)
			}
		}
	}
}

func deadlineCommand(t *table) (response, error) {
	limit, err := period.Deadline(t.options["deadline"])
	switch {
	case err != nil:
		return response{}, err
	case limit == 0:
		return t.propose(deadlineProposal, "none")
	}
	return t.propose(deadlineProposal, period.Words(limit))
}

// setDeadline starts every present wait afresh under the new rule.
func (t *table) setDeadline(typed string) (err error) {
	if t.record.Pace.Limit, err = period.Deadline(typed); err != nil {
		return err
	}
	t.updateSeats(t.public(), true)
	by := map[bool]string{true: "The GM has set", false: "The players have agreed on"}[t.impartial()]
	return t.proclaim(letter{Text: fmt.Sprintf("%s a new rule. %s\n%s", by, paceTerms(t.record.Pace), t.outlook(t.public()))})
}
