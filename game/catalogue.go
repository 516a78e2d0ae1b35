package game

import (
	"strings"
	"unicode"
)

// The names by which players, content files and saves refer to a ruleset's parts.
type (
	RulesetID  string
	ScenarioID string
	ClassID    string
	OptionID   string
)

// A Source says where a figure comes from.
type Source string

// The three sources. Players are told whenever a figure is House.
const (
	Printed Source = "printed" // in a rules text
	Base    Source = "base"    // the base game's, from public transcriptions
	House   Source = "house"   // ours
)

// A Catalogue lists what a ruleset offers.
type Catalogue struct {
	ID        RulesetID
	Name      string
	Scenarios []Scenario // the first is the default
	Classes   []Class
	Options   []Option
	Examples  map[Topic][]string // typed orders, for help
	MostSides int
	MostUnits int // on one side, at the start
}

// A Scenario is a ready-made battle.
type Scenario struct {
	ID     ScenarioID
	Name   string
	Brief  string
	Forces [][]ClassID // by side
}

// A Class is a kind of unit that players may pick.
type Class struct {
	ID      ClassID
	Name    string
	Aliases []string
	Points  int
	Source  Source
}

// An Option is a rule that a table may switch on.
type Option struct {
	ID    OptionID
	About string
}

// A Setup is what the players chose in the lobby.
type Setup struct {
	Scenario ScenarioID
	Forces   []Force // by side
	Options  []OptionID
	Literal  bool // ask for every decision, instead of playing on by plans and standing orders
}

// A Force is one side's units, dealt in turn to its seats.
type Force struct {
	Classes []ClassID
	Seats   []Seat
}

// Scenario finds a scenario by its id.
func (c Catalogue) Scenario(id ScenarioID) (Scenario, bool) {
	for _, s := range c.Scenarios {
		if s.ID == id {
			return s, true
		}
	}
	return Scenario{}, false
}

// Setup is the scenario as written, with one seat a side.
func (s Scenario) Setup() Setup {
	setup := Setup{Scenario: s.ID}
	for side, classes := range s.Forces {
		setup.Forces = append(setup.Forces, Force{Classes: classes, Seats: []Seat{Seat(side + 1)}})
	}
	return setup
}

// Fold reduces a name to its lower-case letters and digits, so that case, spacing and punctuation never matter.
func Fold[Name ~string](name Name) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, string(name))
}
