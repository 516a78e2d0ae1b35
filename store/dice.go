package store

import (
	"errors"

	"hexfleet/game"
	"hexfleet/game/dice"
)

// RecordDice keeps what was rolled, and what was tried for with it.
func (tx *Tx) RecordDice(battle BattleID, rolled []dice.Die, attempts []game.Attempt) (err error) {
	for _, d := range rolled {
		err = errors.Join(err, tx.exec(`INSERT INTO dice (battle, n, sides, face) VALUES (?, ?, ?, ?)`, battle, d.N, d.Sides, d.Face))
	}
	for _, a := range attempts {
		err = errors.Join(err, tx.exec(`INSERT INTO attempts (battle, audience, side, purpose, ways, sides, won) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			battle, a.To, a.Side, a.Purpose, a.Ways, a.Sides, a.Won))
	}
	return err
}

// Dice lists a battle's rolls in order.
func (tx *Tx) Dice(battle BattleID) ([]dice.Die, error) {
	return collect(tx, func(d *dice.Die) []any { return []any{&d.N, &d.Sides, &d.Face} }, `SELECT n, sides, face FROM dice WHERE battle = ? ORDER BY n`, battle)
}

// Attempts lists a battle's attempts, for every audience.
func (tx *Tx) Attempts(battle BattleID) ([]game.Attempt, error) {
	return collect(tx, func(a *game.Attempt) []any { return []any{&a.To, &a.Side, &a.Purpose, &a.Ways, &a.Sides, &a.Won} },
		`SELECT audience, side, purpose, ways, sides, won FROM attempts WHERE battle = ? ORDER BY id`, battle)
}
