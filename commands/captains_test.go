package commands_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
	"hexfleet/store"
)

const letThemFight = "Let the captains fight"

func TestTheCaptainsFightOnceEveryPlayerInTheBattleAgrees(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue", "cat:Green")
	r.clash(false, r.cat)
	posts := r.deliver()
	opening := posts[slices.IndexFunc(posts, func(p commands.Post) bool { return p.Thread != "" })].Message
	assert.Equal(t, []string{letThemFight}, styled(opening, commands.Danger))
	assert.True(t, r.cat.taps(opening, letThemFight).Refused)

	r.ann.picks(r.ann.picks(opening, letThemFight), letThemFight)
	stale := r.lastPost().Message
	r.ann.commits()
	r.bob.commits()
	assert.Contains(t, r.bob.taps(stale, "Agree").Text, "lapsed")

	r.bob.confirms("game captains")
	assert.Equal(t, store.Playing, r.record().State)
	r.ann.agreesTo(r.lastPost().Message)
	r.cameBackOnce()
}

// againstTheComputer has Ann attack Blue's home, where the computer always stands.
func againstTheComputer(t *testing.T) *warRoom {
	r := wages(t, "ann:Red", "cat:Green")
	r.gil.does("campaign gm edit", "what:ship new", "name:Blue", "value:BS")
	r.gil.does("campaign gm edit", "what:fleet hex", "name:R1", "value:0901")
	r.cat.isReady()
	r.ann.isReady("fleet:R1", "to:Neptune")
	r.ann.isReady("fight:all")
	require.Len(t, r.war().Fronts, 1)
	return r
}

func TestOnePersonAgainstTheComputerJustConfirms(t *testing.T) {
	r := againstTheComputer(t)
	r.ann.picks(r.ann.picks(r.ann.does("campaign orders"), letThemFight), letThemFight)
	assert.Equal(t, ordersOfTurn(2), r.war().Clock)
}

func TestToResignACampaignsBattleIsToSurrender(t *testing.T) {
	r := againstTheComputer(t)
	const terms = "loses every ship that it still has on the map"
	r.ann.isRefused(terms, "game draw")
	assert.Contains(t, r.ann.does("game resign").Text, terms)
	r.ann.confirms("game resign")
	assert.Equal(t, 1, strings.Count(r.diary(), "Red loses CA Aurora, CA Bulwark."))
}
