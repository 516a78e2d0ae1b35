package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASubstituteIsBriefedAndTheOldHolderLosesAccess(t *testing.T) {
	r := timedDuel(t)
	r.playUntil(diceAreRolled)
	console := r.ann.does("orders")
	r.ann.does("game substitute", "user:cat")
	offer := r.lastPost().Message
	assert.True(t, r.dan.taps(offer, "Take the seat").Refused)
	r.ann.does("orders")

	r.pass(day)
	brief := r.cat.taps(offer, "Take the seat")
	assert.Regexp(t, "(?s)You now play for the \\*\\*Federation.*Lately:.*fires 2 lasers", brief.Text)
	assert.Len(t, brief.Images, 1)
	assert.Contains(t, r.cat.does("ship", "ship:CA").Text, "Reloads")
	assert.NotContains(t, r.ann.does("ship", "ship:CA").Text, "Reloads")
	assert.Contains(t, r.ann.taps(console, "Commit orders").Text, "no seat")
}

func TestNobodyWhoHasSeenTheOtherSideCanSubstitute(t *testing.T) {
	r := timedDuel(t, "gm:dan")
	r.ann.isRefused("already has a seat", "game substitute", "user:bob")
	r.ann.isRefused("has seen another side's secrets", "game substitute", "user:dan")
	r.bob.does("game substitute", "user:cat")
	r.cat.taps(r.lastPost().Message, "Take the seat")
	r.ann.isRefused("has seen another side's secrets", "game substitute", "user:bob")
	r.cat.does("game substitute", "user:bob")
}

func TestOnlyTeamMatesSeeEachOthersDrafts(t *testing.T) {
	r := newTimedRoom(t)
	r.ann.does("game new", "rules:sublight", "ships:CA, CL vs D6", "players:2v1")
	r.bob.does("game join", "side:1")
	r.cat.does("game join")
	r.ann.does("power", "orders:speed 2")
	assert.Regexp(t, "(?s)<@ann>: a draft.*speed 2", r.bob.does("game team").Text)
	r.ann.commits()
	assert.Contains(t, r.bob.does("game team").Text, "<@ann>: sealed")
	r.cat.isRefused("no team-mate", "game team")
}

func TestPassingASeatToAndFroBuysNoTime(t *testing.T) {
	r := timedDuel(t)
	r.bob.commits()
	r.ann.does("game substitute", "user:cat")
	r.cat.does("game join")
	r.pass(day)
	r.cat.does("game substitute", "user:ann")
	assert.Contains(t, r.ann.taps(r.lastPost().Message, "Take the seat").Text, "Due "+after(2*day))
}

func TestAnOfferOfASeatCanBeWithdrawn(t *testing.T) {
	r := timedDuel(t)
	r.ann.does("game substitute", "user:cat")
	r.ann.does("game substitute")
	assert.Contains(t, r.cat.taps(r.lastPost().Message, "Take the seat").Text, "not on offer")
}
