package render

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/game"
	"hexfleet/game/hex"
)

var shipSilhouettes = []game.Silhouette{game.Federation, game.Klingon, game.Romulan, game.Kzinti, game.Gorn, game.Boom, game.Station}

var bareSilhouettes = []game.Silhouette{game.Warship, game.Kafer, game.Freighter, game.Bogey, game.Drone, game.Blip}

// battles are such as play produces: up to fourteen vessels and thirty missiles, from one hex to the whole map.
var battles = rapid.Custom(func(t *rapid.T) game.Board {
	b := board()
	spread := rapid.SampledFrom([]int{0, 2, 5, 12, 29}).Draw(t, "spread")
	corner := at(1, 1)
	if rapid.Bool().Draw(t, "endless") {
		b.Cols, b.Rows, corner = 0, 0, at(rapid.IntRange(-200, 200).Draw(t, "col"), rapid.IntRange(-200, 200).Draw(t, "row"))
	}
	somewhere := func() (hex.Hex, hex.Direction, game.Side) {
		return at(corner.Col+rapid.IntRange(0, spread).Draw(t, "across"), corner.Row+rapid.IntRange(0, spread).Draw(t, "down")),
			hex.Direction(rapid.IntRange(0, 5).Draw(t, "facing")), game.Side(rapid.IntRange(0, 3).Draw(t, "side"))
	}
	for i := range rapid.IntRange(1, 10).Draw(t, "ships") {
		h, facing, side := somewhere()
		b.Counters = append(b.Counters, ship(game.UnitID(fmt.Sprint("D6-", i)), side, shipSilhouettes[i%len(shipSilhouettes)], h, facing))
	}
	b.Counters[0].Sensors = []game.Reach{{Name: "passive", Hexes: rapid.IntRange(0, 16).Draw(t, "reach")}, {Name: "active", Hexes: 7}}
	for i := range rapid.IntRange(0, 4).Draw(t, "vessels") {
		h, facing, side := somewhere()
		c := vessel(game.UnitID(fmt.Sprint("N", i)), side, rapid.SampledFrom(bareSilhouettes).Draw(t, "silhouette"), h, facing)
		c.Lit = rapid.Bool().Draw(t, "lit")
		b.Counters = append(b.Counters, c)
	}
	for i := range rapid.IntRange(0, 10).Draw(t, "salvoes") {
		h, facing, side := somewhere()
		b.Counters = append(b.Counters, salvo(3*i+1, 3*i+3, side, h, facing)...)
	}
	course, h := game.Course{Unit: "D6-0"}, b.Counters[0].Hex
	for i := range rapid.IntRange(0, 4).Draw(t, "moves") {
		h = h.Step(hex.C)
		course.Waypoints = append(course.Waypoints, game.Waypoint{Hex: h, Label: fmt.Sprint(i + 1), Plotted: true})
	}
	b.Courses = []game.Course{course}
	return b
})

func planBattle(t *rapid.T) (game.Board, page) {
	b := battles.Draw(t, "board")
	units := rapid.SampledFrom([]game.UnitID{"", "D6-0", "M1"})
	return b, frame(b, MapOptions{
		Arcs: units.Draw(t, "arcs"), Whole: rapid.Bool().Draw(t, "whole"), Focus: units.Draw(t, "focus"), Sensors: units.Draw(t, "sensors"),
	}, headerRow)
}

func requireClearLabels(t require.TestingT, pg page) {
	for n, p := range pg.panels {
		for i, l := range p.labels {
			require.True(t, p.window.holds(l.box.min) && p.window.holds(l.box.max), "%s is cut off", l.text)
			for _, other := range p.labels[:i] {
				require.False(t, l.box.overlaps(other.box), "%s covers %s", l.text, other.text)
			}
			for _, token := range p.tokens {
				require.False(t, token.touches(l.box), "%s covers the counter of %s", l.text, token.units[0].ID)
			}
			for _, inset := range pg.panels[n+1:] {
				require.False(t, l.box.overlaps(inset.window), "the inset covers %s", l.text)
			}
		}
	}
}

func labelled(p panel, t token) bool {
	return slices.ContainsFunc(p.labels, func(l label) bool { return l.anchor == t.at && l.text == p.label(t).text })
}

func TestLabelsCoverNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, pg := planBattle(t)
		requireClearLabels(t, pg)
	})
}

func TestEveryShipIsNamedAndEveryMissileInACloseView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, pg := planBattle(t)
		main := pg.panels[0]
		for _, token := range main.tokens {
			if !token.small() || main.zoom() >= closeZoom {
				require.True(t, labelled(main, token), "%s has no label", token.units[0].ID)
			}
		}
	})
}

