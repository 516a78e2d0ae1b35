package sublight

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game"
)

func TestRollsThatASideWantsAreAttempts(t *testing.T) {
	for script, want := range map[string]game.Attempt{
		"given D6: sensor hits 5\ndice 6\nplay on":                                  {Side: 1, Purpose: "to lock on"},
		"CA power: speed 3, het\nplay on\nCA move: ahead, het D\ndice 6\nplay to 2": {Purpose: "to avoid a breakdown", Ways: 6, Won: true},
		"option to-the-death\ngiven D6: security 0\ndice 2\nplay to 2":              {Side: 1, Purpose: "to avoid a mutiny", Ways: 5, Won: true},
	} {
		want.To, want.Sides = game.Everyone, 6
		assert.Equal(t, []game.Attempt{want}, playCase(t, duelists+script).Env.Attempts, script)
	}
}

func TestEachLaserIsAnAttemptToHit(t *testing.T) {
	r := playCase(t, "side ca 1020 A\nside d6 1018 D\nplay on\nCA fire: 2 lasers at D6\ndice 6 6\nplay to 1.1")
	miss := game.Attempt{To: game.Everyone, Purpose: "to hit", Ways: r.b.chanceToHit(r.unit("CA"), r.unit("D6")).needs(), Sides: 6}
	assert.Equal(t, []game.Attempt{miss, miss}, r.Env.Attempts)
}
