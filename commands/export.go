package commands

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"hexfleet/game"
	"hexfleet/internal/export"
	"hexfleet/store"
)

func exportCommand(t *table) (response, error) {
	if t.record.State != store.Over {
		return response{}, game.Refuse("An export holds every secret and the dice seed, so it waits until battle %d is over.", t.record.ID)
	}
	if open, err := t.laidOpen(); !open {
		return response{}, cmp.Or(err, game.Refuse("An export holds every side's secrets and the dice seed, and these ships are still at war, so it waits until campaign %d is over. "+
			"`/log` and `/replay` show what you saw.", t.record.Campaign))
	}
	if err := t.halted(); err != nil {
		return response{}, err
	}
	b, err := t.export()
	answer := say("%s, with every order, report and roll. `hexfleet verify` checks its dice.", t.heading())
	answer.file = func() (File, error) {
		data, err := json.Marshal(b)
		if len(data) > largestFile { // the maps are the bulk of it, and /replay still has them
			b.Frames = nil
			data, err = json.Marshal(b)
		}
		return File{Name: fmt.Sprintf("battle-%d.json", b.Number), Data: data}, err
	}
	return answer, err
}

func (t *table) export() (export.Battle, error) {
	v, seed := t.viewOf(game.Referee), t.env.Dice.Seed
	rolled, diceErr := t.tx.Dice(t.record.ID)
	frames, framesErr := t.tx.Frames(t.record.ID, game.Referee)
	journal, journalErr := t.tx.Journal(t.record.ID)
	reports, reportsErr := t.tx.AllReports(t.record.ID)
	b := export.Battle{
		Format: export.Format, Number: int64(t.record.ID), Ruleset: t.record.Ruleset, Scenario: t.record.Setup.Scenario, Title: t.record.Title,
		Sides: v.Board.Sides, Winners: v.Result.Winners, Reason: v.Result.Reason,
		Seed: seed.String(), SeedSHA256: seed.Hash(), Rolled: t.record.Rolls, FirstDie: t.record.Rolls - uint64(len(rolled)), Dice: rolled, Frames: frames,
	}
	for _, s := range t.record.Seats {
		b.Seats = append(b.Seats, export.Seat{Seat: s.Seat, Side: s.Side, User: string(s.User)})
	}
	for _, e := range journal {
		b.Journal = append(b.Journal, export.Entry{At: e.At, User: string(e.User), Seat: e.Seat, Action: e.Action, Body: e.Order, Rolled: e.Rolls})
	}
	for _, r := range reports {
		b.Reports = append(b.Reports, export.ReportOf(r, len(b.Sides)))
	}
	return b, errors.Join(diceErr, framesErr, journalErr, reportsErr)
}
