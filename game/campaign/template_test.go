package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

func TestATemplatesFaultsHaveTheirLines(t *testing.T) {
	sound := written("Rome CA", "Bern CL")
	for _, c := range []struct{ old, written, fault string }{
		{"turns:", "trns:", "4: There is no key called `trns`. Did you mean `turns`?"},
		{"turns: 12", "turns: 101", "4: `turns` must be from 1 to 100, not 101."},
		{"turns: 12", "battle-turns: 0", "4: `battle-turns` must be from 1 to 50, not 0."},
		{"victory: 70", "victory: 50", "5: `victory` must be from 51 to 100, not 50."},
		{"base-cost: 60", "base-cost: 10001", "6: `base-cost` must be from 0 to 10000"},
		{"map: {columns: 13, rows: 9}", "", "1: This needs `map`."},
		{"columns: 13", "columns: 17", "3: `columns` must be from 5 to 16, not 17."},
		{"rows: 9", "rows: 4", "3: `rows` must be from 5 to 14, not 4."},
		{"hex: 0705", "hex: 0710", "10: Hex 0710 is off the map, which runs from 0101 to 1309."},
		{"hex: 0705", "hex: 0303", "10: `Mira`, in hex 0303, already has this name or this hex."},
		{"hex: 0705, ", "", "10: This needs `hex`."},
		{"name: Vega", "name: MIRA", "10: `Mira`, in hex 0303, already has"},
		{"name: Vega", "name: 0101", "10: `0101` will not do as a name."},
		{"name: Vega", "name: Seventeen Letters", "10: `Seventeen Letters` will not do as a name."},
		{"name: Vega", "name: Hold", "10: `Hold` already has a meaning in orders."},
		{"name: Vega", "name: all", "10: `all` already has a meaning"},
		{"name: Vega", "name: Hex 0101", "10: `Hex 0101` already has a meaning"},
		{"worth: 10, owner: Red", "worth: 1001", "9: `worth` must be from 0 to 1000"},
		{"worth: 10, owner: Red", "owner: Red", "9: This needs `worth`."},
		{"owner: Blue", "owner: Blu", "11: There is no side called `Blu`. Did you mean `Blue`?"},
		{"[planet]", "[planit]", "10: There is no terrain called `planit`. Did you mean `planet`?"},
		{"name: Green", "name: red", "17: Another side is already called `red`."},
		{"name: Green", "name: Draw", "17: `Draw` already has a meaning"},
		{"name: Green", "name: Nobody", "17: `Nobody` already has a meaning"},
		{"name: Green", "name: ͺ", "17: `ͺ` will not do as a name."},
		{"home: Bern", "home: Berm", "16: There is no system called `Berm`. Did you mean `Bern`?"},
		{"home: Bern", "home: Rome", "16: A home must be a system that no other side owns."},
		{"home: Bern", "home: Mira", "16: A home must be a system that no other side owns."},
		{"home: Bern", "home: 0101", "16: A home must be a system"},
		{"home: Bern, ", "", "16: This needs `home`."},
		{"home: Bern", "home: Bern, optional: yes", "15: At least two sides must not be `optional`."},
		{"home: Bern", "home: Bern, builds: []", "16: `builds` needs at least one class."},
		{"home: Bern", "home: Bern, builds: [shuttle]", "16: `shuttle` cannot serve in a campaign"},
		{"treasury: 300", "treasury: -1", "15: `treasury` must be from 0 to 100000"},
		{"[CL]", "[KFG]", "16: There is no class called `KFG`. Did you mean `kff`?"},
		{"[CL]", "[]", "16: `ships` must have from 1 to 6 entries, not 0."},
		{"[CL]", "[CL, CL, CL, CL, CL, CL, CL]", "16: `ships` must have from 1 to 6 entries, not 7."},
		{"[CL]}", "[CL]}" + strings.Repeat(", {ships: [CL]}", 20), "16: A side can have 20 ships, not 21."},
		{"at: Bern", "at: Rome", "16: `Red` already has a fleet in this hex"},
		{"at: Bern", "at: 1401", "16: Hex 1401 is off the map"},
		{"[Grass]", "[Grass!]", "17: `Grass!` will not do as a name."},
		{"[Gray]", "[" + strings.Repeat("Gray, ", 101) + "]", "17: `captains` must have from 0 to 100 entries"},
	} {
		_, faults := read(subLight().Catalogue(), strings.Replace(sound, c.old, c.written, 1))
		if assert.Len(t, faults, 1, c.written) {
			assert.True(t, strings.HasPrefix(faults[0], c.fault), "%s, not %s", c.fault, faults[0])
		}
	}
}

