package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
	"hexfleet/store"
)

func TestUndoUnsealsOrdersAndKeepsThemAsTheDraft(t *testing.T) {
	r := timedDuel(t)
	sealed := r.ann.does("power", "orders:speed 2", "commit:true")
	r.pass(day)
	assert.Contains(t, r.ann.taps(sealed, "Undo my commit").Text, "speed 2")
	assert.Contains(t, r.ann.does("game status").Text, "<@ann>, <@bob>")
	assert.True(t, r.ann.taps(sealed, "Undo my commit").Refused, "a second click does nothing")
	r.bob.commits()
	assert.Contains(t, textOf(r.pass(30*time.Hour)), "<@ann> has missed", "an undo buys no time")
}

func TestUndoStopsAtAnotherPlayersActionAndAtADisclosure(t *testing.T) {
	r := timedDuel(t)
	r.ann.commits()
	r.bob.isRefused("nothing to take back", "game undo")
	r.bob.commits() // which shows him Ann's speed
	r.ann.isRefused("nothing to take back", "game undo")
	r.bob.isRefused("nothing to take back", "game undo")
}

func TestUndoNeverReachesPastARollInAnyRuleset(t *testing.T) {
	for _, rules := range newTimedRoom(t).config.Rulesets {
		r := newTimedRoom(t)
		r.ann.does("game new", "rules:"+string(rules.Catalogue().ID))
		r.bob.does("game join")
		atStart := r.record().Rolls
		r.playUntil(func(b store.Battle) bool { return b.Rolls > atStart })
		r.ann.isRefused("nothing to take back", "game undo")
		r.bob.isRefused("nothing to take back", "game undo")
	}
}

// choosesStop lists the stops and previews one, counting back from the latest.
func (p person) choosesStop(command string, back int) commands.Message {
	stop := controls(p.does(command))[back]
	return p.uses(stop.id, stop.value).Message
}

func TestARewindIsPreviewedAgreedAnnouncedAndKept(t *testing.T) {
	r := timedDuel(t)
	r.ann.does("power", "orders:speed 2", "commit:true")
	stale := r.bob.does("orders")
	r.bob.commits()
	before := r.state()

	preview := r.ann.choosesStop("game rewind", 0)
	assert.Contains(t, preview.Text, "Turn 1, power")
	assert.Len(t, preview.Images, 1)
	r.ann.taps(preview, "Propose it")
	proposal := r.lastPost()
	assert.Len(t, proposal.Images, 1)
	asked := r.bob.taps(proposal.Message, "Agree")
	assert.Equal(t, before, r.state())

	r.bob.taps(asked.Message, "Agree")
	assert.Contains(t, r.lastPost().Text, "**Rewound** to Turn 1, power, with every player's consent")
	assert.Regexp(t, `\(undone\).*CA speed 2`, r.cat.does("log").Text)
	assert.Contains(t, r.bob.taps(stale, "Commit orders").Text, "Play has moved on", "a button from the first time round")
}

func TestOneObjectionStopsARewind(t *testing.T) {
	r := timedDuel(t)
	r.playUntil(func(b store.Battle) bool { return b.Clock.Turn > 1 })
	before := r.state()
	r.ann.taps(r.ann.choosesStop("game rewind", 0), "Propose it")
	proposal := r.lastPost().Message
	assert.True(t, r.ann.taps(proposal, "Agree").Refused)
	r.bob.taps(proposal, "Object")
	assert.True(t, r.bob.taps(proposal, "Agree").Refused)
	assert.Equal(t, before, r.state())
}

func TestALineThatWasRewoundCanBeRestored(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.playUntil(diceAreRolled)
	before := r.state()
	r.cat.taps(r.cat.choosesStop("gm rewind", 1), "Rewind")
	r.ann.commits()
	require.NotEqual(t, before, r.state())
	r.cat.taps(r.cat.choosesStop("gm rewind", 1), "Rewind")
	assert.Equal(t, before, r.state())
}

func TestARewindUsesFreshDice(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.playUntil(diceAreRolled)
	used := r.record().Rolls
	r.cat.taps(r.cat.choosesStop("gm rewind", 0), "Rewind")
	assert.Equal(t, used, r.record().Rolls, "the next roll is one that nobody has seen")
}

func TestAGMWhoPlaysCannotRewindAlone(t *testing.T) {
	r := timedDuel(t, "gm:ann")
	r.playUntil(diceAreRolled)
	before := r.state()
	r.ann.isRefused("A GM who plays", "gm rewind")
	r.ann.taps(r.ann.choosesStop("game rewind", 0), "Propose it")
	assert.Equal(t, before, r.state())
}

func TestOrdersStandOnceTheirDeadlineHasPassed(t *testing.T) {
	r := timedDuel(t)
	r.ann.commits()
	r.pass(2 * day)
	r.ann.isRefused("deadline for those orders has passed", "game undo")
}
