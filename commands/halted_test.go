package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/store"
)

const unreadable = `{"Version": 99}`

// haltedDuel has been played until dice were rolled, and then its save has been spoiled.
func haltedDuel(t *testing.T) *timedRoom {
	r := timedDuel(t)
	r.playUntil(diceAreRolled)
	b := r.record()
	require.NoError(t, r.db.Transact(t.Context(), func(tx *store.Tx) error { return tx.Update(&b, []byte(unreadable)) }))
	t.Cleanup(func() {
		assert.Contains(t, r.log.String(), "version 99")
		r.log.Reset()
	})
	return r
}

func TestASaveThatWillNotLoadHaltsThatBattleAlone(t *testing.T) {
	r := haltedDuel(t)
	r.ann.isRefused("halted", "orders")
	assert.Contains(t, r.ann.does("game list").Text, "Battle 1")
	assert.Contains(t, r.ann.does("log", "turn:1").Text, "CA speed")
	r.cat.does("game new", "rules:sublight", "computer:true")
	r.cat.commits()
}

func TestAHaltedBattleCanBeEndedAndExported(t *testing.T) {
	r := haltedDuel(t)
	r.ann.taps(r.ann.does("game draw"), "Agree to a draw")
	r.bob.taps(r.bob.does("game draw"), "Agree to a draw")
	assert.Contains(t, r.lastPost().Text, "Battle over")
	assert.NoError(t, r.ann.exports().Verify())
	require.NoError(t, r.db.Transact(t.Context(), func(tx *store.Tx) error {
		snapshot, err := tx.Snapshot(1)
		assert.JSONEq(t, unreadable, string(snapshot))
		return err
	}))
}

func TestAHaltedBattleCanBeRewoundToASaveThatLoads(t *testing.T) {
	r := haltedDuel(t)
	r.ann.taps(r.ann.choosesStop("game rewind", 0), "Propose it")
	r.bob.taps(r.bob.taps(r.lastPost().Message, "Agree").Message, "Agree")
	assert.Equal(t, []string{"Commit orders"}, styled(r.ann.does("orders"), "primary"))
}

func TestNobodyMissesADeadlineWhileABattleIsHalted(t *testing.T) {
	r := haltedDuel(t)
	for range 72 {
		r.now = r.now.Add(r.config.Pulse)
		_ = r.service.Tick(t.Context()) // it reports the fault
	}
	assert.NotContains(t, textOf(r.deliver()), "missed")
}
