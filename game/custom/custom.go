// Package custom adds a GM's own ships, scenarios, charts and campaigns to the built-in ones. docs/content.md gives the format.
package custom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/chart"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

// LargestFile is the most bytes that a File may have.
const LargestFile = content.LargestFile

const (
	format      = 1
	mostEntries = 60 // of each kind, in a file
	mostInAll   = 200
	mostFaults  = 100
)

// A File is YAML that a person wrote.
type File struct {
	Name string
	Text []byte
}

// A Shelf is all that can be played and looked up in one place.
type Shelf struct {
	Rulesets  []game.Ruleset
	Charts    *chart.Book
	Campaigns []campaign.Template
	Entries   []Entry // those that came from files
}

// An Entry is a ship, a scenario, a chart or a campaign.
type Entry struct {
	Kind  Kind
	Rules game.RulesetID // empty for a chart, or a campaign for any ruleset
	ID    string
	Name  string
	File  string // empty for a built-in

	node *content.Node
}

// A Kind is what an Entry is.
type Kind string

// The kinds of entry.
const (
	Ship     Kind = "ship"
	Scenario Kind = "scenario"
	Chart    Kind = "chart"
	Campaign Kind = "campaign"
)

// A Fault is something wrong in a File.
type Fault struct {
	File string
	Line int
	Text string
}

// Faults are all that is wrong with some files, in the order of their lines.
type Faults []Fault

func (all Faults) Error() string {
	var lines []string
	for _, f := range all {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Text))
	}
	return strings.Join(lines, "\n")
}

// An extensible ruleset takes entries that people wrote. Every ruleset is one.
type extensible interface {
	// Extend gives a copy that has these entries too, and plays by these charts. What is wrong it faults on the entry's node.
	Extend(content.Pack, tables.Set) game.Ruleset
	// Originals are its own entries, in the form that Extend reads.
	Originals() content.Pack
}

// Shelve reads files over the built-in rulesets and charts. An entry takes the place of an earlier one with its id. Any error is Faults.
func Shelve(builtin []game.Ruleset, files []File) (*Shelf, error) {
	if len(files) == 0 {
		return &Shelf{Rulesets: builtin, Charts: chart.Builtin(), Campaigns: campaign.Builtin(builtin)}, nil
	}
	var faults []content.Fault
	shelf := &Shelf{}
	for _, file := range files {
		if root := content.Parse(file.Name, file.Text, &faults); root != nil {
			shelf.Entries = append(shelf.Entries, entriesOf(root, builtin)...)
		}
	}
	if len(shelf.Entries) > mostInAll { // a battle copies them all into each of its saves
		shelf.Entries[mostInAll].node.Fault("All the files together can have %d entries, and this is one too many.", mostInAll)
		return nil, inOrder(faults)
	}
	before := len(faults)
	charts := tables.Builtin().With(nodes(shelf.Entries, Chart, ""))
	if len(faults) > before { // so that the rulesets can go on to find their own faults
		charts = tables.Builtin()
	}
	for _, rules := range builtin {
		id := rules.Catalogue().ID
		pack := content.Pack{Ships: nodes(shelf.Entries, Ship, id), Scenarios: nodes(shelf.Entries, Scenario, id)}
		shelf.Rulesets = append(shelf.Rulesets, rules.(extensible).Extend(pack, charts))
	}
	if shelf.readCampaigns(); len(faults) > 0 {
		return nil, inOrder(faults)
	}
	shelf.Charts = chart.Of(charts)
	return shelf, nil
}

// readCampaigns comes last, since a campaign can use the ships of any file.
func (s *Shelf) readCampaigns() {
	s.Campaigns = campaign.Builtin(s.Rulesets)
	for _, e := range s.Entries {
		if e.Kind != Campaign {
			continue
		}
		var catalogue game.Catalogue
		if rules, err := game.FindRuleset(s.Rulesets, e.Rules); err == nil {
			catalogue = rules.Catalogue()
		} else if e.Rules != "" { // already faulted
			continue
		}
		s.Campaigns = content.Overlay(s.Campaigns, campaign.Read(e.node, catalogue), func(t campaign.Template) campaign.TemplateID { return t.ID })
	}
}

func inOrder(found []content.Fault) (all Faults) {
	slices.SortStableFunc(found, func(a, b content.Fault) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	for _, f := range found {
		if len(all) == mostFaults {
			return append(all, Fault{f.File, f.Line, "I stopped here, as there are so many faults."})
		}
		if !slices.Contains(all, Fault(f)) { // an alias repeats its anchor's
			all = append(all, Fault(f))
		}
	}
	return all
}

// A layout is the top of a file.
type layout struct {
	Format    int             `yaml:"format,omitempty"`
	Rules     game.RulesetID  `yaml:"rules,omitempty"`
	Ships     []*content.Node `yaml:"ships,omitempty"`
	Scenarios []*content.Node `yaml:"scenarios,omitempty"`
	Charts    []*content.Node `yaml:"charts,omitempty"`
	Campaigns []*content.Node `yaml:"campaigns,omitempty"`
}

func entriesOf(root *content.Node, builtin []game.Ruleset) []Entry {
	file := layout{Format: format}
	sound := content.Decode(root, &file)
	if file.Format != format {
		root.Field("format").Fault("This program reads format %d, not %d.", format, file.Format)
		return nil
	}
	if sound && len(file.Ships)+len(file.Scenarios)+len(file.Charts)+len(file.Campaigns) == 0 {
		root.Fault("The file has no `ships`, `scenarios`, `charts` or `campaigns`.")
	}
	var ids []game.RulesetID
	for _, rules := range builtin {
		if ids = append(ids, rules.Catalogue().ID); game.Fold(rules.Catalogue().Name) == game.Fold(file.Rules) {
			file.Rules = rules.Catalogue().ID
		}
	}
	if file.Rules != "" {
		file.Rules, _ = content.OneOf(root.Field("rules"), "ruleset", file.Rules, ids)
	} else if sound && len(file.Ships)+len(file.Scenarios) > 0 {
		root.Fault("Say which game these are for, with a first line such as `rules: %s`.", ids[0])
	}
	return slices.Concat(
		listed(root, Ship, file.Rules, file.Ships), listed(root, Scenario, file.Rules, file.Scenarios),
		listed(root, Chart, "", file.Charts), listed(root, Campaign, file.Rules, file.Campaigns))
}

func listed(root *content.Node, kind Kind, rules game.RulesetID, all []*content.Node) (entries []Entry) {
	if !root.Count(string(kind)+"s", len(all), 0, mostEntries) {
		return nil
	}
	for _, n := range all {
		e := entry(kind, rules, n)
		if e.File = n.File(); e.ID != "" && slices.ContainsFunc(entries, func(other Entry) bool { return game.Fold(other.ID) == game.Fold(e.ID) }) {
			n.Field("id").Fault("This file already has a %s with the id %s.", kind, game.Quote(e.ID))
		}
		entries = append(entries, e)
	}
	return entries
}

func entry(kind Kind, rules game.RulesetID, n *content.Node) Entry {
	e := Entry{Kind: kind, Rules: rules, ID: n.Field("id").Text(), Name: n.Field("name").Text(), node: n}
	content.Spell(&e.ID)
	return e
}

func nodes(entries []Entry, kind Kind, rules game.RulesetID) (found []*content.Node) {
	for _, e := range entries {
		if e.Kind == kind && e.Rules == rules {
			found = append(found, e.node)
		}
	}
	return found
}
