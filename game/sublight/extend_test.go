package sublight

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/gametest"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
)

func extend(t *testing.T, text string) (*library, []content.Fault) {
	return extendLibrary(ruleset(t), text)
}

func extendLibrary(c *library, text string) (*library, []content.Fault) {
	var faults []content.Fault
	root := content.Parse("test.yaml", []byte(text), &faults)
	if root == nil {
		return nil, faults
	}
	list := func(key string) []*content.Node {
		if !root.Has(key) {
			return nil
		}
		return root.Field(key).Items()
	}
	charts := tables.Builtin().With(list("charts"))
	if len(faults) > 0 {
		return nil, faults
	}
	return c.Extend(content.Pack{Ships: list("ships"), Scenarios: list("scenarios")}, charts).(*library), faults
}

func mustExtend(t *testing.T, text string) *library {
	c, faults := extend(t, text)
	require.Empty(t, faults)
	return c
}

// originals is a file of every built-in entry that bears on Sub-Light.
func originals(t *testing.T) string {
	pack := ruleset(t).Originals()
	file := map[string][]*content.Node{"ships": pack.Ships, "scenarios": pack.Scenarios}
	for _, n := range tables.Originals() {
		if chartChecks[tables.ID(n.Field("id").Text())] != nil {
			file["charts"] = append(file["charts"], n)
		}
	}
	text, err := yaml.Dump(file, yaml.WithLineWidth(-1))
	require.NoError(t, err)
	return string(text)
}

// fight plays so many orders, or to the end, and gives all that was reported.
func fight(t *testing.T, c *library, setup game.Setup, orders int, policy func(n int) game.Policy) (game.Battle, string) {
	env := &game.Env{}
	b, err := c.Start(env, setup)
	require.NoError(t, err)
	require.NoError(t, b.Check())
	for n := 0; n < orders && b.(*battle).Result == nil; n++ {
		require.NoError(t, game.Answer(b, env, b.View(b.(*battle).Asked.Awaited()[0].Viewer()), policy(n)))
	}
	return b, fmt.Sprint(env.Reports, b.(*battle).Result)
}

func byCaptain(int) game.Policy { return game.Captain{} }

func TestTheOriginalsPassAndPlayTheSame(t *testing.T) {
	c := mustExtend(t, originals(t))
	for i, k := range c.classes {
		want := *ruleset(t).classes[i]
		assert.NotEqual(t, game.Custom, want.Source)
		want.Source = game.Custom
		assert.Equal(t, want, *k)
	}
	for i, s := range c.scenarios {
		want := ruleset(t).scenarios[i]
		want.Source = game.Custom
		assert.Equal(t, want, s)
	}
	setup := scenarioSetup(t, "duel")
	setup.Options = []game.OptionID{optionEW, optionAsteroids}
	_, want := fight(t, ruleset(t), setup, 500, byCaptain)
	_, got := fight(t, c, setup, 500, byCaptain)
	assert.Equal(t, want, got)
}

const raider = `
ships:
  - {id: Light Raider, name: Räuber, points: 60, Lasers: [fa + l, 360], Boxes: {Hull: 6, BATTERY: 2}, carries: {Shuttle: 1}}
scenarios:
  - id: corner
    name: Cornered
    sides:
      - {ships: [LIGHT raider, lightraider], hex: 0101, facing: c, damaged: {Battery: 1}}
      - {ships: [F5], hex: 0812}
`

func TestACustomShipFightsInACustomScenario(t *testing.T) {
	c := mustExtend(t, raider)
	d, err := c.Blank("light-raider")
	require.NoError(t, err)
	assert.Equal(t, "60 BPV · custom design · Sub-Light", d.Subtitle)
	s, err := c.Catalogue().Scenario("corner")
	require.NoError(t, err)
	_, told := fight(t, c, s.Setup(), 500, byCaptain)
	assert.Contains(t, told, "LR-1 fires")

	b, _ := fight(t, c, s.Setup(), 2, byCaptain)
	save, err := b.Save()
	require.NoError(t, err)
	gametest.Suite{Ruleset: ruleset(t)}.Finish(t, save) // by a ruleset that no longer has the file
	assert.Nil(t, ruleset(t).class("light-raider"))
}