func TestFramingHoldsEveryCounter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, pg := planBattle(t)
		main := pg.panels[0]
		var drawn []string
		for _, token := range main.tokens {
			drawn = append(drawn, idsOf(token.units)...)
			require.True(t, main.window.holds(token.home), "%s is out of frame", token.units[0].ID)
			for _, inset := range pg.panels[1:] {
				require.False(t, token.touches(inset.window), "the inset covers %s", token.units[0].ID)
			}
		}
		require.ElementsMatch(t, idsOf(b.Counters), drawn)
	})
}

func TestZoomFollowsTheRange(t *testing.T) {
	for _, c := range []struct{ apart, mostColumns, panels int }{{1, 12, 1}, {6, 12, 1}, {14, 17, 1}, {17, 21, 1}, {20, 25, 2}, {31, 38, 2}} {
		pg := frame(opening(c.apart), MapOptions{}, headerRow)
		assert.LessOrEqual(t, int(mapWidth/pg.panels[0].step.x), c.mostColumns, "%d apart", c.apart)
		assert.Len(t, pg.panels, c.panels, "%d apart", c.apart)
	}
}

func TestInsetShowsTheFocusOrElseTheFighting(t *testing.T) {
	b := squadron()
	b.Counters = append(b.Counters, ship("BS", 0, game.Station, at(41, 2), hex.A))
	inset := func(o MapOptions) (ids []string) {
		for _, token := range frame(b, o, headerRow).panels[1].tokens {
			ids = append(ids, idsOf(token.units)...)
		}
		return ids
	}
	assert.Equal(t, []string{"BS"}, inset(MapOptions{Focus: "BS"}))
	assert.Subset(t, inset(MapOptions{}), []string{"CA", "D6", "M1"})
}

func TestWholeShowsEveryHex(t *testing.T) {
	p := frame(duel(), MapOptions{Whole: true}, headerRow).panels[0]
	for _, h := range []hex.Hex{at(1, 1), at(42, 1), at(1, 30), at(42, 30)} {
		for _, corner := range p.hexagon(p.at(h)) {
			assert.True(t, p.window.holds(corner), h)
		}
	}
}

func TestNeighboursLieInTheirDirections(t *testing.T) {
	c := aim(rect{max: point{mapWidth, mapHeight}}, point{}, tightZoom)
	for _, h := range []hex.Hex{at(1, 1), at(2, 1), at(-3, -7), at(-4, 120)} {
		for d := range hex.Direction(6) {
			assert.InDelta(t, 0, c.at(h).out(degrees(d), 2*tightZoom).to(c.at(h.Step(d))), 1.5, "%v from %v", d, h)
		}
	}
}

func TestMissilesInAShipsHexShareOneLabel(t *testing.T) {
	var texts []string
	for _, l := range frame(duel(), MapOptions{}, headerRow).panels[0].labels {
		texts = append(texts, l.text)
	}
	assert.ElementsMatch(t, []string{"CA", "D6", "S1", "M1-4", "M5-12", "M13", "1", "2", "3-4", "6"}, texts)
}

func TestAbridge(t *testing.T) {
	for want, ids := range map[string][]string{
		"M1-3,7":    {"M7", "M2", "M1", "M3"},
		"M9-10":     {"M10", "M9"},
		"G3 M1":     {"M1", "G3"},
		"D6-2 D6-3": {"D6-2", "D6-3"},
		"M M2 M01":  {"M", "M01", "M2"},
		"2,4":       {"2", "4", "4"},
	} {
		assert.Equal(t, want, abridge(ids))
	}
}

func TestEachWedgeHoldsItsOwnCount(t *testing.T) {
	b := duel()
	p := frame(b, MapOptions{Arcs: "D6"}, headerRow).panels[0]
	unit := b.Counters[1]
	for _, a := range unit.Arcs {
		assert.True(t, slices.ContainsFunc(p.labels, func(l label) bool {
			round := math.Mod(p.at(unit.Hex).angle(l.box.centre())-degrees(unit.Facing)-float64(a.From)+1080, 360)
			return l.text == plural(a.Weapons, "weapon") && round < float64(a.To-a.From)
		}), "%+v", a)
	}
}

func TestAMeleeIsDrawnCloserStill(t *testing.T) {
	b := board(ship("CA", 0, game.Federation, at(20, 15), hex.B), ship("D6", 1, game.Klingon, at(21, 15), hex.E))
	apart := frame(b, MapOptions{}, headerRow).panels[0].zoom()
	b.Counters = append(b.Counters, salvo(1, 4, 1, at(20, 15), hex.E)...)
	assert.Greater(t, frame(b, MapOptions{}, headerRow).panels[0].zoom(), apart)
}
