package commands

import (
	"errors"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/dice"
	"hexfleet/store"
)

// A table is one battle, open for one request.
type table struct {
	*request
	record  store.Battle
	rules   game.Ruleset
	battle  game.Battle // nil until it starts
	env     *game.Env
	journal []store.Entry
}

func (r *request) open(record store.Battle) (t *table, err error) {
	t = &table{request: r, record: record}
	t.env = &game.Env{Dice: dice.Stream{Seed: dice.Seed(record.Seed), Next: record.Rolls, Fixed: r.config.Dice}}
	if t.rules, err = game.FindRuleset(r.config.Rulesets, record.Ruleset); err != nil || record.State == store.Lobby || record.State == store.Cancelled {
		return t, err
	}
	snapshot, err := r.tx.Snapshot(record.ID)
	if err != nil {
		return nil, err
	}
	if t.battle, err = t.rules.Load(snapshot); err != nil {
		r.config.Log.Error("a save will not load", "battle", record.ID, "error", err)
		return nil, game.Refuse("Battle %d is halted, because its save will not load. The save is untouched; ask whoever runs the bot to read its log.", record.ID)
	}
	return t, nil
}

func (t *table) seat() *store.Seat { return seatOf(t.record, t.User) }

// view is what the sender may know. A GM who holds or has held a seat gets no secrets.
func (t *table) view() game.View {
	viewer := game.Spectator
	if seat := t.seat(); seat != nil {
		viewer = seat.Seat.Viewer()
	} else if t.record.GM == t.User && !slices.ContainsFunc(t.record.Seats, func(s store.Seat) bool { return s.User == t.User }) {
		viewer = game.Referee
	}
	return t.battle.View(viewer)
}

func (t *table) control(v verb) control { return control{verb: v, battle: t.record.ID} }

// note journals something that the sender did.
func (t *table) note(action verb, order game.Order) {
	entry := store.Entry{At: t.config.Now(), User: t.User, Action: string(action), Order: order, Rolls: t.env.Dice.Next}
	if seat := t.seat(); seat != nil {
		entry.Seat = seat.Seat
	}
	t.journal = append(t.journal, entry)
}

// saveRecord stores a change that leaves the game itself as it was.
func (t *table) saveRecord() error { return t.save(nil) }

func (t *table) save(snapshot []byte) error {
	if err := t.tx.Update(&t.record, snapshot); err != nil {
		return err
	}
	return t.tx.Record(t.record, t.journal, t.env.Reports)
}

// playOn follows a change to the game: the computer answers its prompts, all is stored, and if play
// has moved since the stop given, the thread is told.
func (t *table) playOn(stop int) error {
	if err := errors.Join(t.drawIfAgreed(), t.computerPlays(), t.battle.Check()); err != nil {
		return err
	}
	public, askedAlone := t.battle.View(game.Spectator), len(awaited(t.record)) == 1
	for i := range t.record.Seats {
		seat := &t.record.Seats[i]
		seat.Awaited = slices.Contains(public.Awaited, seat.Seat)
		seat.OffersDraw = seat.OffersDraw && public.Board.Clock.Turn == t.record.Clock.Turn
	}
	if err := t.noteDroppedChanges(stop, public); err != nil {
		return err
	}
	t.record.Clock, t.record.Rolls, t.config.Dice = public.Board.Clock, t.env.Dice.Next, t.env.Dice.Fixed
	if t.record.State = store.Playing; public.Result != nil {
		t.record.State = store.Over
	}
	snapshot, err := t.battle.Save()
	if err == nil {
		err = t.save(snapshot)
	}
	if err != nil || public.Stop == stop && public.Result == nil && len(t.env.Reports) == 0 {
		return err
	}
	if err := t.saveFrames(); err != nil || askedAlone && t.noNews(public) {
		return err
	}
	return t.postStop(public)
}

// noteDroppedChanges tells a player's side if play has moved on while their revision lay uncommitted.
func (t *table) noteDroppedChanges(stop int, now game.View) error {
	if now.Stop == stop {
		return nil
	}
	for _, seat := range t.record.Seats {
		draft, err := t.tx.Draft(t.record.ID, seat.Seat, stop)
		if err != nil {
			return err
		}
		if draft.Order != nil && !seat.Computer {
			t.env.Reports = append(t.env.Reports, game.Report{To: game.Only(seat.Side), When: now.Board.Clock,
				Text: mention(seat.User) + " had not committed their last changes, so their sealed orders were used."})
		}
	}
	return nil
}

func (t *table) computerPlays() error {
	for {
		awaited := t.battle.View(game.Spectator).Awaited
		at := slices.IndexFunc(t.record.Seats, func(s store.Seat) bool { return s.Computer && slices.Contains(awaited, s.Seat) })
		if at < 0 {
			return nil
		}
		seat := t.record.Seats[at].Seat
		order := t.battle.View(seat.Viewer()).Prompt.Staff.Advice()
		if err := t.battle.Apply(t.env, seat, order); err != nil {
			// Not wrapped: the refusal could tell of the computer's secrets, and is no fault of the player's.
			return fmt.Errorf("the captain's orders for seat %d: %s", seat, err.Error())
		}
		t.journal = append(t.journal, store.Entry{At: t.config.Now(), Seat: seat, Action: string(commitVerb), Order: order, Rolls: t.env.Dice.Next})
	}
}

func (t *table) saveFrames() (err error) {
	viewers := []game.Viewer{game.Spectator, game.Referee}
	for _, seat := range t.record.Seats {
		viewers = append(viewers, seat.Seat.Viewer())
	}
	for _, viewer := range viewers {
		err = errors.Join(err, t.tx.SaveFrame(t.record, viewer, t.battle.View(viewer).Board))
	}
	return err
}

// awaited lists the people whose orders are wanted.
func awaited(b store.Battle) (users []UserID) {
	for _, seat := range b.Seats {
		if seat.Awaited && !seat.Computer {
			users = append(users, seat.User)
		}
	}
	return users
}
