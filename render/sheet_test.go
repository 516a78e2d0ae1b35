package render

import (
	"bytes"
	"image/png"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/game"
)

func TestSheetText(t *testing.T) {
	assert.Equal(t, `**CA Resolute** Federation heavy cruiser, 125 points
Speed 5 · Turn mode 2 · Position 1815 facing B · Reloads 8
**Shields** #1 12/12 · #2 7/12 · #3 0/12 · #4 12/12 · #5 3/12 · #6 10/12
**Weapons** Lasers 4/6 (FA+L, FA+R, RS+LR; 1 spent) · Racks 1½/2 (4, 2)
**Power** Engines 22½/30 · Batteries 3/3 (2 spent)
**Structure** Hull 7/12 · Armour 0/4
**Systems** Bridge 2/2 · Shuttles 2/2 (suicide, admin) · Tractor 1/1
**Tracks** Sensors 5/6`, SheetText(cruiser()))
}

func TestLongSheetTextLosesLabelsBeforeGroups(t *testing.T) {
	d := cruiser()
	for range 12 {
		d.Groups = append(d.Groups, game.Group{Name: "Rack", Role: game.Weapons, Boxes: []game.Box{{Label: strings.Repeat("x", 90)}}})
	}
	text := SheetText(d)
	assert.Equal(t, 12, strings.Count(text, "Rack 1/1"))
	assert.Contains(t, text, "Sensors 5/6")
}

func TestSheetAlt(t *testing.T) {
	alt := sheetAlt(cruiser())
	assert.Contains(t, alt, "Ship display. CA Resolute: Federation heavy cruiser, 125 points.")
	assert.Contains(t, alt, "Weapons: Lasers 4/6 (1 spent), Racks 1½/2.")
	assert.NotContains(t, alt, "**")
}

func TestTextOfAnyDisplayFitsItsLimits(t *testing.T) {
	words := rapid.StringOfN(rapid.RuneFrom([]rune("ab é船\n½")), 0, 150, -1)
	roles := rapid.SampledFrom([]game.Role{game.Weapons, game.Power, game.Structure, game.Systems, game.Tracks, "odd"})
	rapid.Check(t, func(t *rapid.T) {
		d := game.Display{
			Title: words.Draw(t, "title"), Subtitle: words.Draw(t, "subtitle"), Side: game.Side(rapid.Int().Draw(t, "side")),
			Shields: shields(rapid.SliceOfN(rapid.Int(), 0, 8).Draw(t, "shields")...),
		}
		for range rapid.IntRange(0, 8).Draw(t, "groups") {
			g := game.Group{Name: words.Draw(t, "name"), Role: roles.Draw(t, "role")}
			for _, state := range rapid.SliceOfN(rapid.IntRange(-1, 5), 0, 30).Draw(t, "states") {
				g.Boxes = append(g.Boxes, game.Box{Label: g.Name, State: game.BoxState(state)})
			}
			d.Groups, d.Facts = append(d.Groups, g), append(d.Facts, game.Fact{Name: g.Name, Value: d.Title})
		}
		text := SheetText(d)
		require.Less(t, len(text), 1200)
		require.True(t, utf8.ValidString(text))
		require.Zero(t, strings.Count(text, "**")%2, "bold is left open")
		require.LessOrEqual(t, len(sheetAlt(d)), 1024)
	})
}

func TestOddDisplayStillDraws(t *testing.T) {
	long := strings.Repeat("船 é\n\xff", 200)
	picture, err := Sheet(game.Display{
		Title: long, Subtitle: long, Side: -1, Silhouette: "teapot", Shields: shields(-1, 1<<30, 0, 0, 0, 0, 0),
		Groups: []game.Group{{}, {Name: long, Role: "odd", Boxes: []game.Box{{Label: long, State: -1}, {State: 9}}}},
		Facts:  []game.Fact{{}, {Name: long, Value: long}},
	})
	require.NoError(t, err)
	_, err = png.Decode(bytes.NewReader(picture.PNG))
	assert.NoError(t, err)
}

func TestSheetIsAsTallAsItsContent(t *testing.T) {
	height := func(d game.Display) int {
		picture, err := Sheet(d)
		require.NoError(t, err)
		config, err := png.DecodeConfig(bytes.NewReader(picture.PNG))
		require.NoError(t, err)
		return config.Height
	}
	shorter := cruiser()
	shorter.Groups = shorter.Groups[:2]
	assert.Less(t, height(game.Display{}), height(shorter))
	assert.Less(t, height(shorter), height(cruiser()))
}

func TestBoxesStayOnTheSheetAndApart(t *testing.T) {
	for _, label := range []string{"", "4", "RS+LR", strings.Repeat("W", 80)} {
		boxes := make([]game.Box, 30)
		boxes[7].Label = label
		places, size := layOutBoxes(boxes)
		assert.LessOrEqual(t, size.x, float64(sheetRoom), label)
		for i, r := range places {
			for _, other := range places[:i] {
				assert.False(t, r.overlaps(other), label)
			}
		}
	}
}

func TestBoxStatesDifferInGreyscale(t *testing.T) {
	box := func(state game.BoxState, colour ink) []bool {
		return brightPixels(boxSide, func(c canvas) { drawBox(c, rect{max: point{boxSide, boxSide}}, game.Box{State: state}, colour) })
	}
	for _, s := range sectionsOf(cruiser()) {
		for a := range game.Disabled + 1 {
			for b := range a {
				assert.Greater(t, differing(box(a, s.ink), box(b, s.ink)), boxSide*boxSide/12, "%s: states %d and %d", s.name, a, b)
			}
		}
	}
}
