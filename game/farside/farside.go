// Package farside is Far Side: duels on a turn of 32 impulses, between the classic fleets and the five Far Side empires.
// The rules are in package warp; docs/rules/farside.md lists the rulings and house rules.
package farside

import (
	"embed"

	"hexfleet/game"
	"hexfleet/game/internal/warp"
)

//go:embed content/*.yaml
var files embed.FS

// New reads the ruleset's ships and scenarios.
func New() (game.Ruleset, error) {
	return warp.New(warp.Edition{ID: "farside", Name: "Far Side", Files: files})
}
