package sfb_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

func at(number int) hex.Hex { return hex.Hex{Col: number / 100, Row: number % 100} }

func TestEverySpeedMovesItsHexesOverATurn(t *testing.T) {
	for speed := range 33 {
		total := 0
		for impulse := 1; impulse <= 32; impulse++ {
			total += sfb.Moves(speed, impulse, 32)
		}
		assert.Equal(t, speed, total)
		assert.Equal(t, min(speed, 1), sfb.Moves(speed, 32, 32), "everything under way moves on the last impulse")
	}
}

func TestTurnsAndSideslips(t *testing.T) {
	start := sfb.Place(at(1020), hex.A)
	for m, want := range map[sfb.Maneuver]string{
		sfb.Ahead: "1019 A", sfb.Left: "0920 F", sfb.Right: "1120 B", sfb.SlipLeft: "0920 A", sfb.SlipRight: "1120 A",
	} {
		h := start.After(m)
		assert.Equal(t, want, h.Hex.String()+" "+h.Facing.String())
	}
	turned := start.After(sfb.Left)
	assert.True(t, turned.Can(sfb.Left, 1), "the hex entered counts as the first")
	assert.False(t, turned.Can(sfb.Left, 2))
	assert.True(t, turned.After(sfb.SlipLeft).Can(sfb.Left, 2), "a slip counts toward turn mode")
	assert.False(t, turned.After(sfb.SlipLeft).Can(sfb.SlipRight, 2))
	assert.False(t, start.Pivot(hex.D).Can(sfb.Left, 1))
	assert.False(t, start.Pivot(hex.D).Can(sfb.SlipLeft, 1))
}

func TestArcsIncludeTheirBoundaries(t *testing.T) {
	for name, want := range map[string]string{ // a mark for every 30 degrees, clockwise from the bow
		"RF": "xxx.........", "R": "..xxx.......", "RR": "....xxx.....", "LR": "......xxx...", "L": "........xxx.", "LF": "x.........xx",
		"FA": "xxx.......xx", "FH": "xxxx.....xxx", "FX": "xxxxx...xxxx", "RA": "....xxxxx...", "RH": "...xxxxxxx..", "RX": "..xxxxxxxxx.",
		"RS": "xxxxxxx.....", "LS": "x.....xxxxxx", "360": "xxxxxxxxxxxx", "fa + aft": "xxx...x...xx",
	} {
		var arc sfb.Arc
		require.NoError(t, arc.UnmarshalText([]byte(name)))
		for i, mark := range want {
			assert.Equal(t, mark == 'x', arc.Covers(hex.Bearing(2*i)), "%s at %d degrees", name, 30*i)
		}
	}
	assert.ErrorContains(t, new(sfb.Arc).UnmarshalText([]byte("FA+Q")), "`Q`")
}

func TestShieldsFacing(t *testing.T) {
	target := sfb.Place(at(1020), hex.A)
	for _, c := range []struct {
		name       string
		firer      sfb.Helm
		next       sfb.Next
		one, other hex.Direction
	}{
		{"dead astern", sfb.Place(at(1025), hex.A), sfb.Target, hex.D, hex.D},
		{"a spine, and nobody moves", sfb.Place(at(1119), hex.A), sfb.Neither, hex.A, hex.B},
		{"a spine, and the target moves", sfb.Place(at(1119), hex.A), sfb.Target, hex.B, hex.B},
		{"a spine, and the firer moves", sfb.Place(at(1119), hex.A), sfb.Firer, hex.A, hex.A},
		{"the firer came into the hex", sfb.Helm{Hex: at(1020), From: at(1121), Arrival: 1}, sfb.Neither, hex.C, hex.C},
		{"the target came into the hex", sfb.Helm{Hex: at(1020), From: at(1121), Arrival: -1}, sfb.Neither, hex.A, hex.A},
	} {
		one, other := sfb.ShieldsFacing(target, c.firer, c.next)
		assert.Equal(t, []hex.Direction{c.one, c.other}, []hex.Direction{one, other}, c.name)
	}
}

func open(hex.Hex) bool { return false }

func TestALaunchedSeekerClosesWithEveryMove(t *testing.T) {
	for col := 4; col <= 16; col++ {
		for row := 14; row <= 26; row++ {
			goal := hex.Hex{Col: col, Row: row}
			h := sfb.Launch(sfb.Place(at(1020), hex.A), goal)
			for range h.Hex.Distance(goal) {
				h, _ = sfb.Seek(h, goal, true, open)
			}
			assert.Equal(t, goal, h.Hex)
		}
	}
}

func TestASeekerTurnsAboutOnlyIfItMay(t *testing.T) {
	h, astern := sfb.Place(at(1020), hex.A), at(1025)
	next, het := sfb.Seek(h, astern, true, open)
	assert.True(t, het)
	assert.Equal(t, []any{h.Hex, hex.D}, []any{next.Hex, next.Facing}, "a HET takes the place of a move")

	next, het = sfb.Seek(h, astern, false, open)
	assert.False(t, het)
	assert.Contains(t, []hex.Direction{hex.B, hex.F}, next.Facing)
}

func TestWarfareTables(t *testing.T) {
	for net, want := range map[int]int{-2: 0, 0: 0, 1: 1, 3: 1, 4: 2, 8: 2, 9: 3, 15: 3, 16: 4, 24: 4, 25: 5, 35: 5} {
		assert.Equal(t, want, sfb.Shift(net+2, 2), "net ECM %d", net)
	}
	for roll, want := range map[int]int{6: 12, 7: 6, 8: 6, 9: 3, 10: 3, 11: 0} {
		assert.Equal(t, want, sfb.Charts{}.Detonation(12, roll), "shifted roll %d", roll)
	}
	for want, band := range [][2]int{{1, 2}, {3, 4}, {5, 6}, {7, 10}, {11, 18}, {19, 28}, {29, 40}, {41, 55}, {56, 75}, {76, 95}, {96, 500}} {
		assert.Equal(t, [2]int{want, want}, [2]int{sfb.Charts{}.Spill(band[0]), sfb.Charts{}.Spill(band[1])}, "damage %v", band)
	}
}

func TestVictoryLevels(t *testing.T) {
	for want, band := range map[string][2]int{
		"astounding victory": {500, 9000}, "decisive victory": {300, 499}, "substantive victory": {200, 299}, "tactical victory": {150, 199},
		"marginal victory": {110, 149}, "draw": {91, 109}, "marginal defeat": {67, 90}, "tactical defeat": {50, 66},
		"brutal defeat": {33, 49}, "crushing defeat": {20, 32}, "devastating defeat": {0, 19},
	} {
		for _, own := range band {
			level := sfb.Charts{}.Victory(own, 100)
			assert.Equal(t, want, level.Name, own)
			assert.Equal(t, own >= 110, level.Won, own)
		}
	}
	assert.Equal(t, "draw", sfb.Charts{}.Victory(0, 0).Name)
	assert.Equal(t, "astounding victory", sfb.Charts{}.Victory(1, 0).Name)
}

func TestEnergyIsWrittenInFractions(t *testing.T) {
	for e, want := range map[sfb.Energy]string{0: "0", sfb.Point / 4: "0.25", 3 * sfb.Point / 2: "1.5", sfb.Points(12): "12", sfb.Point / 5: "0.2"} {
		assert.Equal(t, want, e.String())
	}
}
