package tables_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

func with(t *testing.T, list string) (set tables.Set, faults []content.Fault) {
	root := content.Parse("own.yaml", []byte(list), &faults)
	require.NotNil(t, root, faults)
	set = tables.Builtin().With(root.Items())
	return set, faults
}

func TestEveryOriginalReplacesItself(t *testing.T) {
	text, err := yaml.Dump(tables.Originals())
	require.NoError(t, err)
	set, faults := with(t, string(text))
	require.Empty(t, faults)
	require.Len(t, set, len(tables.Builtin()))
	for i, old := range tables.Builtin() {
		if old.Arcs == nil && old.Detection == nil {
			want := *old
			want.Source, want.Entry = game.Custom, set[i].Entry
			assert.NotNil(t, set[i].Entry, old.ID)
			assert.Equal(t, want, *set[i])
		}
	}
}

func TestABadChartHasOneFaultOnItsLine(t *testing.T) {
	const (
		own   = "- id: own\n  name: Own\n"
		plain = "  tables: [{columns: [a, b], rows: [[c, d]]}]\n"
	)
	rollsOn := func(id, next string) string {
		return fmt.Sprintf("- {id: %s, name: %[1]s, tables: [{key: roll, dice: d6, columns: [a, b], rows: [[1-6, x]], then: {x: %s}}]}\n", id, next)
	}
	mode := func(keys string) string { return own + "  weapon:\n    dice: d6\n    modes:\n    - {" + keys + "}" }
	table := func(keys, second string) string {
		return own + "  tables:\n  - " + keys + "\n    columns: [a, b]\n    rows:\n    - [1-2, x]\n    - " + second
	}
	for _, c := range []struct {
		list  string
		line  int
		words string
	}{
		{own, 1, "needs `tables` or `weapon` or `allocation`"},
		{own + plain + "  weapon: {}", 1, "one body"},
		{own + "  impulses: {}", 3, "A new chart has"},
		{"- id: dac\n  name: DAC\n" + plain, 3, "must have `allocation`"},
		{"- id: Arcs", 1, "cannot be replaced"},
		{own + "  aliases: [photon chart]\n" + plain, 3, "in the chart `photon`"},
		{own + "  aliases: [overload photon]\n" + plain, 3, "in the chart `photon`"},
		{own + "  see: [photn]\n" + plain, 3, "Did you mean `photon`?"},
		{own + "- id: other\n  name: Other\n  see: [own]\n" + plain, 1, "This needs"},
		{table("key: range", "[4, y]"), 8, "must start at 3"},
		{table("key: range", "[3 hexes, y]"), 8, "`3 hexes` is not a number"},
		{table("key: rnge", "[3, y]"), 4, "Did you mean `range`?"},
		{table("key: range", "[3]"), 8, "must have 2 cells"},
		{table("key: roll\n    dice: d6", "[3-5, y]"), 8, "cover the rolls of d6"},
		{table("key: speed\n    dice: d6", "[3, y]"), 6, "must be 7 columns"},
		{table("dice: 9d6", "[3, y]"), 4, "is not dice"},
		{table("dice: 2d6+1", "[3, y]"), 4, "is not dice"},
		{rollsOn("own", "own"), 1, "leads back"},
		{rollsOn("own", "drones"), 1, "cannot be rolled on"},
		{rollsOn("critical-hits", "general-hits"), 1, "leads back"},
		{rollsOn("x1", "x2") + rollsOn("x2", "x3") + rollsOn("x3", "general-hits"), 1, "3 times in a row"},
		{"- id: surface-hits\n  name: Surface\n" + plain, 3, "`general-hits` rolls on this"},
		{mode("ranges: [1, 2], hit: [3]"), 6, "must have 2 figures"},
		{mode("ranges: [1], hit: [7]"), 6, "from 1 to 6"},
		{mode("ranges: [1+, 2], hit: [3, 3]"), 6, "Only the last"},
		{mode("ranges: [1], rolls: [[1]]"), 6, "must have 6 entries"},
		{mode("ranges: [1]"), 6, "either `rolls`"},
		{mode("ranges: [1], hit: [1], feedback: {0-2: 1, 2: 3}"), 6, "overlap"},
		{own + "  allocation: {dice: d2, rows: [[a], [b*]]}", 3, "cannot have a star"},
		{own + "  allocation: {dice: d2, rows: [[a], ['@everyone']]}", 3, "not a system's name"},
		{"- {id: move-costs, name: MC, move_costs: {top: 1, scale: 1, costs: [1e999999]}}", 1, "not a move cost"},
		{"- {id: move-costs, name: MC, move_costs: {top: 1, scale: 1, costs: [1/0]}}", 1, "not a move cost"},
		{"- {id: move-costs, name: MC, move_costs: {top: 1, scale: 1, costs: [1/2, 0.5]}}", 1, "another part"},
		{"- {id: beams, name: Beams, armoury: [{name: Ray, power: 1, chart: Z}]}", 1, "no firing chart called `Z`"},
	} {
		_, faults := with(t, c.list)
		if assert.Len(t, faults, 1, c.list) {
			assert.Equal(t, c.line, faults[0].Line, c.list)
			assert.Contains(t, faults[0].Text, c.words, c.list)
		}
	}
}

func TestAReplacementKeepsWhatOtherChartsUse(t *testing.T) {
	set, faults := with(t, "- {id: firing-charts, name: Firing charts, firing: [{name: a, hit: [5]}]}")
	require.NotEmpty(t, faults)
	assert.Equal(t, "Keep firing chart F: the FL-2 in `beams` uses it.", faults[0].Text)
	assert.Same(t, tables.Builtin().Chart("firing-charts"), set.Chart("firing-charts"))
}

func TestEveryChartAddedSinceTheFirstReleaseGivesWay(t *testing.T) {
	held := 0
	for _, c := range tables.Builtin() {
		if _, faults := with(t, fmt.Sprintf("- {id: own, name: %s, tables: [{columns: [a, b], rows: [[c, d]]}]}", c.ID)); faults != nil {
			held++
		}
	}
	assert.Equal(t, 67, held, "list a new chart among the newcomers")
}
