package render

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/game"
	"hexfleet/game/hex"
)

func TestRimPartsTheHexesInReachFromTheRest(t *testing.T) {
	for _, centre := range []hex.Hex{at(9, 16), at(10, 16), at(-3, 0)} {
		for distance := range 17 {
			seen := map[hexside]bool{}
			for _, s := range rim(centre, distance) {
				require.Equal(t, distance, centre.Distance(s.hex))
				require.Equal(t, distance+1, centre.Distance(s.hex.Step(s.side)))
				seen[s] = true
			}
			require.Len(t, seen, 12*distance+6)
		}
	}
}

func TestEveryReachIsInFrameAndNamedOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, reach := approach(), rapid.IntRange(0, 16)
		unit := &b.Counters[0]
		unit.Hex, b.Courses = at(rapid.IntRange(1, 42).Draw(t, "col"), rapid.IntRange(1, 30).Draw(t, "row")), nil
		unit.Sensors = []game.Reach{{Name: "passive", Hexes: reach.Draw(t, "passive")}, {Name: "active", Hexes: reach.Draw(t, "active")}}
		b.Counters = b.Counters[:rapid.IntRange(1, len(b.Counters)).Draw(t, "counters")]
		pg := frame(b, MapOptions{Sensors: unit.ID}, headerRow)
		require.Len(t, pg.panels, 1)
		requireClearLabels(t, pg)
		p := pg.panels[0]
		for _, r := range unit.Sensors {
			for _, line := range p.reachOutline(unit.Hex, r) {
				require.True(t, p.window.holds(line[0]) && p.window.holds(line[1]), "%v is out of frame", r)
				require.True(t, mapExtent(b).grown(0.01).holds(p.unproject(line[0])), "%v is off the map", r)
			}
			require.Len(t, slices.DeleteFunc(slices.Clone(p.labels), func(l label) bool { return l.text != reachText(r) }), 1)
		}
	})
}

func TestReachStylesDifferInGreyscale(t *testing.T) {
	var drawn [][]bool
	for _, style := range reachStyles {
		drawn = append(drawn, brightPixels(320, func(c canvas) { style.draw(c, [][2]point{{{0, 20}, {320, 20}}}, 7) }))
		for _, other := range drawn[:len(drawn)-1] {
			assert.Greater(t, differing(other, drawn[len(drawn)-1]), 250, "%v", style)
		}
	}
}

func TestSensorsShowOnlyOnRequest(t *testing.T) {
	blind := approach()
	blind.Counters[0].Sensors = nil
	assert.Equal(t, requireSound(t, blind, MapOptions{Sensors: "I1"}), requireSound(t, approach(), MapOptions{Sensors: "nobody"}))
}
