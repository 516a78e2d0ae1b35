package commands_test

import (
	"encoding/hex"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACampaignsBattleKeepsItsSecretsUntilTheWarIsOver(t *testing.T) {
	t.Parallel()
	r := newWarRoom(t)
	r.start([]string{"template:brawl", "rules:starcruiser"}, "ann:Red", "bob:Blue", "cat:Green")
	r.clash(false, r.cat)
	r.gil.confirms("campaign gm resolve")
	seed := hex.EncodeToString(r.record().Seed)

	seen := textOf(r.deliver()) + r.cat.does("campaign history").Text
	for _, look := range []string{"game status", "game luck", "log", "map", "ship", "replay"} {
		seen += accessDigest(r.cat.tries(look, "battle:1").Message)
	}
	assert.Empty(t, regexp.MustCompile(`Aurora|Bulwark|Adder|(Red|Blue): \d+ points|nothing hidden|`+seed).FindAllString(seen, -1))
	assert.Contains(t, r.ann.does("replay", "battle:1", "turn:1").Text, "as your side saw it")
	for _, p := range []person{r.ann, r.cat, r.dan} {
		p.isRefused("until campaign 1 is over", "game export", "battle:1")
	}

	r.gil.does("campaign gm handover", "user:eve")
	for _, gm := range []person{r.gil, r.eve} {
		assert.NoError(t, gm.exports("battle:1").Verify())
	}
	r.eve.does("campaign gm handover", "user:cat")
	r.cat.isRefused("until campaign 1 is over", "game export", "battle:1")

	r.cat.does("campaign gm end")
	proposal := r.lastPost().Message
	r.ann.agreesTo(proposal)
	r.bob.agreesTo(proposal)
	assert.NoError(t, r.dan.exports("battle:1").Verify())
	assert.Contains(t, r.dan.does("game status", "battle:1").Text, seed)
	assert.Contains(t, r.dan.does("replay", "battle:1", "turn:1").Text, "nothing hidden")
}
