package commands

import (
	"cmp"
	"fmt"
	"time"

	"hexfleet/game"
	"hexfleet/internal/period"
	"hexfleet/store"
)

const longestPause = 14 * period.Day

func pauseCommand(t *table) (response, error) {
	return pauseButton(t, control{verb: pauseVerb, battle: t.record.ID, text: t.options["for"]})
}

// pauseButton asks first. The answer comes back with its page set, and the length as its text.
func pauseButton(t *table, c control) (response, error) {
	length, err := period.Parse(cmp.Or(c.text, "1d"), time.Hour, longestPause)
	seat, pace, cost := t.seat(), &t.record.Pace, ""
	switch {
	case err != nil:
		return response{}, err
	case pace.Limit == 0 || length == 0:
		return response{}, game.Refuse("There is nothing to pause: that takes a battle with a deadline, and a length of time.")
	case pace.PausedUntil > t.now:
		return response{}, game.Refuse("Battle %d is already paused, until %s.", t.record.ID, stamp(t.at(pace.PausedUntil)))
	case seat != nil && seat.Attendance.Leave+length > mostLeave:
		return response{}, game.Refuse("You have %s of leave left in this battle. The other players can agree to a longer `/game deadline`.",
			period.Words(mostLeave-seat.Attendance.Leave))
	case seat != nil:
		cost = fmt.Sprintf(" It comes out of your leave, of which you have %s left.", period.Words(mostLeave-seat.Attendance.Leave))
	}
	if c.page != sure {
		c.page, c.text = sure, period.Words(length)
		return areYouSure(fmt.Sprintf("Stop the deadlines of battle %d for %s?%s", t.record.ID, c.text, cost), c, "Pause"), nil
	}
	if seat != nil {
		seat.Attendance.Leave += length
	}
	pace.PausedUntil, pace.PausedBy = t.now.Add(length), t.User
	postpone(&t.record, length)
	t.note(pauseVerb, nil)
	answer := say("Battle %d is paused. `/game resume` ends that early.", t.record.ID)
	answer.Replace = true
	return answer, t.proclaim(letter{Text: fmt.Sprintf("%s pauses the deadlines until %s. Orders can still be given.", mention(t.User), stamp(t.at(pace.PausedUntil)))})
}

// resumeCommand gives back the leave that was not used.
func resumeCommand(t *table) (response, error) {
	pace := &t.record.Pace
	switch {
	case pace.PausedUntil <= t.now:
		return response{}, game.Refuse("Battle %d is not paused.", t.record.ID)
	case pace.PausedBy != t.User && !t.impartial():
		return response{}, game.Refuse("Only %s or the GM can end this pause before %s.", mention(pace.PausedBy), stamp(t.at(pace.PausedUntil)))
	}
	unused := pace.PausedUntil.Sub(t.now)
	if seat := seatOf(t.record, pace.PausedBy); seat != nil {
		seat.Attendance.Leave -= unused
	}
	postpone(&t.record, -unused)
	for i := range t.record.Seats { // so that an early end catches nobody out
		if s, least := &t.record.Seats[i], t.now.Add(pace.Limit/4); s.Awaited && s.User != pace.PausedBy && s.Attendance.Due > 0 && s.Attendance.Due < least {
			s.Attendance.Due, s.Attendance.Next, s.Attendance.Alarm = least, store.Expire, least.Add(grace(pace.Limit))
		}
	}
	pace.PausedUntil, pace.PausedBy = 0, ""
	t.note("resume", nil)
	news := letter{Text: mention(t.User) + " ends the pause. " + t.outlook(t.public()), Mentions: awaited(t.record)}
	return say("Battle %d is running again.", t.record.ID), t.proclaim(news)
}
