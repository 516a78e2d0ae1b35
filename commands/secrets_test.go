package commands_test

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
)

// Two battles differ only in Ann's secrets. Nothing that anyone else receives may differ.
func TestNobodyElseCanTellWhatAPlayerOrdered(t *testing.T) {
	world := func(power, course string) (others []commands.Message, own commands.Message) {
		r := newRoom(t)
		r.duel()
		r.ann.does("power", "orders:speed 4, "+power, "commit:true")
		r.bob.commits()
		r.ann.does("move", "orders:"+course, "commit:true")
		for _, p := range []person{r.bob, r.cat} {
			others = append(others, p.does("map"), p.does("ship", "ship:CA"), p.does("log"), p.does("game status"))
		}
		for _, post := range r.deliver() {
			others = append(others, post.Message)
		}
		return append(others, r.bob.does("orders")), r.ann.does("ship")
	}
	others, own := world("arm suicide, no lasers", "left")
	othersAgain, ownAgain := world("reinforce 4 by 2", "right, ahead")
	assert.Equal(t, others, othersAgain)
	assert.NotEqual(t, own.Text, ownAgain.Text)
}

func TestAGMSeesSecretsOnlyWithoutASeat(t *testing.T) {
	r := newRoom(t)
	r.duel("gm:cat")
	assert.Contains(t, r.cat.does("ship", "ship:D6").Text, "Reloads")
	assert.NotContains(t, r.dan.does("ship", "ship:D6").Text, "Reloads")
	r.cat.isRefused("no seat", "orders")

	r = newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:squadrons", "players:2v1", "computer:true", "gm:ann")
	r.bob.does("game join")
	assert.NotContains(t, r.ann.does("ship", "ship:CS").Text, "Reloads")
	r.ann.taps(r.ann.does("game resign"), "Resign")
	assert.NotContains(t, r.ann.does("ship", "ship:CS").Text, "Reloads", "resigning is no way to look")
}

func TestNothingCrossesBetweenServers(t *testing.T) {
	r := newRoom(t)
	r.duel()
	elsewhere := r.ann
	elsewhere.Server = "another"
	elsewhere.isRefused("no battle 1 in this server", "map", "battle:1")
	elsewhere.isRefused("no battle here", "orders")
	assert.True(t, elsewhere.taps(r.lastPost().Message, "My orders").Refused)
}

func TestTheSeedShownAtTheEndMatchesTheHashShownAtTheStart(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.ann.taps(r.ann.does("game resign"), "Resign")
	digits := regexp.MustCompile("`([0-9a-f]{64})`")
	shown := digits.FindStringSubmatch(r.lastPost().Text)
	require.NotNil(t, shown)
	seed, err := hex.DecodeString(shown[1])
	require.NoError(t, err)
	hash := sha256.Sum256(seed)
	assert.Contains(t, r.posts[1].Text, hex.EncodeToString(hash[:]))
	for _, post := range r.posts[:len(r.posts)-1] {
		assert.NotContains(t, post.Text, shown[1])
	}
}