const bare = `id: bare
name: Bare
map: {columns: 5, rows: 5}
sides: [{name: Élan, home: Eos, treasury: 100, fleets: [{ships: [standard]}]}, {name: Dusk, home: 0505}]
systems: [{name: Eos, hex: 0101, worth: 25}, {name: Vesper, hex: 0505, worth: 10}]
`

func TestATemplateForAnyRulesetCountsInHundredthsOfItsFirstWarship(t *testing.T) {
	template, faults := read(game.Catalogue{}, bare)
	require.Empty(t, faults)
	w := start(t, subLight(), template)
	assert.Equal(t, Terms{Turns: 12, BattleTurns: 12, Victory: 67, BaseCost: 80}, w.Terms)
	assert.Equal(t, game.ClassID("ca"), w.realmOf(0).Fleets[0].Ships[0].Class)

	w = start(t, starCruiser(), template) // whose missile cruiser is 120 points
	r := w.realmOf(0)
	assert.Equal(t, []int{120, 30, 96}, []int{r.Treasury, r.Income, w.Terms.BaseCost})
	assert.Equal(t, game.ClassID("mc"), r.Fleets[0].Ships[0].Class)
}

func TestATemplateForAnyRulesetNamesNoClass(t *testing.T) {
	_, faults := read(game.Catalogue{}, strings.Replace(bare, "fleets: [{ships: [standard]", "builds: [CA], fleets: [{ships: [CA]", 1))
	require.Len(t, faults, 2)
	assert.Contains(t, faults[0], "4: `builds` needs `rules`")
	assert.Contains(t, faults[1], "4: With no `rules` at the top of the file, every ship is `standard`")
}

func TestATemplatesFleetsTakeTheirSidesInitialUnlessTheyClash(t *testing.T) {
	for other, id := range map[string]FleetID{"Dusk": "E1", "Eve": "A1", "Заря": "A1", "1st Fleet": "A1"} {
		template, faults := read(game.Catalogue{}, strings.Replace(bare, "Dusk", other, 1))
		require.Empty(t, faults)
		assert.Equal(t, id, start(t, subLight(), template).realmOf(0).Fleets[0].ID, other)
	}
}

func TestStartingFromABuiltInTemplate(t *testing.T) {
	rulesets := []game.Ruleset{subLight(), starCruiser()}
	for _, c := range []struct {
		typed          TemplateID
		rules          game.RulesetID
		sides          []string
		turns, victory int
	}{
		{"The Romulan War", "", []string{"Earth", "Romulan"}, 12, 70},
		{"KAFER invasion", "", []string{"Human", "Kafer"}, 12, 80},
		{"border-war", "starcruiser", []string{"Alliance", "Hegemony", "Union"}, 10, 65},
	} {
		template := must(Find(Builtin(rulesets), c.typed))
		v := start(t, must(template.Ruleset(rulesets, c.rules)), template, 2).View(Nobody)
		assert.Equal(t, []any{c.sides, c.turns, c.victory, game.House}, []any{v.Map.Sides, v.Terms.Turns, v.Terms.Victory, v.Source})
	}
	_, err := must(Find(Builtin(rulesets), "border-war")).Ruleset(rulesets, "")
	require.ErrorContains(t, err, "Name one with `rules`")
	_, err = New(starCruiser(), must(Find(Builtin(rulesets), "romulan-war")))
	require.ErrorContains(t, err, "is played with `sublight`")
	_, err = Find(Builtin(rulesets[:1]), "kafer-invasion")
	require.ErrorContains(t, err, "The choices are romulan-war, border-war.")
}

func TestASaveThatCannotBeTrustedDoesNotLoad(t *testing.T) {
	save := position(t, "0505 CA", "").saved()
	for old, damaged := range map[string]string{`"Version":1`: `"Version":2`, `"Turn"`: `"Round"`, `"Treasury":300`: `"Treasury":-1`, `"ca"`: `"zz"`} {
		_, err := Load(subLight(), []byte(strings.Replace(save, old, damaged, 1)))
		assert.Error(t, err, damaged)
	}
}
