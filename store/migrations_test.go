package store

import (
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMigration4KeepsUndeliveredLetters(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	old, err := connect(path, "_pragma=foreign_keys(ON)")
	require.NoError(t, err)
	files, err := fs.Sub(migrations, "migrations")
	require.NoError(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, old, files)
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), 3)
	require.NoError(t, err)
	_, err = old.Exec(`
		INSERT INTO battles (server, channel, thread, host, gm, ruleset, title, state, setup, seed, rolls, revision, clock)
			VALUES ('s', 'c', '', 'ann', '', 'sublight', 'CA vs D6', 'playing', '{}', x'01', 0, 0, '{}');
		INSERT INTO outbox (id, battle, nonce, body, diverted) VALUES (7, 1, 'first', CAST('{"direct":"ann"}' AS BLOB), 1), (9, 1, 'second', CAST('{}' AS BLOB), 0)`)
	require.NoError(t, err)
	require.NoError(t, old.Close())

	transact(t, open(t, path), func(tx *Tx) error {
		require.NoError(t, tx.Enqueue(1, []byte(`{"text":"new"}`)))
		var queue []Letter
		for l, err := tx.NextLetter(1); err == nil; l, err = tx.NextLetter(1) {
			queue = append(queue, l)
			_, err = tx.Dequeue(l.ID)
			require.NoError(t, err)
		}
		require.Len(t, queue, 3)
		assert.Equal(t, []Letter{{7, 1, "first", []byte(`{"direct":"ann"}`), true}, {9, 1, "second", []byte(`{}`), false}}, queue[:2])
		assert.JSONEq(t, `{"text":"new"}`, string(queue[2].Body))
		return nil
	})
}
