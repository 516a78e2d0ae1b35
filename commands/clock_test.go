package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"hexfleet/commands"
	"hexfleet/store"
)

const day = 24 * time.Hour

// monday is when every timed room opens.
var monday = time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)

// A timedRoom is a room on a fake clock, which plays every ruleset.
type timedRoom struct {
	*room
	now time.Time
}

func newTimedRoom(t *testing.T) *timedRoom {
	if testing.Short() {
		t.Skip("days of ticks take a while")
	}
	return onTheClock(t)
}

func onTheClock(t *testing.T) *timedRoom {
	r := &timedRoom{room: fullRoom(t), now: monday}
	r.config.Now, r.config.Pulse, r.config.Deadline = func() time.Time { return r.now }, time.Hour, 2*day
	r.restart()
	return r
}

// timedDuel is a Sub-Light duel between Ann and Bob, with its opening posts delivered.
func timedDuel(t *testing.T, options ...string) *timedRoom {
	r := newTimedRoom(t)
	r.duel(options...)
	r.deliver()
	return r
}

// pass lets time go by with the bot up, and gives what it posted meanwhile.
func (r *timedRoom) pass(d time.Duration) []commands.Post {
	r.deliver()
	for end := r.now.Add(d); r.now.Before(end); {
		r.now = r.now.Add(min(r.config.Pulse, end.Sub(r.now)))
		require.NoError(r.t, r.service.Tick(r.t.Context()))
	}
	return r.deliver()
}

// after is how Discord is told of a time so long after the room opened.
func after(d time.Duration) string { return fmt.Sprintf("<t:%d:f>", monday.Add(d).Unix()) }

func textOf(posts []commands.Post) string {
	var texts []string
	for _, post := range posts {
		texts = append(texts, post.Text)
	}
	return strings.Join(texts, "\n")
}

func pinged(posts []commands.Post) (users []commands.UserID) {
	for _, post := range posts {
		users = append(users, post.Mentions...)
	}
	return users
}

// record is battle 1 as it is stored.
func (r *room) record() store.Battle { return r.battle(1) }

func (r *room) battle(id store.BattleID) (b store.Battle) {
	require.NoError(r.t, r.db.Transact(r.t.Context(), func(tx *store.Tx) (err error) {
		b, err = tx.Battle(id)
		return err
	}))
	return b
}

// playUntil has Ann and Bob commit their drafts until the battle is over or something is so.
func (r *room) playUntil(done func(store.Battle) bool) {
	for b := r.record(); b.State == store.Playing && !done(b); b = r.record() {
		for _, seat := range b.Seats {
			if seat.Awaited {
				r.person(seat.User).commits()
				break
			}
		}
	}
}

func diceAreRolled(b store.Battle) bool { return b.Rolls > 0 }

func never(store.Battle) bool { return false }
