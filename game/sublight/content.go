package sublight

import (
	"embed"
	"errors"
	"fmt"

	"go.yaml.in/yaml/v4"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
)

//go:embed content/*.yaml
var files embed.FS

// content is the ruleset's data. A battle copies what it needs, so later changes never reach it.
type content struct {
	classes   []*class
	scenarios []scenario
	factions  map[game.Silhouette]faction
	charts    charts
}

func readContent() (*content, error) {
	charts, err := copyCharts(tables.Builtin())
	c := &content{charts: charts}
	return c, errors.Join(err, read("ships", &c.classes), read("scenarios", &c.scenarios), read("factions", &c.factions))
}

func read[T any](name string, into *T) error {
	text, err := files.ReadFile("content/" + name + ".yaml")
	if err == nil {
		err = yaml.Load(text, into, yaml.WithKnownFields())
	}
	if err != nil {
		return fmt.Errorf("sub-light %s: %w", name, err)
	}
	return nil
}

// A class is a blank ship display.
type class struct {
	ID              game.ClassID
	Code            string // the start of its units' ids
	Name            string
	Aliases         []string
	Rule            string
	Source          game.Source
	Kind            kind
	Faction         game.Silhouette
	Points          int
	Crew            int
	Speed           int // of a shuttle or fighter
	TurnMode        int `yaml:"turn_mode"`
	Lasers          []sfb.Arc
	Launchers       int
	Reloads         int // if not the usual number
	Shields         int // boxes on each side
	Boxes           map[system]int
	Tracks          map[system][]int
	Carries         map[game.ClassID]int
	FighterMissiles int `yaml:"fighter_missiles"`
	DeckCrews       int `yaml:"deck_crews"`
	Boom            game.ClassID
}

type faction struct {
	Name  string
	Ships []string
}

type scenario struct {
	ID        game.ScenarioID
	Name      string
	Source    game.Source
	Brief     string
	Turns     int
	Survey    int // the research points that win, if any do
	Sides     []station
	Planets   []hexNumber
	Asteroids []hexNumber
}

// A station is where a side starts, and with what.
type station struct {
	Ships   []game.ClassID
	Hex     hexNumber
	Facing  hex.Direction
	Damaged map[system]int // hits that they start with, unless the players pick other forces
	Defends game.ClassID   // the side wins or loses with its units of this class
}

// A hexNumber is a hex as content files write it.
type hexNumber struct{ hex.Hex }

func (n *hexNumber) UnmarshalText(text []byte) (err error) {
	n.Hex, err = hex.Parse(string(text))
	return err
}
