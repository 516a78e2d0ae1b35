package custom

import (
	"fmt"

	"go.yaml.in/yaml/v4"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

// Originals lists the built-in entries.
func Originals(builtin []game.Ruleset) (all []Entry) {
	add := func(kind Kind, rules game.RulesetID, nodes []*content.Node) {
		for _, n := range nodes {
			all = append(all, entry(kind, rules, n))
		}
	}
	for _, rules := range builtin {
		pack := rules.(extensible).Originals()
		add(Ship, rules.Catalogue().ID, pack.Ships)
		add(Scenario, rules.Catalogue().ID, pack.Scenarios)
	}
	add(Chart, "", tables.Originals())
	for _, t := range campaign.Builtin(builtin) {
		all = append(all, entry(Campaign, t.Rules, t.Node()))
	}
	return all
}

// Copy is a file that holds this entry alone.
func (e Entry) Copy() (File, error) {
	file := layout{Format: format, Rules: e.Rules}
	*map[Kind]*[]*content.Node{Ship: &file.Ships, Scenario: &file.Scenarios, Chart: &file.Charts, Campaign: &file.Campaigns}[e.Kind] = []*content.Node{e.node}
	text, err := yaml.Dump(file, yaml.WithLineWidth(-1))
	advice := fmt.Sprintf("# Keep the id to replace this %s in your server. To add one beside it, change the id and every name.\n", e.Kind)
	return File{Name: e.ID + ".yaml", Text: append([]byte(advice), text...)}, err
}
