package chart_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game/chart"
)

// These tests hold the charts to the cells of the rules texts and of the base games.

// inBracket lists the figures of a heading such as 3, 6-8 or 25+.
func inBracket(t *testing.T, bracket string, top int) (all []int) {
	first, last, isPair := strings.Cut(strings.Replace(bracket, "+", fmt.Sprint("-", top), 1), "-")
	if !isPair {
		last = first
	}
	for n := number(t, first); n <= number(t, last); n++ {
		all = append(all, n)
	}
	return all
}

func number(t *testing.T, text string) int {
	n, err := strconv.Atoi(text)
	require.NoError(t, err)
	return n
}

func cells(grid string) (rows [][]string) {
	for line := range strings.Lines(strings.TrimSpace(grid)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

func damage(t *testing.T, name string, distance, roll int) int {
	return *look(t, chart.Query{Name: name, Range: &distance, Roll: &roll}).Damage
}

func TestPhaserAndFusionCells(t *testing.T) {
	for name, grid := range map[string]string{
		"phaser-1": `
			0 1 2 3 4 5 6-8 9-15 16-25 26-50 51-75
			9 8 7 6 5 5   4    3     2     1     1
			8 7 6 5 5 4   3    2     1     1     0
			7 5 5 4 4 4   3    1     0     0     0
			6 4 4 4 4 3   2    0     0     0     0
			5 4 4 4 3 3   1    0     0     0     0
			4 4 3 3 2 2   0    0     0     0     0`,
		"phaser-2": `
			0 1 2 3 4-8 9-15 16-30 31-50
			6 5 5 4   3    2     1     1
			6 5 4 4   2    1     1     0
			6 4 4 4   1    1     0     0
			5 4 4 3   1    0     0     0
			5 4 3 3   0    0     0     0
			5 3 3 3   0    0     0     0`,
		"phaser-3": `
			0 1 2 3 4-8 9-15
			4 4 4 3   1    1
			4 4 4 2   1    0
			4 4 4 1   0    0
			4 4 3 0   0    0
			4 3 2 0   0    0
			3 3 1 0   0    0`,
		"phaser-4": `
			0-3 4-5  6  7  8  9 10 11-13 14-17 18-25 26-40 41-70 71-100
			 20  20 20 15 12 10  8     6     5     4     3     2      1
			 20  20 15 12 11  9  8     6     4     3     2     1      0
			 20  15 12 11 10  8  7     5     4     2     1     0      0
			 20  15 11 10  9  8  6     4     3     1     0     0      0
			 15  12 10  9  8  7  5     3     2     0     0     0      0
			 15  10  9  8  7  6  5     3     1     0     0     0      0`,
		"fusion": `
			 0 1 2 3-10 11-15 16-24
			13 8 6    4     3     2
			11 8 5    3     2     1
			10 7 4    2     1     0
			 9 6 3    1     1     0
			 8 5 3    1     0     0
			 8 4 2    0     0     0`,
		"overloaded fusion": `
			 0  1 2 3-8
			19 12 9   6
			16 12 7   4
			15 10 6   3
			13  9 4   1
			12  7 4   1
			12  6 3   0`,
	} {
		rows, beyond := cells(grid), 0
		for column, bracket := range rows[0] {
			for _, distance := range inBracket(t, bracket, 0) {
				for roll := 1; roll <= 6; roll++ {
					assert.Equal(t, number(t, rows[roll][column]), damage(t, name, distance, roll), "%s at %d on %d", name, distance, roll)
				}
				beyond = distance + 1
			}
		}
		assert.Zero(t, damage(t, name, beyond, 1), name)
	}
}

func TestHitOrMissCells(t *testing.T) {
	for _, c := range []struct {
		name            string
		lowest, highest int
		grid            string // ranges, the highest roll that hits, and damage
	}{
		{"laser", 1, 6, "0-1 2-4 5-7 8-10 11-15 16 \n 5 4 3 2 1 0 \n 1 1 1 1 1 0"}, // Q3.1
		{"sabot", 1, 6, "3 4 5 \n 5 4 4 \n 16 12 12"},                              // DW-1.58
		{"photon", 1, 6, "0-1 2 3-4 5-8 9-12 13-30 31 \n 0 5 4 3 2 1 0 \n 0 8 8 8 8 8 0"},
		{"prox photon", 1, 6, "0-8 9-12 13-30 31 \n 0 4 3 0 \n 0 4 4 0"},
		{"photon overload", 1, 6, "0-1 2 3-4 5-8 9 \n 6 5 4 3 0 \n 16 16 16 16 0"},
		{"disruptor", 1, 6, "0 1 2 3-4 5-8 9-15 16-22 23-30 31-40 41 \n 0 5 5 4 4 4 3 2 2 0 \n 0 5 4 4 3 3 2 2 1 0"},
		{"disruptor overload", 1, 6, "0 1 2 3-4 5-8 9 \n 6 5 5 4 4 0 \n 10 10 8 8 6 0"},
		{"UIM disruptor", 1, 6, "9-15 16-22 23-30 \n 4 4 2 \n 3 2 2"},
		{"disruptor UIM overload", 1, 6, "2 3-4 5-8 \n 5 5 5 \n 8 8 6"},
		{"disruptor DERFACS", 1, 6, "16-22 23-30 31-40 \n 3 3 2 \n 2 2 1"},
		{"hellbore", 2, 12, "0 1 2 3-4 5-8 9-15 16-22 23-40 41 \n 0 11 10 9 8 7 6 5 0 \n 0 20 17 15 13 10 8 4 0"},
		{"hellbore overload", 2, 12, "0-1 2 3-4 5-8 9 \n 11 10 9 8 0 \n 30 25 22 19 0"},
		{"FL-6", 1, 10, "0 1 2 4 5 7 8 10 11 \n 0 10 9 7 6 4 3 1 0 \n 0 5 5 5 4 4 3 3 0"},
		{"FH-3", 1, 10, "1-4 10 11 17 18 20 21 \n 10 7 6 3 3 1 0 \n 8 8 7 7 6 6 0"},
		{"FP-4", 1, 10, "1-3 4 16 17 \n 10 9 1 0 \n 20 20 20 0"},
		{"RPL-1", 1, 10, "1 2 3 4 5 6 7 8 9 \n 9 7 6 5 4 3 2 1 0 \n 24 20 20 16 16 12 8 4 0"},
	} {
		rows := cells(c.grid)
		for column, bracket := range rows[0] {
			for _, distance := range inBracket(t, bracket, 0) {
				for roll := c.lowest; roll <= c.highest; roll++ {
					want := 0
					if roll <= number(t, rows[1][column]) {
						want = number(t, rows[2][column])
					}
					assert.Equal(t, want, damage(t, c.name, distance, roll), "%s at %d on %d", c.name, distance, roll)
				}
			}
		}
	}
}

func TestSuicideOverloadDoublesAFusionBeamOutToRange8(t *testing.T) {
	for roll := 1; roll <= 6; roll++ {
		for distance := range 9 {
			assert.Equal(t, 2*damage(t, "fusion", distance, roll), damage(t, "suicide fusion", distance, roll))
		}
		assert.Zero(t, damage(t, "suicide fusion", 9, roll))
	}
}

func TestPlasmaCells(t *testing.T) {
	rows := cells(`
			0-5 6-10 11-12 13-14 15 16-18 19 20 21-23 24 25 26-28 29 30
			 50   50    35    35 35    25 25 25    20 20 20    10  5  1
			 30   30    22    22 22    15 15 15    10  5  1     0  0  0
			 20   20    15    15 15    10  5  1     0  0  0     0  0  0
			 20   15    10     5  1     0  0  0     0  0  0     0  0  0`)
	for i, kind := range []string{"R", "S", "G", "F"} {
		for column, bracket := range rows[0] {
			for _, flown := range inBracket(t, bracket, 0) {
				assert.Equal(t, number(t, rows[i+1][column]), *look(t, chart.Query{Name: "plasma " + kind, Range: &flown}).Damage)
			}
		}
		assert.Zero(t, *look(t, chart.Query{Name: "plasma " + kind, Range: new(31)}).Damage)
	}
}

func TestDamageAllocationCells(t *testing.T) {
	for i, row := range []string{
		"Bridge¹, Flag¹, Sensor¹, DamCon¹, A Hull¹, L Warp, Trans, Tractor, Shuttle, Lab, F Hull, R Warp",
		"Drone¹, Phaser¹, Impulse, L Warp, R Warp, A Hull, Shuttle, DamCon¹, C Warp, Lab, Battery, Phaser",
		"Phaser¹, Trans¹, R Warp, Impulse, F Hull, A Hull, L Warp, APR, Lab, Trans, Probe, C Warp",
		"R Warp¹, A Hull, Cargo, Battery, Shuttle, Torp¹, L Warp, Impulse, R Warp, Tractor, Probe, Any weapon",
		"F Hull, Impulse, Lab, L Warp, Sensor¹, Tractor, Shuttle, R Warp, Phaser, Trans, Battery, Any weapon",
		"Cargo, F Hull, Battery, C Warp, Shuttle, APR, Lab, Phaser, Any warp, Probe, A Hull, Any weapon",
		"A Hull, APR, Shuttle, R Warp, Scanner¹, Tractor, Lab, L Warp, Phaser, Trans, Battery, Any weapon",
		"L Warp¹, F Hull, Cargo, Battery, Lab, Drone¹, R Warp, Impulse, L Warp, Tractor, Probe, Any weapon",
		"Phaser¹, Tractor¹, L Warp, Impulse, A Hull, F Hull, R Warp, APR, Lab, Trans, Probe, C Warp",
		"Torp¹, Phaser¹, Impulse, R Warp, L Warp, F Hull, Tractor, DamCon¹, C Warp, Lab, Battery, Phaser",
		"Aux¹, Emer¹, Scanner¹, Probe¹, F Hull¹, R Warp, Trans, Shuttle, Tractor, Lab, A Hull, L Warp",
	} {
		want := strings.ReplaceAll(row+", Excess.", ",", " →")
		assert.Contains(t, strings.ToLower(look(t, chart.Query{Name: "DAC", Roll: new(i + 2)}).Text), strings.ToLower(fmt.Sprintf("on %d: %s", i+2, want)))
	}
}

func TestQ2_1MovementCells(t *testing.T) {
	rows := shown(t, "sub-light movement")
	for i, row := range rows {
		rows[i] = slices.Delete(row, 1, 3) // the missile and the fighter are not on the printed chart
	}
	assert.Equal(t, cells(`
		Impulse 6 5 4 3 2 1
		1       1 · · · · ·
		2       2 1 1 1 · ·
		3       3 2 2 · 1 ·
		4       4 3 · 2 · ·
		5       5 4 3 · · ·
		6       6 5 4 3 2 1`), rows)
}

// The text's digits run together in places, so the rows are compared with their spaces removed.
func TestTwoPhaseMoveCostCells(t *testing.T) {
	for _, c := range []struct{ cost, energy, maneuvers string }{
		{"1/6", "1 1 1 2 2 2 3 3 3 4 4 4 5 5 5", "1 1 1"},
		{"1/5", "1 1 2 2 2 3 3 4 4 4 5 5 6 6 6", "1 2 1"},
		{"1/3", "1 2 2 3 4 4 5 6 6 7 8 8 91010", "2 2 1"},
		{"1/2", "1 2 3 4 5 6 7 8 910 1112131415", "3 3 2"},
		{"2/3", "2 3 4 6 7 810111214 1516181920", "4 4 2"},
		{"3/4", "2 3 5 6 8 911121415 1718202123", "4 5 3"},
		{"1", "2 4 6 810 1214161820 2224262830", "5 6 3"},
		{"1+1/3", "3 6 81114 1619222427 3032353840", "7 8"},
		{"1+1/2", "3 6 91215 1821242730 3336394245", "8 9"},
		{"2", "4 8121620 2428323640 4448525660", "10 12"},
	} {
		var column []string
		for _, row := range shown(t, "two-phase move cost "+c.cost)[1:] {
			column = append(column, row[1])
		}
		assert.Equal(t, strings.ReplaceAll(c.energy, " ", ""), strings.Join(column[:15], ""), c.cost)
		printed := strings.Fields(c.maneuvers)
		assert.Equal(t, printed, column[15:15+len(printed)], c.cost)
	}
}

func TestTurnModeCells(t *testing.T) {
	for name, brackets := range map[string]string{
		"turn mode Seeker":  "1-32",
		"turn mode Shuttle": "1-11 12-23 24+",
		"turn mode AA":      "2-8 9-16 17-24 25+",
		"turn mode A":       "2-6 7-12 13-19 20-26 27+",
		"turn mode B":       "2-5 6-10 11-15 16-21 22-28 29+",
		"turn mode C":       "2-4 5-9 10-14 15-20 21-27 28+",
		"turn mode D":       "2-4 5-8 9-12 13-17 18-24 25+",
		"turn mode E":       "2-3 4-6 7-10 11-14 15-20 21-29 30+",
		"turn mode F":       "2-3 4-5 6-9 10-13 14-17 18-23 24-29 30+",

		"two-phase turn mode AA":      "1-4 5-8 9-12 13+",
		"two-phase turn mode A":       "1-3 4-6 7-9 10-13 14+",
		"two-phase turn mode B":       "1-2 3-5 6-7 8-10 11-14 15",
		"two-phase turn mode C":       "1-2 3-4 5-7 8-10 11-13 14+",
		"two-phase turn mode D":       "1-2 3-4 5-6 7-8 9-12 13+",
		"two-phase turn mode E":       "1 2-3 4-5 6-7 8-10 11-14 15",
		"two-phase turn mode F":       "1 2 3-4 5-6 7-8 9-11 12-14 15+",
		"two-phase turn mode fighter": "1-5 6-11 12+",
	} {
		top := 32
		if strings.HasPrefix(name, "two-phase") {
			top = 15
		}
		for i, bracket := range strings.Fields(brackets) {
			for _, speed := range inBracket(t, bracket, top) {
				assert.Contains(t, look(t, chart.Query{Name: name, Speeds: []int{speed}}).Text, fmt.Sprintf("**%d**.", i+1))
			}
		}
	}
}

func TestSmallTables(t *testing.T) {
	for _, c := range []struct {
		query chart.Query
		want  string
	}{
		{chart.Query{Name: "strobe", Range: new(1)}, "Share: **1/2**"}, // ER-2.39
		{chart.Query{Name: "strobe", Range: new(7)}, "Share: **0**"},
		{chart.Query{Name: "cloak", Range: new(11), Roll: new(5), Speeds: []int{18}}, "hit: **1/4**.\nAt range 11: Range factor: **2**.\nAt speed 18: Speed factor: **5**"},
		{chart.Query{Name: "movement points", Speeds: []int{5}}, "Phase 1: **2** · Phase 2: **1** · Phase 3: **2**"},
		{chart.Query{Name: "damage location", Roll: new(7)}, "**superstructure**"},
		{chart.Query{Name: "seeker-ew", Roll: new(5), Shift: 2}, "**1/2**"},
		{chart.Query{Name: "asteroids", Roll: new(4), Speeds: []int{6}}, "rolling 4: **1**"},
		{chart.Query{Name: "plasma", Range: new(31)}, "out of range"},
		{chart.Query{Name: "photon overload", Range: new(1), Roll: new(6)}, "takes **4** in feedback"},
		{chart.Query{Name: "turn mode D", Speeds: []int{1}}, "**0**"},
		{chart.Query{Name: "move cost 2/3", Speeds: []int{10}}, "**7** (6 2/3)"},
		{chart.Query{Name: "move cost 1", Speeds: []int{31}}, "**30**. The last hex takes a point from the impulse engines"},
		{chart.Query{Name: "impulses", Speeds: []int{31, 3, 3}}, "**3**, impulses moved: 11, 22, 32.\nAt speed **31**, impulses moved: all but 1."},
		{chart.Query{Name: "two-phase movement", Speeds: []int{15}}, "on each phase: 7, 8."},

		// Star Cruiser's Range and Sensors sections, with their examples.
		{chart.Query{Name: "to-hit", Range: new(0)}, "**7–10 (40%)**"},
		{chart.Query{Name: "to-hit", Range: new(1), Modifier: new(1), Count: 2}, "**8–10 (30%)**.\nOf 2 shots, expect 0.6 to hit. At least one hits: 51%."},
		{chart.Query{Name: "to-hit", Range: new(1), Modifier: new(-2)}, "**never**"},
		{chart.Query{Name: "to-hit", Range: new(0), Modifier: new(2), Roll: new(5)}, "**a hit**"},
		{chart.Query{Name: "to-hit", Range: new(2)}, "out of range"},
		{chart.Query{Name: "detection", Sensor: new(5), Range: new(6)}, "**2 or more**"},
		{chart.Query{Name: "detection", Sensor: new(5), Signature: new(3), Range: new(7)}, "**0–7**. Range 7 is **within reach**"},
		{chart.Query{Name: "detection", Sensor: new(5), Signature: new(-2), Range: new(6)}, "**0–5**, on a d10 over 2. Range 6 is **too far**"},
	} {
		assert.Contains(t, look(t, c.query).Text, c.want)
	}
}
