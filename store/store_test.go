package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

func open(t *testing.T, path string) *DB {
	t.Helper()
	db, err := Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func transact(t *testing.T, db *DB, work func(*Tx) error) {
	t.Helper()
	require.NoError(t, db.Transact(t.Context(), work))
}

func duel() Battle {
	return Battle{
		Server: "s", Channel: "c", Host: "ann", Ruleset: "sublight", Title: "CA vs D6", State: Playing, Seed: []byte{1, 2}, Rolls: 7,
		Setup: game.Setup{Scenario: "duel"}, Clock: game.Clock{Turn: 2, Phase: "power"},
		Seats: []Seat{{Seat: 1, User: "ann", Awaited: true}, {Seat: 2, Side: 1, Computer: true}},
	}
}

func assertHolds(t *testing.T, db *DB, want Battle) {
	t.Helper()
	transact(t, db, func(tx *Tx) error {
		got, err := tx.Battle(want.ID)
		assert.Equal(t, want, got)
		return err
	})
}

func TestABattleSurvivesReopeningUnderAnAwkwardPath(t *testing.T) {
	path, b := filepath.Join(t.TempDir(), "our games?#%20é.db"), duel()
	db := open(t, path)
	transact(t, db, func(tx *Tx) error { return tx.Create(&b) })
	require.NoError(t, db.Close())
	assert.FileExists(t, path)
	assertHolds(t, open(t, path), b)
}

func TestCommitsAreDurable(t *testing.T) {
	db := open(t, filepath.Join(t.TempDir(), "games.db"))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		require.NoError(t, db.sql.QueryRow("PRAGMA "+pragma).Scan(&got))
		assert.Equal(t, want, got, pragma)
	}
}

func TestAFailedOrPanickingTransactionLeavesNothing(t *testing.T) {
	db, failure := open(t, Memory), errors.New("failure")
	create := func(tx *Tx) {
		b := duel()
		require.NoError(t, errors.Join(tx.Create(&b), tx.Enqueue(b.ID, []byte("{}"))))
	}
	assert.ErrorIs(t, db.Transact(t.Context(), func(tx *Tx) error { create(tx); return failure }), failure)
	assert.Panics(t, func() { _ = db.Transact(t.Context(), func(tx *Tx) error { create(tx); panic(failure) }) })
	transact(t, db, func(tx *Tx) error {
		_, err := tx.Battle(1)
		assert.ErrorIs(t, err, ErrNotFound)
		queues, err := tx.Queues("")
		assert.Empty(t, queues)
		return err
	})
}

func TestAnUpdateFromAnOldRevisionFails(t *testing.T) {
	db, b := open(t, Memory), duel()
	transact(t, db, func(tx *Tx) error { return tx.Create(&b) })
	stale := b
	transact(t, db, func(tx *Tx) error { return tx.Update(&b, []byte("new")) })
	assert.ErrorContains(t, db.Transact(t.Context(), func(tx *Tx) error { return tx.Update(&stale, []byte("old")) }), "no longer at revision")
	transact(t, db, func(tx *Tx) error {
		require.NoError(t, tx.Update(&b, nil))
		snapshot, err := tx.Snapshot(b.ID)
		assert.Equal(t, "new", string(snapshot))
		return err
	})
}

func TestAnInteractionIsRememberedForADay(t *testing.T) {
	start := time.Unix(1e9, 0)
	transact(t, open(t, Memory), func(tx *Tx) error {
		for i, want := range []bool{true, false, true} {
			first, err := tx.FirstSight("id", start.Add(time.Duration(i)*20*time.Hour))
			require.NoError(t, err)
			assert.Equal(t, want, first)
		}
		return nil
	})
}

func TestABackupOfADatabaseInUseHoldsWhatWasCommitted(t *testing.T) {
	path, out, b := filepath.Join(t.TempDir(), "games.db"), filepath.Join(t.TempDir(), "copy.db"), duel()
	db := open(t, path)
	transact(t, db, func(tx *Tx) error { return tx.Create(&b) })
	committed := b
	transact(t, db, func(tx *Tx) error {
		b.State = Over
		return errors.Join(tx.Update(&b, nil), Backup(t.Context(), path, out))
	})
	assertHolds(t, open(t, out), committed)
	assert.ErrorContains(t, Backup(t.Context(), path, out), "already exists")
	assert.ErrorContains(t, Backup(t.Context(), path+"x", out+"x"), "no database")
}

func TestWhatWeCannotReadIsRefusedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	transact(t, open(t, path), func(tx *Tx) error {
		return tx.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
	})
	_, err := Open(t.Context(), path)
	assert.ErrorContains(t, err, "a newer hexfleet wrote it")

	notes := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(notes, []byte("these are my campaign notes"), 0o600))
	_, err = Open(t.Context(), notes)
	assert.ErrorContains(t, err, "not a database")
	after, _ := os.ReadFile(notes)
	assert.Equal(t, "these are my campaign notes", string(after))
}
