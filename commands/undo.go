package commands

import (
	"cmp"
	"strconv"

	"hexfleet/game"
	"hexfleet/store"
)

// freeUndo is the sender's right to take back their last answer, or nil if there has been a roll, a disclosure or another's action since.
func (t *table) freeUndo() (*store.Undo, error) {
	head, err := t.tx.Position(t.record.ID, t.record.Head)
	if seat := t.seat(); head.Undo == nil || head.Undo.To == 0 || seat == nil || head.Undo.Seat != seat.Seat {
		return nil, err
	}
	return head.Undo, nil
}

func (c *console) undoButton() []Button {
	if undo, _ := c.freeUndo(); undo == nil || c.record.State != store.Playing { // a fault costs only the button
		return nil
	}
	return []Button{c.control(undoVerb).with(undoVerb, strconv.Itoa(c.record.Head)).button("Undo my commit", "")}
}

func undoButton(t *table, c control) (response, error) {
	if c.text != strconv.Itoa(t.record.Head) {
		return response{}, game.Refuse("Play has moved on since that button was drawn, so nothing was undone. `/game undo` says what can be.")
	}
	answer, err := undoCommand(t)
	answer.Replace = true
	return answer, err
}

// undoCommand puts the orders back in the console as a draft. It buys no time: the old deadline stands.
func undoCommand(t *table) (response, error) {
	undo, err := t.freeUndo()
	if undo == nil {
		return response{}, cmp.Or(err, game.Refuse("You have nothing to take back since the last roll, disclosure or other player's action. "+
			"`/game rewind` asks everyone to go further back."))
	}
	clock, running := undo.Attendance, t.record.Pace.Limit > 0 && t.record.Pace.PausedUntil <= t.now
	if running && clock.Due > 0 && clock.Due <= t.now {
		return response{}, game.Refuse("The deadline for those orders has passed, so they stand. `/game rewind` asks everyone to go back.")
	}
	target, err := t.tx.Position(t.record.ID, undo.To)
	stop := t.public().Stop
	if err = cmp.Or(err, t.restore(target, false)); err != nil {
		return response{}, err
	}
	if t.undo = target.Undo; t.public().Stop != stop {
		t.report(game.Everyone, "%s takes back their last orders.", mention(t.User))
	}
	t.note(undoVerb, nil)
	if err := t.playOn(stop); err != nil {
		return response{}, err
	}
	if a := &t.seat().Attendance; running && clock.Due > 0 {
		a.Due, a.Next, a.Alarm, a.Misses = clock.Due, clock.Next, clock.Alarm, clock.Misses
	}
	c, err := t.console()
	if err = cmp.Or(err, t.saveRecord()); err != nil {
		return response{}, err
	}
	if err := c.saveDraft(undo.Order); err != nil {
		return response{}, err
	}
	return c.show()
}

// restore puts the game back to a position. The dice carry on from where they are, so that nobody knows what is coming.
// Unless this is only the unsealing of an answer, the stop gets a number that no button has had.
func (t *table) restore(target store.Position, renumber bool) error {
	stop := t.public().Stop
	snapshot, err := t.tx.SnapshotAt(t.record.ID, target.Revision)
	if err != nil {
		return err
	}
	if t.battle, err = t.rules.Load(snapshot); err != nil {
		return err
	}
	if t.record.Head = target.Revision; renumber || t.public().Stop != stop {
		t.record.StopOffset += stop + 1 - t.public().Stop
	}
	return nil
}
