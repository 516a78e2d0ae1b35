// Package starcruiser is Star Cruiser: bogeys, sensors and missiles, with the sides moving in turn.
// Comments cite the text's headings; docs/rules/starcruiser.md lists the rulings and house rules.
package starcruiser

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

//go:embed content/*.yaml
var files embed.FS

// A ruleset is the game's data. A battle copies what it needs, so later changes never reach it.
type ruleset struct {
	classes   []*class
	scenarios []scenario
	charts    charts
}

// New reads the ruleset's vessels, scenarios and charts.
func New() (game.Ruleset, error) {
	rs := &ruleset{charts: copyCharts(tables.Builtin())}
	err := errors.Join(content.Read(files, "vessels", &rs.classes), content.Read(files, "scenarios", &rs.scenarios))
	for _, k := range rs.classes {
		k.assemble()
	}
	return rs, err
}

const (
	optionPlanet       game.OptionID = "planet"
	optionStar         game.OptionID = "star"
	optionGreen        game.OptionID = "green-crews"
	optionElite        game.OptionID = "elite-crews"
	optionWholeParties game.OptionID = "whole-parties"
	optionLuckyRepairs game.OptionID = "lucky-repairs"
	optionDeath        game.OptionID = "to-the-death"
)

var options = []game.Option{
	{ID: optionPlanet, About: "a planet in mid-map"},
	{ID: optionStar, About: "a star in mid-map"},
	{ID: optionGreen, About: "every crew's quality is 1 lower"},
	{ID: optionElite, About: "every crew's quality is 1 higher"},
	{ID: optionWholeParties, About: "a damage control party needs all three engineers"},
	{ID: optionLuckyRepairs, About: "a repair always succeeds on a 10 (house rule)"},
	{ID: optionDeath, About: "a side fights on when all its ships are crippled"},
}

const mostVessels = 6

func (rs *ruleset) Catalogue() game.Catalogue {
	catalogue := game.Catalogue{
		ID: "starcruiser", Name: "Star Cruiser", MostSides: 2, MostUnits: mostVessels, Examples: examples, HiddenForces: true,
		Options: slices.Clone(options), Terrain: slices.Clone(placeable),
	}
	for _, s := range rs.scenarios {
		catalogue.Scenarios = append(catalogue.Scenarios,
			game.Scenario{ID: s.ID, Name: s.Name, Brief: s.Brief, Source: s.Source, Forces: [][]game.ClassID{s.Sides[0].Ships, s.Sides[1].Ships}})
	}
	for _, k := range rs.classes {
		entry := game.Class{ID: k.ID, Name: k.Name, Aliases: k.Aliases, Points: rs.pointsWithFighters(k), Source: k.Source, Duty: rs.duty(k)}
		if k.Kind == remoteKind {
			catalogue.Ordnance = append(catalogue.Ordnance, entry)
		} else {
			catalogue.Classes = append(catalogue.Classes, entry)
		}
	}
	return catalogue
}

func (rs *ruleset) pointsWithFighters(k *class) int {
	points := k.Points
	for _, carried := range rs.classes {
		for _, m := range k.Magazines {
			points += m.Load[carried.ID] * carried.Points
		}
	}
	return points
}

func (rs *ruleset) scenario(id game.ScenarioID) (scenario, bool) {
	at := slices.IndexFunc(rs.scenarios, func(s scenario) bool { return s.ID == id })
	return rs.scenarios[max(at, 0)], at >= 0
}

// saveVersion changes, with a migration in Load, whenever an old save would not read as it was meant.
const saveVersion = 1

func (b *battle) Save() ([]byte, error) { return json.Marshal(b) }

func (*ruleset) Load(save []byte) (game.Battle, error) {
	b := &battle{}
	switch err := content.Load(save, b); {
	case err != nil:
		return nil, fmt.Errorf("reading a Star Cruiser save: %w", err)
	case b.Version != saveVersion || b.Rules == nil:
		return nil, fmt.Errorf("a Star Cruiser save of version %d; this release reads %d", b.Version, saveVersion)
	}
	for _, k := range b.Rules.Classes {
		k.assemble()
	}
	for _, u := range b.Vessels {
		if u.Sheet != nil {
			u.class = b.Rules.Classes[u.Sheet.Class]
		}
	}
	return b, b.Check()
}
