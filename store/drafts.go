package store

import (
	"errors"

	"hexfleet/game"
)

// A Draft is a seat's work on one prompt.
type Draft struct {
	Stop     int
	Revision int        // counts its changes, so that a stale button can be told
	Order    game.Order // nil when it holds nothing that is not committed
}

// Draft is a seat's draft for a stop. It is empty if they have not begun one.
func (tx *Tx) Draft(battle BattleID, seat game.Seat, stop int) (Draft, error) {
	d := Draft{Stop: stop}
	err := tx.sql.QueryRow(`SELECT revision, body FROM drafts WHERE battle = ? AND seat = ? AND stop = ?`, battle, seat, stop).
		Scan(&d.Revision, (*[]byte)(&d.Order))
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return d, err
}

// SaveDraft replaces a seat's draft.
func (tx *Tx) SaveDraft(battle BattleID, seat game.Seat, d Draft) error {
	return tx.exec(`REPLACE INTO drafts (battle, seat, stop, revision, body) VALUES (?, ?, ?, ?, ?)`,
		battle, seat, d.Stop, d.Revision, []byte(d.Order))
}