func TestABattleKeepsItsReplacedCharts(t *testing.T) {
	c := mustExtend(t, strings.NewReplacer("hit: [5, 4, 3, 2, 1]", "hit: [6, 6, 6, 6, 6]", "[Crippled, 50]", "[Crippled, 75]").Replace(originals(t)))
	_, usual := fight(t, ruleset(t), scenarioSetup(t, "duel"), 500, byCaptain)
	b, changed := fight(t, c, scenarioSetup(t, "duel"), 500, byCaptain)
	assert.NotEqual(t, usual, changed)
	save, err := b.Save()
	require.NoError(t, err)
	b, err = ruleset(t).Load(save)
	require.NoError(t, err)
	assert.Equal(t, laserBand{15, 6}, b.(*battle).Rules.Charts.Laser.Bands[4])
	assert.Equal(t, 75, b.(*battle).Rules.Charts.Base.Score(sfb.Crippled))
}

func TestEachFaultIsToldOnceOnItsLine(t *testing.T) {
	const (
		ship = "ships:\n- id: x1\n  name: Test\n  points: 50\n  launchers: 1\n  "
		side = "scenarios:\n- id: x1\n  name: Test\n  sides:\n  - {ships: [ca], hex: 1010}\n  - "
	)
	for text, want := range map[string]string{
		ship + "lasers: [FA, FQ]":                             "6: There is no firing arc called `FQ`",
		ship + "sheilds: 3":                                   "6: There is no key called `sheilds`. Did you mean `shields`?",
		ship + "shields: 99":                                  "6: `shields` must be from 0 to 40",
		ship + "kind: blimp":                                  "6: There is no kind called `blimp`",
		ship + "speed: 4":                                     "6: A ship has no `speed`",
		ship + "code: D":                                      "6: Units coded `D` could be taken for those of `d6`",
		ship + "code: at":                                     "6: `AT` would be read as a word",
		ship + "aliases: [war bird]":                          "6: `war bird` already means the class `wb`",
		ship + "boxes:\n    hull: 3\n    control: 0":          "8: `control` must be from 1 to 60",
		ship + "tracks: {sensor: [6,\n    7]}":                "7: A sensor figure must be from 0 to 6",
		ship + "carries: {x1: 1}":                             "6: There is no shuttle or fighter called `x1`",
		ship + "carries: {fighter: 2}\n  boxes: {shuttle: 1}": "6: Each craft needs a `shuttle` box",
		ship + "boom: shuttle":                                "6: There is no boom called `shuttle`",
		side + "{ships: [d6-boom]}":                           "6: There is no class called `d6-boom`",
		side + "{ships: [ca], hex: 4331}":                     "6: Hex `4331` is off the map",
		side + "{ships: [ca], hex: 1010}":                     "6: Another side starts in 1010",
		side + "{ships: [ca], defends: bs}":                   "6: There is no class on this side called `bs`",
		side + "{ships: [ca], damaged: {shuttle: 1}}":         "6: The class `ca` can start with 0 hits",
		side + "{ships: [ca], damaged: {control: 4}}":         "6: The class `ca` would start crippled",
		side + "{ships: [ca]}\n  survey: 5":                   "7: A survey needs",

		ship + "crew: lots\n" + side + "{ships: [x1], damaged: {hull: 50}}":                                                 "6: This must be a whole number",
		"ships:\n- {id: shuttle, name: Pod, points: 1, kind: ship, launchers: 1}":                                           "2: The built-in `shuttle` is a shuttle",
		"ships:\n- {id: f5-boom, name: Pod, points: 90}":                                                                    "2: A boom's points come out",
		"ships:\n- {id: d6, name: Hulk, points: 90, launchers: 1}":                                                          "2: The scenario `duel` damages this class",
		"charts:\n- {id: sublight-impulses, name: Fast, impulses: {steps: 8, called: impulse, top: 12}}":                    "2: This chart is built into",
		"charts:\n- id: laser\n  name: Laser\n  weapon:\n    dice: d6\n    modes: [{ranges: [0-5], hit: [3], damage: [2]}]": "6: A laser hit does 1 point",
	} {
		if _, faults := extend(t, text); assert.Len(t, faults, 1, text) {
			assert.Contains(t, fmt.Sprintf("%d: %s", faults[0].Line, faults[0].Text), want)
		}
	}
	_, faults := extend(t, ship+"crew: lots\n  shields: -1\n  faction: orion\n  lasers: [Q]")
	assert.Len(t, faults, 4)
}
