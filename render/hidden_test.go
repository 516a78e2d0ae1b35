package render

import (
	"image/color"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// brightPixels reduces a square drawing to which of its pixels are brighter than a dark grey.
func brightPixels(side int, draw func(canvas)) (bright []bool) {
	c := newCanvas(side, side)
	defer c.release()
	draw(c)
	for _, index := range c.image.Pix {
		bright = append(bright, color.GrayModel.Convert(palette[index]).(color.Gray).Y > 100)
	}
	return bright
}

func differing(a, b []bool) (n int) {
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

func counterPixels(unit game.Counter) []bool {
	p := panel{tokens: []token{{units: []game.Counter{unit}, at: point{100, 100}, radius: 50}}}
	return brightPixels(200, p.drawTokens)
}

func TestCountersDifferInGreyscale(t *testing.T) {
	for i, s := range bareSilhouettes {
		unit := vessel("I1", 0, s, at(1, 1), hex.A)
		drawn := counterPixels(unit)
		for _, other := range slices.Concat(bareSilhouettes[:i], shipSilhouettes, []game.Silhouette{game.Missile, "teapot"}) {
			assert.Greater(t, differing(drawn, counterPixels(vessel("I1", 0, other, at(1, 1), hex.A))), 500, "%s and %s", s, other)
		}
		assert.Greater(t, differing(drawn, counterPixels(lit(unit))), 1000, "%s lit", s)
		assert.Equal(t, s == game.Drone || s == game.Blip, small(unit), s)
	}
}

func TestABogeyStaysUprightButShowsItsFacing(t *testing.T) {
	for _, s := range []game.Silhouette{game.Bogey, game.Blip} {
		mark := func(heading float64) []bool {
			return brightPixels(200, func(c canvas) { drawSilhouette(c, s, point{100, 100}, heading, 50, azure) })
		}
		assert.Zero(t, differing(mark(0), mark(120)), s)
		assert.Greater(t, differing(counterPixels(vessel("N1", 0, s, at(1, 1), hex.A)), counterPixels(vessel("N1", 0, s, at(1, 1), hex.C))), 200, s)
	}
}

func TestAPileHidesNoBogeyAndNoActiveSensor(t *testing.T) {
	units := slices.Repeat(contacts().Counters, 3)
	for i := range units {
		units[i].Side, units[i].ID = 0, game.UnitID(rune('A'+i))
	}
	for _, pile := range tokensOf(units) {
		for _, unit := range pile.units {
			assert.Equal(t, pile.units[0].Lit, unit.Lit)
			assert.Equal(t, undetected(pile.units[0].Silhouette), undetected(unit.Silhouette))
		}
	}
}

func TestTerrainShowsWhateverItsOrder(t *testing.T) {
	draw := func(kinds ...game.TerrainKind) string {
		b := pivot()
		b.Terrain = nil
		for _, kind := range kinds {
			b.Terrain = append(b.Terrain, game.Terrain{Kind: kind, Hex: at(19, 15)})
		}
		picture, err := Map(b, MapOptions{})
		require.NoError(t, err)
		return string(picture.PNG)
	}
	pictures := []string{draw(), draw(game.Star), draw(game.NearStar), draw(game.Debris), draw(game.NearStar, game.Debris), draw(game.Debris, game.NearStar, game.Debris)}
	for i, firstAlike := range []int{0, 1, 2, 3, 4, 4} {
		assert.Equal(t, firstAlike, slices.Index(pictures, pictures[i]))
	}
}

func TestDebrisUnderCountersGetsABadge(t *testing.T) {
	assert.Len(t, frame(strike(), MapOptions{}, headerRow).panels[0].debrisBadges(), 3)
}

func TestTheInsetHidesNoStar(t *testing.T) {
	pg := frame(approach(), MapOptions{Focus: "I1"}, headerRow)
	assert.False(t, pg.panels[1].window.overlaps(pg.panels[0].at(at(22, 20)).square(3*pg.panels[0].zoom())))
}

func TestNoCounterHidesTheFinalFacing(t *testing.T) {
	for _, b := range []game.Board{pivot(), strike()} {
		p, course := frame(b, MapOptions{}, headerRow).panels[0], b.Courses[0]
		head := p.arrowStart(course).out(degrees(course.Waypoints[len(course.Waypoints)-1].Facing), p.arrowLength()*0.62)
		for _, token := range p.tokens {
			assert.Greater(t, token.at.to(head), token.reach(), token.units[0].ID)
		}
	}
}

func TestWaypointsWithoutLabelsGetNone(t *testing.T) {
	labels := frame(pivot(), MapOptions{}, headerRow).panels[0].courseLabels()
	require.Len(t, labels, 1)
	assert.Equal(t, "1-2", labels[0].text)
}

func TestAltOfBogeysSensorsAndTerrain(t *testing.T) {
	alt := mapAlt(approach(), MapOptions{Sensors: "I1"})
	for _, want := range []string{
		"Sensor reach of I1, in hexes: passive 10, active 16, deep scan 5.",
		"I1 (Intruder) at 0916 facing B, active sensors on, hull 40/48.",
		"N1 (Native), a bogey, at 3312 facing E.",
		"I12 (Intruder drone) at 1219, active sensors on.",
		"N4 (Native small bogey) at 2914.",
		"Star at 2220.", "Near a star: 2219, 2320, 2321, 2221, 2121, 2120.",
	} {
		assert.Contains(t, alt, want)
	}
	assert.Contains(t, mapAlt(strike(), MapOptions{}), "Debris at 2214, 2312, ")
}

func TestDisabledBoxesDoNotWork(t *testing.T) {
	text := SheetText(warship())
	assert.Contains(t, text, "Lasers 7/10 (3 of ×2 dbl PB–SQ, 2 of ×1 B–S, ×2 dbl SB–PQ; 1 spent; 2 disabled)")
	for _, form := range []string{text, sheetAlt(warship())} {
		assert.Contains(t, form, "Power plant 31/40 (4 disabled)")
		assert.Contains(t, form, "Screens 3/3")
	}
}

func TestALongListOfFactsTakesTwoColumns(t *testing.T) {
	d := game.Display{Facts: warship().Facts}
	assert.LessOrEqual(t, planSheet(d).height(), planSheet(game.Display{Facts: d.Facts[:manyFacts]}).height())
}

func TestDisplayOfABogey(t *testing.T) {
	assert.Equal(t, "**N3** Not detected\nHex 3416 facing F", SheetText(bogey()))
	assert.Equal(t, "Display of a bogey. N3: Not detected. Hex 3416 facing F.", sheetAlt(bogey()))
}
