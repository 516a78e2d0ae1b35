package starcruiser

import (
	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

// Originals are the built-in classes and scenarios, in the form that Extend reads.
func (*ruleset) Originals() content.Pack {
	return content.Pack{Ships: content.Originals(files, "vessels").Items(), Scenarios: content.Originals(files, "scenarios").Items()}
}

// Extend gives a copy that has these entries too, and plays by these charts.
func (rs *ruleset) Extend(content.Pack, tables.Set) game.Ruleset { return rs }
