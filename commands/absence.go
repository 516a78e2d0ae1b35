package commands

import (
	"cmp"
	"slices"

	"hexfleet/game"
	"hexfleet/store"
)

// ring does whatever has come due in a battle.
func (t *table) ring() error {
	late, err := t.clock().ring()
	if err != nil || late == nil {
		return cmp.Or(err, t.saveRecord())
	}
	stop := t.public().Stop
	for _, seat := range late {
		if err := t.miss(seat, stop); err != nil {
			return err
		}
	}
	return t.playOn(stop)
}

func (t *table) nudge() (string, []Row) { return t.public().Asking, t.stopButtons(t.public()) }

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
