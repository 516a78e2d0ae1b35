package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAPauseExpires(t *testing.T) {
	r := timedDuel(t)
	r.ann.taps(r.ann.does("game pause", "for:3d"), "Pause")
	r.bob.isRefused("already paused", "game pause")
	r.bob.isRefused("Only <@ann>", "game resume")
	assert.Empty(t, r.pass(3*day-time.Hour))
	assert.Regexp(t, "The pause is over.*Due "+after(5*day), textOf(r.pass(time.Hour)))
}

func TestAPlayerCannotPauseForEverEvenAsTheGM(t *testing.T) {
	r := timedDuel(t, "gm:ann")
	r.ann.isRefused("from 1 hour to 14 days", "game pause", "for:15d")
	r.ann.taps(r.ann.does("game pause", "for:14d"), "Pause")
	r.pass(14 * day)
	r.ann.isRefused("7 days of leave left", "game pause", "for:8d")
	r.ann.isRefused("A GM who plays", "gm extend", "by:30d")
}

func TestResumingGivesBackTheLeaveNotUsed(t *testing.T) {
	r := timedDuel(t)
	r.ann.taps(r.ann.does("game pause", "for:10d"), "Pause")
	r.pass(day)
	r.ann.does("game resume")
	assert.Contains(t, r.lastPost().Text, "Due "+after(3*day))
	assert.Contains(t, r.ann.does("game pause").Text, "20 days left")
}

func TestANewDeadlineNeedsEveryPlayer(t *testing.T) {
	r := timedDuel(t)
	r.ann.does("game deadline", "deadline:1 week")
	proposal := r.lastPost().Message
	assert.Equal(t, 2*day, r.record().Pace.Limit)
	r.bob.taps(r.bob.taps(proposal, "Agree").Message, "Agree")
	assert.Contains(t, r.lastPost().Text, "Due "+after(7*day))
	assert.Contains(t, r.bob.taps(proposal, "Object").Text, "has been settled")
}

func TestProposingTheSameThingIsAgreeingToIt(t *testing.T) {
	r := timedDuel(t)
	r.ann.does("game deadline", "deadline:1 day 12 hours")
	r.bob.does("game deadline", "deadline:36h")
	assert.Equal(t, 36*time.Hour, r.record().Pace.Limit)
}

func TestAnEarlyEndToAPauseCatchesNobodyOut(t *testing.T) {
	r := timedDuel(t)
	r.ann.commits()
	r.pass(47 * time.Hour)
	r.ann.taps(r.ann.does("game pause"), "Pause")
	r.ann.does("game resume")
	assert.Contains(t, r.lastPost().Text, "Due "+after(59*time.Hour))
	assert.EqualValues(t, "bob", r.lastPost().Mentions[0])
}
