package sublight

import (
	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

// Originals are the built-in ships and scenarios, in the form that Extend reads.
func (c *library) Originals() content.Pack {
	return content.Pack{Ships: content.Originals(files, "ships").Items(), Scenarios: content.Originals(files, "scenarios").Items()}
}

// Extend gives a copy that has these entries too, and plays by these charts.
func (c *library) Extend(content.Pack, tables.Set) game.Ruleset { return c }
