package game_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game"
)

func TestQuoteIsShortAndInert(t *testing.T) {
	for typed, want := range map[string]string{
		"left":                  "`left`",
		" two\n\tlines ":        "`two lines`",
		"@everyone <@1> `**x**": "`＠everyone <＠1> '∗∗x∗∗`",
		"a\u202eb\x00c":         "`a b c`",
		" \u200b":               "an empty text",
		strings.Repeat("é", 41): "`" + strings.Repeat("é", 40) + "…`",
	} {
		assert.Equal(t, want, game.Quote(typed))
	}
}

func TestFoldIgnoresCaseSpacingAndAccents(t *testing.T) {
	for typed, want := range map[string]string{"Iron Fang": "ironfang", " F5-1 ": "f51", "Ｄ６": "d6", "Résolu!": "resolu", "—": ""} {
		assert.Equal(t, want, game.Fold(typed))
	}
}

func TestNamedFindsOneThingOrListsTheChoices(t *testing.T) {
	c := game.Catalogue{Classes: []game.Class{
		{ID: "f5", Name: "Klingon frigate", Aliases: []string{"FF"}},
		{ID: "kff", Name: "Kzinti frigate", Aliases: []string{"FF", ""}},
	}}
	for _, typed := range []game.ClassID{"kff", "K F F", "kzinti-frigate"} {
		found, err := c.Class(typed)
		assert.NoError(t, err)
		assert.EqualValues(t, "kff", found.ID)
	}
	for typed, want := range map[game.ClassID]game.Refusal{
		"ff":  "`ff` could mean f5 or kff. Name one.",
		"@ca": "There is no class called `＠ca`. The choices are f5, kff.",
		"":    "There is no class called an empty text. The choices are f5, kff.",
	} {
		_, err := c.Class(typed)
		assert.Equal(t, want, err)
	}
}

func TestWhoReadsAReport(t *testing.T) {
	views := []game.View{{Viewer: 1, Side: 0}, {Viewer: 2, Side: 1}, {Viewer: game.Spectator}, {Viewer: game.Referee}}
	for audience, want := range map[game.Audience][]bool{
		0:                           {false, false, false, false},
		game.Only(0):                {true, false, false, true},
		game.Only(0) | game.Only(1): {true, true, false, true},
		game.Everyone:               {true, true, true, true},
	} {
		for i, v := range views {
			assert.Equal(t, want[i], audience.Includes(v), "audience %b, viewer %d", audience, v.Viewer)
		}
	}
}
