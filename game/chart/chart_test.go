package chart_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/game"
	"hexfleet/game/chart"
	"hexfleet/game/dice"
)

func look(t *testing.T, q chart.Query, rolls ...int) chart.Answer {
	t.Helper()
	stream := dice.Stream{Fixed: rolls}
	answer, err := chart.Builtin().Look(q, &stream)
	require.NoError(t, err)
	require.EqualValues(t, len(rolls), stream.Next, "dice rolled")
	return answer
}

// shown is the first grid of a whole chart.
func shown(t *testing.T, name string) (rows [][]string) {
	for _, cells := range look(t, chart.Query{Name: name}).Table.Grids[0].Rows {
		var row []string
		for _, c := range cells {
			row = append(row, c.Text)
		}
		rows = append(rows, row)
	}
	return rows
}

// lit names each highlighted cell by its row, its column and its text.
func lit(a chart.Answer) (cells []string) {
	for _, g := range a.Table.Grids {
		for _, row := range g.Rows {
			for i, c := range row {
				if c.Lit {
					cells = append(cells, fmt.Sprintf("%s/%s=%s", row[0].Text, g.Rows[0][i].Text, c.Text))
				}
			}
		}
	}
	return cells
}

func TestNamesThatPlayersUse(t *testing.T) {
	for typed, title := range map[string]string{
		"ph1": "Phaser-1", "Phaser I": "Phaser-1", "PH-III": "Phaser-3", "phaser 4 table": "Phaser-4", "ＰＨ２": "Phaser-2",
		"DAC": "Damage allocation chart", "SLDAC": "Sub-Light damage allocation", "sub light dac": "Sub-Light damage allocation",
		"photons": "Photon torpedo", "overloaded photon": "Photon torpedo, overload", "disrupter": "Disruptor", "hellb": "Hellbore",
		"plasma S": "Plasma-S", "firing chart S": "Firing charts, S", "firing charts": "Firing charts", "fh11": "FH-11", "move cost ½": "Move costs, 1/2", "TM D": "Turn modes, D",
		"move cost 1.5": "Move costs, 1 1/2", "move cost 1/5": "Move costs, 1/5", "move cost .67": "Move costs, 2/3", "mc 1.33": "Move costs, 1 1/3",
		"sfb dac": "Damage allocation chart", "gatling": "Phaser-3", "plas-F": "Plasma-F", "ph-MR": "Phaser-MR",
		"boomerang": "Bi-tritium boomerang", "sabot overload": "Overloaded SABOT", "overloaded sabot spread": "SABOT series, overload", "farside-unprinted": "Far Side tables not printed",
	} {
		assert.Equal(t, title, look(t, chart.Query{Name: typed}).Table.Title, typed)
		assert.Equal(t, title, chart.Builtin().Search(typed)[0].Title, typed)
	}
}

func TestTheCellIsHighlighted(t *testing.T) {
	assert.Equal(t, []string{"3/5=4"}, lit(look(t, chart.Query{Name: "phaser-1", Range: new(5), Roll: new(3)})))
	assert.Equal(t, []string{"Hit, d6/5–7=1–3", "Damage/5–7=1"}, lit(look(t, chart.Query{Name: "laser", Range: new(6), Roll: new(4)})))
	assert.Equal(t, []string{"D/3=9–12"}, lit(look(t, chart.Query{Name: "turn mode D", Speeds: []int{12}})))
}

func TestOutOfRangeIsNoDamageAndSaysSo(t *testing.T) {
	for name, distance := range map[string]int{"photon": 1, "disruptor": 41, "laser": 16, "phaser-3": 16, "FH-3": 0, "plasma-F": 16} {
		answer := look(t, chart.Query{Name: name, Range: &distance})
		assert.Zero(t, *answer.Damage, name)
		assert.Contains(t, answer.Text, "out of range", name)
	}
	assert.Contains(t, look(t, chart.Query{Name: "photon", Range: new(1)}).Text, "Its overload can fire")
}

func TestD6_3AShiftPastSixMovesAPhaserOutward(t *testing.T) {
	for _, c := range []struct{ distance, roll, shift, want int }{
		{0, 1, 2, 7}, // a 3
		{0, 5, 3, 3}, // a 6, two columns out
		{4, 6, 1, 2},
		{5, 6, 1, 0},
		{75, 6, 1, 0},
	} {
		assert.Equal(t, c.want, *look(t, chart.Query{Name: "ph1", Range: &c.distance, Roll: &c.roll, Shift: c.shift}).Damage, c)
	}
	assert.Zero(t, *look(t, chart.Query{Name: "photon", Range: new(4), Roll: new(4), Shift: 1}).Damage)
}

func TestOdds(t *testing.T) {
	for _, c := range []struct {
		query chart.Query
		want  []string
	}{
		{chart.Query{Name: "ph1", Range: new(5)}, []string{"**3.5 damage** expected, of 5", "do 5, 4, 4, 3, 3, 2. Chance of damage: 100%"}},
		{chart.Query{Name: "ph1", Range: new(12), Count: 6}, []string{"**6 damage** expected, of 18", "damage: 50%"}},
		{chart.Query{Name: "photon", Range: new(8), Count: 4}, []string{"**16 damage**", "on 1–3 (50%)", "one hits: 94%. All hit: 6%"}},
		{chart.Query{Name: "photon", Range: new(20), Shift: 1}, []string{"**0 damage**", "cannot hit"}},
		{chart.Query{Name: "hellbore", Range: new(10)}, []string{"**5.83 damage**", "on 2–7 (58%)"}}, // 21 ways in 36
		{chart.Query{Name: "laser", Range: new(1), Count: 100}, []string{"one hits: over 99%. All hit: under 1%"}},
		{chart.Query{Name: "ADD", Range: new(2), Count: 3}, []string{"**1.5 hits**"}},
	} {
		answer := look(t, c.query)
		for _, want := range c.want {
			assert.Contains(t, answer.Text, want)
		}
		assert.Nil(t, answer.Damage)
	}
}

