package commands

import (
	"slices"

	"hexfleet/game"
	"hexfleet/store"
)

// A wreck stands in for a battle whose save will not load. It shows the last stored maps and can be ended,
// so that the log, replay and export are not lost with the game. It leaves the save as it was.
type wreck struct {
	record   store.Battle
	snapshot []byte
	boards   map[game.Viewer]game.Board
	result   *game.Result
}

func (t *table) salvage(snapshot []byte) (w *wreck, err error) {
	w = &wreck{record: t.record, snapshot: snapshot, boards: map[game.Viewer]game.Board{}}
	for _, viewer := range t.viewers() {
		if w.boards[viewer], err = t.tx.Frame(t.record.ID, t.record.Revision, viewer); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// halted refuses whatever needs the game itself.
func (t *table) halted() error {
	if w, ok := t.battle.(*wreck); ok && w.result == nil && t.record.Result == nil {
		return w.refusal()
	}
	return nil
}

func (w *wreck) refusal() error {
	return game.Refuse("Battle %d is halted, because its save will not load. The save is untouched; ask whoever runs the bot to read its log. "+
		"You can still `/game rewind`, or end it with `/game draw`.", w.record.ID)
}

func (w *wreck) View(viewer game.Viewer) game.View {
	v := game.View{Viewer: viewer, Board: w.boards[viewer], Stop: w.record.Stop - w.record.StopOffset, Asking: "play on once its save will load", Result: w.result}
	for _, seat := range filter(w.record.Seats, func(s store.Seat) bool { return s.Seat.Viewer() == viewer }) {
		v.Side = seat.Side
	}
	return v
}

func (w *wreck) end(winners []game.Side) error {
	w.result = &game.Result{Winners: winners, Reason: "It was ended while its save would not load."}
	return nil
}

func (w *wreck) Concede(_ *game.Env, loser game.Side) error {
	if len(w.boards[game.Spectator].Sides) > 2 {
		return w.refusal()
	}
	return w.end([]game.Side{1 - loser})
}

func (w *wreck) Edit(_ *game.Env, e game.Edit) (string, error) {
	if e.Kind != game.EndEdit {
		return "", w.refusal()
	}
	return "The battle is ended.", w.end(slices.Clone(e.Winners))
}

func (w *wreck) AgreeDraw(*game.Env) error                    { return w.end(nil) }
func (w *wreck) Apply(*game.Env, game.Seat, game.Order) error { return w.refusal() }
func (w *wreck) Parts(game.UnitID) []string                   { return nil }
func (w *wreck) Check() error                                 { return nil }
func (w *wreck) Save() ([]byte, error)                        { return w.snapshot, nil }
