package commands

import (
	"errors"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/store"
)

// playOn follows a change to the game: the computer answers its prompts, all is stored, and if play
// has moved since the stop given, the thread is told.
func (t *table) playOn(stop int) error {
	if err := errors.Join(t.drawIfAgreed(), t.halted(), t.computerPlays(), t.battle.Check()); err != nil {
		return err
	}
	public, askedAlone := t.public(), len(awaited(t.record)) == 1
	if err := t.noteDroppedChanges(stop, public); err != nil {
		return err
	}
	moved, news := public.Stop != stop, chronicle(t.env.Reports, public)
	silent := askedAlone && len(news) == 0 && t.askedAgain(public)
	changed := moved || public.Result != nil || len(t.env.Reports) > 0
	woken := t.updateSeats(public, moved || t.reopened)
	if err := t.savePosition(public, moved); err != nil || !changed {
		return err
	}
	if err := t.saveFrames(); err != nil || silent {
		return err
	}
	if err := t.postStop(public, news, woken); err != nil || public.Result == nil {
		return err
	}
	return t.reportHome()
}

// askedAgain is true when the only player awaited is the one who has just answered.
func (t *table) askedAgain(public game.View) bool {
	return len(t.journal) == 1 && t.journal[0].Action == string(commitVerb) && slices.Equal(public.Awaited, []game.Seat{t.journal[0].Seat})
}

// updateSeats notes who is awaited and, if the question is new, starts their clocks and lists those to be told at once.
func (t *table) updateSeats(public game.View, fresh bool) (woken []UserID) {
	for i := range t.record.Seats {
		seat := &t.record.Seats[i]
		seat.Awaited = slices.Contains(public.Awaited, seat.Seat)
		seat.OffersDraw = seat.OffersDraw && public.Board.Clock.Turn == t.record.Clock.Turn
		if fresh && seat.Awaited && t.clock().start(seat) {
			woken = append(woken, seat.User)
		}
	}
	return woken
}

func (t *table) savePosition(public game.View, opens bool) error {
	p := store.Position{Revision: t.record.Revision + 1, Parent: t.record.Head, Clock: public.Board.Clock, Opens: opens}
	if len(t.journal) == 1 && len(t.env.Dice.Rolled) == 0 && !t.env.Disclosed && public.Result == nil {
		p.Undo = t.undo
	}
	t.record.Head, t.record.Stop, t.record.Clock = p.Revision, public.Stop, p.Clock
	t.record.Rolls, t.config.Dice = t.env.Dice.Next, t.env.Dice.Fixed
	if t.record.State = store.Playing; public.Result != nil {
		t.record.State, t.record.Result = store.Over, public.Result
	}
	if proposal := t.record.Proposal; proposal != nil && opens && slices.Contains(fleeting, proposal.Kind) {
		t.record.Proposal = nil
	}
	snapshot, err := t.battle.Save()
	if err != nil {
		return err
	}
	return errors.Join(t.save(snapshot), t.tx.SavePosition(t.record.ID, p, snapshot))
}

// noteDroppedChanges tells a player's side if play has moved on while their revision lay uncommitted.
func (t *table) noteDroppedChanges(stop int, now game.View) error {
	if now.Stop == stop || t.reopened {
		return nil
	}
	for _, seat := range t.record.Seats {
		draft, err := t.tx.Draft(t.record.ID, seat.Seat, stop)
		if err != nil {
			return err
		}
		if draft.Order != nil && !seat.Computer {
			t.report(game.Only(seat.Side), "%s had not committed their last changes, so their sealed orders were used.", mention(seat.User))
		}
	}
	return nil
}

// computerPlays answers for its own seats, and for those on autopilot by their players' standing orders.
func (t *table) computerPlays() error {
	for {
		awaited := t.public().Awaited
		at := slices.IndexFunc(t.record.Seats, func(s store.Seat) bool {
			return (s.Computer || s.Attendance.Autopilot) && slices.Contains(awaited, s.Seat)
		})
		if at < 0 || t.onlyPlayerIsOnTheWay() {
			return nil
		}
		seat := t.record.Seats[at]
		staff, order := t.viewOf(seat.Seat.Viewer()).Prompt.Staff, game.Staff.Draft
		if seat.Computer {
			order = game.Staff.Advice
		}
		if err := t.answerFor(seat.Seat, order(staff)); err != nil {
			return err
		}
	}
}

// onlyPlayerIsOnTheWay keeps the computer from playing a whole battle out against itself while a seat is on offer.
func (t *table) onlyPlayerIsOnTheWay() bool {
	return len(t.players()) == 0 && t.seatOnOffer() != nil
}

// answerFor commits orders that no person has pressed for.
func (t *table) answerFor(seat game.Seat, order game.Order) error {
	if err := t.battle.Apply(t.env, seat, order); err != nil {
		// Not wrapped: the refusal could tell of that seat's secrets, and is no fault of the sender's.
		return fmt.Errorf("the orders given for seat %d: %s", seat, err.Error())
	}
	t.journal = append(t.journal, store.Entry{At: t.wall, Seat: seat, Action: string(autoVerb), Order: order, Rolls: t.env.Dice.Next})
	return nil
}

func (t *table) viewers() []game.Viewer {
	viewers := []game.Viewer{game.Spectator, game.Referee}
	for _, seat := range t.record.Seats {
		viewers = append(viewers, seat.Seat.Viewer())
	}
	return viewers
}

func (t *table) saveFrames() (err error) {
	for _, viewer := range t.viewers() {
		err = errors.Join(err, t.tx.SaveFrame(t.record, viewer, t.battle.View(viewer).Board))
	}
	return err
}
