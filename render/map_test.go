package render

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
)

func TestAHundredAndFiftyCounters(t *testing.T) {
	for _, width := range []int{1, 4, 12, 40} {
		b := crowd(width)
		pg := frame(b, MapOptions{}, headerRow)
		requireClearLabels(t, pg)
		for _, token := range pg.panels[0].tokens {
			assert.True(t, token.small() || labelled(pg.panels[0], token), "%s, %d wide", token.units[0].ID, width)
		}
		requireSound(t, b, MapOptions{})
	}
}

func requireSound(t *testing.T, b game.Board, o MapOptions) image.Image {
	t.Helper()
	picture, err := Map(b, o)
	require.NoError(t, err)
	require.LessOrEqual(t, len(picture.Alt), 1024)
	require.True(t, utf8.ValidString(picture.Alt))
	decoded, err := png.Decode(bytes.NewReader(picture.PNG))
	require.NoError(t, err)
	require.Equal(t, mapWidth, decoded.Bounds().Dx())
	return decoded
}

func TestOddBoardsStillDraw(t *testing.T) {
	far := at(math.MaxInt32, math.MinInt32)
	strange := game.Counter{
		ID: "船\n\x00\xff" + game.UnitID(bytes.Repeat([]byte("é"), 2000)), Side: -3, Silhouette: "teapot", Facing: 17,
		Shields: append(shields(-1, 99, 0, 0, 0, 0, 5), game.Gauge{Left: 1}), Hull: game.Gauge{Left: -4, Full: 1},
		Trail: []hex.Hex{far}, Arcs: []game.Arc{{From: 5, To: 5, Weapons: 1}, {From: math.MinInt, To: math.MaxInt, Weapons: 2}, {To: 360, Weapons: 1}},
		Lit: true, Sensors: []game.Reach{{Hexes: -1}, {Hexes: math.MaxInt}, {Name: "船\n", Hexes: longestReach}, {}},
	}
	stray := duel()
	stray.Shots = append(stray.Shots, game.Shot{From: far, To: at(18, 15), Hit: true}, game.Shot{To: far})
	stray.Blasts, stray.Terrain = []hex.Hex{far}, []game.Terrain{{Kind: game.Planet, Hex: far}, {Kind: "nebula"}}
	stray.Courses = []game.Course{{}, {Unit: "nobody", Waypoints: []game.Waypoint{{Hex: far, Facing: -1}}}}
	for name, b := range map[string]game.Board{
		"zero":        {},
		"strange":     {Cols: -1, Rows: 3, Sides: []string{"", string(strange.ID), "c", "d", "e"}, Counters: []game.Counter{strange, strange, {}}},
		"stray":       stray,
		"far apart":   {Counters: []game.Counter{{Hex: far}, {}}},
		"vast":        {Cols: 1e9, Rows: 1e9, Counters: duel().Counters},
		"one hex":     {Cols: 1, Rows: 1},
		"off the map": board(ship("CA", 0, game.Gorn, at(-5, 44), hex.A)),
	} {
		t.Run(name, func(t *testing.T) {
			requireSound(t, b, MapOptions{Arcs: strange.ID, Focus: "nobody"})
			requireSound(t, b, MapOptions{Sensors: strange.ID})
			requireSound(t, b, MapOptions{Whole: true})
		})
	}
}

func TestSameInputSameBytesEvenAtOnce(t *testing.T) {
	var wg sync.WaitGroup
	for name, draw := range gallery() {
		want, err := draw()
		require.NoError(t, err)
		wg.Go(func() {
			got, err := draw()
			assert.NoError(t, err)
			assert.True(t, bytes.Equal(want.PNG, got.PNG) && want.Alt == got.Alt, name)
		})
	}
	wg.Wait()
}

func TestMapLeavesItsBoardAlone(t *testing.T) {
	b := duel()
	requireSound(t, b, MapOptions{Focus: "D6", Arcs: "CA"})
	assert.Equal(t, duel(), b)
}

func TestEveryChangeShows(t *testing.T) {
	base, err := Map(duel(), MapOptions{})
	require.NoError(t, err)
	for name, change := range map[string]func(*game.Board, *MapOptions){
		"facing":   func(b *game.Board, _ *MapOptions) { b.Counters[1].Facing = hex.A },
		"shield":   func(b *game.Board, _ *MapOptions) { b.Counters[1].Shields[3].Left = 9 },
		"hull":     func(b *game.Board, _ *MapOptions) { b.Counters[1].Hull.Left-- },
		"trail":    func(b *game.Board, _ *MapOptions) { b.Counters[1].Trail = nil },
		"hit":      func(b *game.Board, _ *MapOptions) { b.Shots[0].Hit = false },
		"blast":    func(b *game.Board, _ *MapOptions) { b.Blasts = append(b.Blasts, b.Counters[1].Hex) },
		"forecast": func(b *game.Board, _ *MapOptions) { b.Courses[0].Waypoints[1].Plotted = false },
		"arcs":     func(_ *game.Board, o *MapOptions) { o.Arcs = "CA" },
		"focus":    func(_ *game.Board, o *MapOptions) { o.Focus = "M3" },
	} {
		b, o := duel(), MapOptions{}
		change(&b, &o)
		changed, err := Map(b, o)
		require.NoError(t, err)
		assert.False(t, bytes.Equal(base.PNG, changed.PNG), name)
	}
}

func TestMapAlt(t *testing.T) {
	assert.Equal(t, "Battle map. Turn 3, impulse 4. "+
		"D6 (Klingon) at 2314 facing F, hull 22/30, shield #3 down. Its nearest enemy, CA, is at range 5 in direction E. "+
		"CA (Federation) at 1815 facing B, hull 22/30, shield #3 down. The course of CA ends at 2012 facing B. "+
		"S1 (Federation shuttle) at 1714. M1-4 (Klingon missile) at 1815. M5-12 (Klingon missile) at 2116. "+
		"M13 (Federation missile) at 2212. Shots: 1 hit, 1 missed. Blast at 2017. Planet at 2417. Asteroid hexes: 2.",
		mapAlt(duel(), MapOptions{Focus: "D6"}))
	assert.Regexp(t, `^Battle map\..*\. …$`, mapAlt(crowd(12), MapOptions{}))
}
