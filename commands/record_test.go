package commands_test

import (
	"bytes"
	"encoding/json"
	"image/gif"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/internal/export"
	"hexfleet/store"
)

func (p person) exports(options ...string) (b export.Battle) {
	require.NoError(p.room.t, json.Unmarshal(p.does("game export", options...).Files[0].Data, &b))
	return b
}

func TestTheExportWaitsForTheEndAndThenVerifiesInEveryRuleset(t *testing.T) {
	for _, rules := range newTimedRoom(t).config.Rulesets {
		r := newTimedRoom(t)
		r.ann.does("game new", "rules:"+string(rules.Catalogue().ID))
		r.bob.does("game join")
		r.ann.isRefused("waits until battle 1 is over", "game export")
		r.pass(10 * day)

		b := r.cat.exports()
		require.NoError(t, b.Verify())
		assert.Contains(t, textOf(r.posts[:2]), b.SeedSHA256)
		assert.Len(t, b.Dice, int(r.record().Rolls))
		require.NotEmpty(t, b.Dice)
		b.Dice[0].Face = b.Dice[0].Face%b.Dice[0].Sides + 1
		assert.ErrorContains(t, b.Verify(), "roll 0 is recorded as")
	}
}

func TestAReplayShowsEverythingOnlyAfterTheEnd(t *testing.T) {
	r := newTimedRoom(t)
	r.ann.does("game new", "rules:starcruiser")
	r.bob.does("game join")
	r.playUntil(func(b store.Battle) bool { return b.Clock.Turn > 1 })
	assert.Contains(t, r.ann.does("replay", "turn:1").Text, "turn 1, as your side saw it")
	r.ann.isRefused("only turn 2", "replay", "turn:3")
	public := r.cat.does("replay")
	assert.Contains(t, public.Text, "as everyone saw it")

	r.ann.taps(r.ann.does("game resign"), "Resign")
	whole := r.cat.taps(r.lastPost().Message, "Replay")
	assert.Contains(t, whole.Text, "with nothing hidden")
	assert.NotEqual(t, whole.Files[0].Data, r.cat.does("replay", "mine:true").Files[0].Data)
	animation, err := gif.DecodeAll(bytes.NewReader(whole.Files[0].Data))
	require.NoError(t, err)
	assert.Greater(t, len(animation.Image), 1)
}

func TestTheLuckReportShowsUpLoadedDice(t *testing.T) {
	r := newTimedRoom(t)
	for range 400 {
		r.config.Dice = append(r.config.Dice, 1) // which always hits
	}
	r.restart()
	r.duel()
	assert.Contains(t, r.ann.does("game luck").Text, "no rolls to show")
	r.playUntil(func(b store.Battle) bool { return b.Rolls > 100 })
	hits := regexp.MustCompile(`to hit: (\d+) of (\d+) made, against ([\d.]+) expected`).FindStringSubmatch(r.cat.does("game luck").Text)
	require.NotNil(t, hits)
	assert.Equal(t, hits[2], hits[1])
	tried, _ := strconv.ParseFloat(hits[2], 64)
	expected, _ := strconv.ParseFloat(hits[3], 64)
	assert.Less(t, expected, tried)
}
