package sublight

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

// laterRelease adds a D7 with a boom of its own, and a scenario in which it meets a damaged CA.
func laterRelease(t *testing.T) *library {
	later := *ruleset(t)
	d7, boom := *later.class("d6"), *later.class("d6-boom")
	d7.ID, d7.Code, d7.Name, d7.Aliases, d7.Boom = "d7", "D7", "Klingon battlecruiser", []string{"Klin D7"}, "d7-boom"
	boom.ID, boom.Name = "d7-boom", "D7 boom"
	later.classes = append(slices.Clone(later.classes), &d7, &boom)
	ambush := scenario{ID: "ambush", Name: "The trap", Turns: usualTurns, Sides: slices.Clone(corners[:2])}
	ambush.Sides[0].Ships, ambush.Sides[1].Ships, ambush.Sides[1].Damaged = []game.ClassID{"d7"}, []game.ClassID{"ca"}, map[system]int{lab: 2}
	later.scenarios = append(slices.Clone(later.scenarios), ambush)
	return &later
}

func TestANewBuiltInGivesWayToACustomEntry(t *testing.T) {
	const ship, sides = "ships:\n- {points: 50, launchers: 1, ", ", sides: [{ships: [ca]}, {ships: [cl]}]}"
	for text, keeps := range map[string]struct{ class, scenario bool }{
		ship + "id: mine, name: Mine}":                        {true, true},
		ship + "id: mine, name: Klingon Battlecruiser}":       {},
		ship + "id: mine, name: Mine, aliases: [D-7]}":        {},
		ship + "id: klin-d7, name: Mine}":                     {},
		ship + "id: mine, name: Mine, code: D7}":              {},
		ship + "id: d7, name: Mine, kind: base}":              {},
		ship + "id: d7-boom, name: Mine}":                     {},
		ship + "id: ca, name: No labs}":                       {class: true},
		"scenarios:\n- {id: mine, name: Ambush" + sides:       {class: true},
		"scenarios:\n- {id: the-trap, name: My fight" + sides: {class: true},
	} {
		mustExtend(t, text)
		later := laterRelease(t)
		c, faults := extendLibrary(later, text)
		require.Empty(t, faults, text)
		assert.Equal(t, keeps.class, slices.Contains(c.classes, later.class("d7")), text)
		assert.Equal(t, keeps.scenario, slices.ContainsFunc(c.scenarios, func(s scenario) bool { return s.Name == "The trap" }), text)
		for _, s := range c.Catalogue().Scenarios {
			_, err := c.Start(&game.Env{}, s.Setup())
			assert.NoError(t, err, text)
		}
	}
}

func TestACustomScenarioCanUseANewBuiltIn(t *testing.T) {
	_, faults := extendLibrary(laterRelease(t), "scenarios:\n- {id: mine, name: Mine, sides: [{ships: [d7]}, {ships: [cl]}]}")
	assert.Empty(t, faults)
}

// A new name or code for one of these could clash with a file that has passed.
func TestTheFirstBuiltInsKeepTheirNames(t *testing.T) {
	first, sum := ruleset(t).firstRelease(), sha256.New()
	for _, k := range first.classes {
		fmt.Fprintln(sum, k.names(), k.Code)
	}
	for _, s := range first.scenarios {
		fmt.Fprintln(sum, s.ID, s.Name)
	}
	assert.Len(t, first.classes, len(firstClasses))
	assert.Len(t, first.scenarios, len(firstScenarios))
	assert.Equal(t, "336d70c75ebfca62", fmt.Sprintf("%.8x", sum.Sum(nil)))
}
