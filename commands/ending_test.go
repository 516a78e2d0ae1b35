package commands_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/commands"
)

func TestResigningLosesTheBattle(t *testing.T) {
	r := newRoom(t)
	r.duel()
	question := r.bob.does("game resign")
	assert.Equal(t, []string{"Resign"}, styled(question, commands.Danger))
	assert.NotContains(t, r.lastPost().Text, "Battle over")

	r.bob.taps(question, "Resign")
	assert.Regexp(t, `(?s)Battle over.*Klingon concedes.*Federation wins\*\* \(<@ann>\)`, r.lastPost().Text)
	assert.True(t, r.bob.taps(question, "Resign").Refused)
}

func TestTheComputerTakesOverFromATeamMateWhoResigns(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:squadrons", "players:2 vs 1", "computer:true")
	r.bob.does("game join")
	console := r.bob.does("orders")
	r.bob.does("power", "orders:stop", "commit:true")
	r.bob.taps(r.bob.does("game resign"), "Resign")
	assert.Regexp(t, `(?s)<@bob> resigns.*Waiting for <@ann> to`, r.lastPost().Text)
	for !strings.Contains(r.ann.commits().Text, "Turn 2, plans") {
		r.deliver()
	}
	assert.Regexp(t, `F5-1 .*speed 6`, r.lastPost().Text, "the computer is not bound by Bob's order to stop")
	assert.Contains(t, r.bob.taps(console, "Commit orders").Text, "no seat")
	assert.NotContains(t, r.bob.does("ship", "ship:D6").Text, "Reloads")
}

func TestTheOthersFightOnWhenOneOfThreeSidesResigns(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:free-for-all")
	r.bob.does("game join")
	r.cat.does("game join")
	r.ann.does("fire", "orders:lasers at DD")
	r.cat.taps(r.cat.does("game resign"), "Resign")
	assert.Regexp(t, `(?s)Gorn concedes.*Waiting for <@ann>, <@bob> to`, r.lastPost().Text)
	r.cat.isRefused("already out", "game resign")
	r.ann.commits()
	assert.Contains(t, r.bob.commits().Text, "plans")
}

func TestADrawNeedsEveryPlayer(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.ann.taps(r.ann.does("game draw"), "Agree to a draw")
	offer := r.lastPost()
	assert.Equal(t, []commands.UserID{"bob"}, offer.Mentions)
	assert.True(t, r.ann.taps(offer.Message, "Accept the draw").Refused)
	assert.True(t, r.cat.taps(offer.Message, "Accept the draw").Refused)

	r.bob.taps(r.bob.taps(offer.Message, "Accept the draw").Message, "Agree to a draw")
	assert.Regexp(t, `(?s)Battle over.*agree to a draw.*Nobody wins`, r.lastPost().Text)
}

func TestAnOfferOfADrawEndsWhenDeclinedOrWithTheTurn(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.ann.taps(r.ann.does("game draw"), "Agree to a draw")
	offer := r.lastPost().Message
	r.bob.taps(offer, "Decline")
	assert.Contains(t, r.bob.taps(offer, "Accept the draw").Text, "lapsed")

	r.ann.taps(r.ann.does("game draw"), "Agree to a draw")
	offer = r.lastPost().Message
	for _, p := range []person{r.ann, r.bob} {
		p.does("standing", "orders:wake never", "commit:true")
	}
	r.ann.commits()
	assert.Contains(t, r.bob.commits().Text, "Turn 2")
	assert.Contains(t, r.bob.taps(offer, "Accept the draw").Text, "lapsed")
}

func TestADrawIsAgreedWhenTheLastObjectorLeaves(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:free-for-all")
	r.bob.does("game join")
	r.cat.does("game join")
	r.ann.taps(r.ann.does("game draw"), "Agree to a draw")
	r.bob.taps(r.bob.does("game draw"), "Agree to a draw")
	r.cat.taps(r.cat.does("game resign"), "Resign")
	assert.Contains(t, r.lastPost().Text, "agree to a draw")
}