func TestTheOddsOfferTheirVolley(t *testing.T) {
	step := look(t, chart.Query{Name: "ph1", Range: new(5), Count: 3, Shift: 1}).Next[0]
	require.True(t, step.Rolls)
	volley := look(t, step.Query, 1, 4, 6)
	assert.Equal(t, 4+3+0, *volley.Damage)
	assert.Contains(t, volley.Text, "`1` → 4 · `4` → 3 · `6` → 0")
}

func TestABoldEntryTakesOneHitInAVolley(t *testing.T) {
	answer := look(t, chart.Query{Name: "DAC", Internals: 6}, 2, 2, 1, 3, 3, 4, 3, 1, 6, 1, 2, 2)
	assert.Contains(t, answer.Text, "Rolls: 4, 4, 7, 4, 7, 4.")
	assert.Contains(t, answer.Text, "`4` Phaser ×1, Trans ×1, R Warp ×2; next: Impulse, F Hull")
	assert.Contains(t, answer.Text, "**Phaser, Trans, R Warp ×2, Cargo ×2**")
	assert.Equal(t, answer.Text, look(t, chart.Query{Name: "DAC", Count: 6}, 2, 2, 1, 3, 3, 4, 3, 1, 6, 1, 2, 2).Text)
}

func TestAGeneralHitRollsOnWhereItIsSent(t *testing.T) {
	text := look(t, chart.Query{Name: "general hits", Internals: 3}, 1, 10, 6, 4).Text
	assert.Equal(t, "**General hit table** (house) rolls 1, 10→6, 4.\n2 × **hull**\n1 × **drive**", text)
}

func TestHouseValuesAreMarked(t *testing.T) {
	assert.Contains(t, look(t, chart.Query{Name: "asteroids"}).Table.Subtitle, "house")
	assert.Contains(t, look(t, chart.Query{Name: "victory"}).Table.Notes, "† house value")
	assert.Contains(t, look(t, chart.Query{Name: "KD-3", Range: new(3)}).Text, "(house)") // its firing chart is a stand-in
	assert.NotContains(t, look(t, chart.Query{Name: "KD-4", Range: new(3)}).Text, "house")
}

func TestRefusals(t *testing.T) {
	for cause, q := range map[string]chart.Query{
		"Did you mean `phaser-1`, `phaser-2`": {Name: "phaser"},
		"Did you mean `disruptor`":            {Name: "disruptur"},
		"no chart called `zzz`":               {Name: "zzz"},
		"no chart called `?`":                 {Name: "?"},
		"Add `range:`":                        {Name: "ph1", Roll: new(3)},
		"from 1 to 6":                         {Name: "ph1", Range: new(1), Roll: new(7)},
		"from 2 to 12":                        {Name: "DAC", Roll: new(1)},
		"one weapon's die":                    {Name: "ph1", Range: new(1), Roll: new(2), Count: 2},
		"no use for `speed`":                  {Name: "ph1", Speeds: []int{4}},
		"read as a whole":                     {Name: "drones", Range: new(4)},
		"not both":                            {Name: "DAC", Roll: new(7), Internals: 2},
		"runs up to 15":                       {Name: "two-phase turn mode", Speeds: []int{16}},
		"`count:` is the volley number":       {Name: "sabot spread", Count: 2},
		"`dac` and a figure. Give the figure its own option: `roll:` or `internals:`": {Name: "DAC 14"},
		"`phaser-1` and a figure":   {Name: "4 ph1"},
		"`move-costs` and a figure": {Name: "move cost 12"},
		"Did you mean `phaser-1`":   {Name: "phasers"},
		"such as `FL-2`":            {Name: "beams", Range: new(5)},
		"no effect on this weapon":  {Name: "ADD", Range: new(2), Shift: 1},
		"Add `speed:`":              {Name: "asteroids", Roll: new(2)},
		"Give `sensor:`":            {Name: "detection", Range: new(2)},
		"covers 1–10":               {Name: "critical hits", Roll: new(11)},
	} {
		_, err := chart.Builtin().Look(q, &dice.Stream{})
		require.ErrorAs(t, err, new(game.Refusal), cause)
		assert.ErrorContains(t, err, cause)
	}
}

func TestAnyQueryIsAnsweredOrRefused(t *testing.T) {
	entries := chart.Builtin().Search("chart")
	rapid.Check(t, func(t *rapid.T) {
		maybe := func(label string, most int) int {
			return max(0, rapid.IntRange(-3*most, most).Draw(t, label))
		}
		q := chart.Query{
			Name: rapid.SampledFrom(entries).Draw(t, "chart").Name, Count: maybe("count", 100), Shift: maybe("shift", 20),
			Range: rapid.Ptr(rapid.IntRange(0, 110), true).Draw(t, "range"), Roll: rapid.Ptr(rapid.IntRange(1, 13), true).Draw(t, "roll"),
		}
		if rapid.Bool().Draw(t, "by speed") {
			q = chart.Query{Name: q.Name, Speeds: rapid.SliceOfN(rapid.IntRange(0, 33), 0, 3).Draw(t, "speeds"), Internals: maybe("internals", 100)}
		}
		answer, err := chart.Builtin().Look(q, &dice.Stream{})
		if err != nil {
			require.ErrorAs(t, err, new(game.Refusal))
		} else {
			require.True(t, answer.Whole || answer.Text != "")
		}
	})
}
