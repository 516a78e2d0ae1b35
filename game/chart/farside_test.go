package chart

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/dice"
)

func ask(t *testing.T, b *Book, q Query) Answer {
	answer, err := b.Look(q, &dice.Stream{})
	require.NoError(t, err, q.Name)
	return answer
}

func TestDW4_25AFarSidePhaserShiftsTheWorseWay(t *testing.T) {
	for _, c := range []struct{ distance, roll, shift, want int }{
		{4, 6, 0, 2},
		{5, 6, 1, 2}, // the text's example
		{5, 4, 1, 4}, // only the die moves
		{2, 6, 1, 1}, // inward
		{8, 6, 1, 0}, // outward
		{1, 6, 1, 0}, // off the near end
	} {
		assert.Equal(t, c.want, *ask(t, Builtin(), Query{Name: "ph-mr", Range: &c.distance, Roll: &c.roll, Shift: c.shift}).Damage, c)
	}
	assert.Zero(t, *ask(t, Builtin(), Query{Name: "ph-sr", Range: new(0), Roll: new(6), Shift: 1}).Damage)
}

func TestTheFarSidesHouseChartsAreMarked(t *testing.T) {
	for _, name := range []string{"sabot", "sabot overload", "flux damage", "boomerang", "ph-mr", "ph-sr"} {
		assert.Contains(t, ask(t, Builtin(), Query{Name: name}).Table.Subtitle, "house values", name)
	}
}

func TestDW1_58ASabotsSpread(t *testing.T) {
	first := ask(t, Builtin(), Query{Name: "sabot spread", Range: new(5), Count: 1})
	assert.Equal(t, "**SABOT series** at range 5: a hit does **12 damage** (house).\n"+
		"Volley 1: **3** on the marked shield, **1** on each of the other five and **1** more on 4 of them that the target chooses.", first.Text)
	assert.Equal(t, Query{Name: "sabot-volleys overload", Range: new(5), Count: 1}, first.Next[len(first.Next)-1].Query)

	all := ask(t, Builtin(), Query{Name: "sabot series", Range: new(3)}).Text
	assert.Contains(t, all, "Volley 3: **12** on the marked shield and **1** on 4 of the other five that the target chooses.\nVolley 4+: **16** on the marked shield.")
	assert.Contains(t, ask(t, Builtin(), Query{Name: "sabot spread overload", Range: new(1), Count: 9}).Text, "Volley 9: **24** on the marked shield.")
	assert.Contains(t, ask(t, Builtin(), Query{Name: "sabot spread", Range: new(1)}).Text, "out of range")
}

func TestAServersChartKeepsANameThatALaterBuiltInHas(t *testing.T) {
	const body = ", tables: [{columns: [a, b], rows: [[c, d]]}]}"
	for typed, list := range map[string]string{
		"phaser-mr":      "- {id: Phaser MR, name: Mine" + body,
		"sabot-overload": "- {id: sabot-overload, name: Mine" + body,
		"flux damage":    "- {id: own, name: Flux damage chart" + body,
		"boomerang":      "- {id: own, name: Mine, aliases: [boomerang]" + body,
		"ph-sr":          "- {id: farside-unprinted, name: Mine, aliases: [boomerang, boomerangs, phaser-MR, ph-MR, phaser-SR, ph-SR, phaser-MP, ph-MP]" + body,
		"sabot spread":   "- {id: sabot-spread, name: Mine" + body,
		"sabot overload": "- {id: sabot, name: Mine, weapon: {dice: d6, modes: [{ranges: [1], hit: [1]}, {name: overload, ranges: [1], hit: [2]}]}}",
	} {
		b, faults := bookWith(list)
		require.Empty(t, faults, list)
		e, err := b.find(typed)
		require.NoError(t, err)
		assert.Equal(t, game.Custom, e.Source, list)
		assert.Equal(t, e.Entry, b.Search(typed)[0], list)
		for _, e := range b.entries {
			if e.Game == "Far Side" {
				found, err := b.find(e.Name)
				require.NoError(t, err)
				assert.Same(t, e, found, e.Name)
			}
		}
		assert.Contains(t, ask(t, b, Query{Name: "sabot-volleys overload", Range: new(5)}).Text, "**18 damage**")
	}
}

func TestAPartialChartRefusesOtherRanges(t *testing.T) {
	b, faults := bookWith("- {id: sabot, name: SABOT, weapon: {dice: d6, partial: true, modes: [{ranges: [3, 4-5], hit: [5, 4], damage: [16, 12]}]}}")
	require.Empty(t, faults)
	_, err := b.Look(Query{Name: "sabot", Range: new(8)}, &dice.Stream{})
	assert.ErrorContains(t, err, "only for ranges 3–5")
}
