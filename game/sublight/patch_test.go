package sublight

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game"
)

// A whole frigate rates 2, and so restores 2 weapons, 4 power boxes and 6 others. A cruiser rates 4.
func TestQ4_3DamageControlBetweenScenarios(t *testing.T) {
	for name, c := range map[string]struct {
		class        game.ClassID
		crew         game.Grade
		before, want game.Wear
	}{
		"launchers before lasers": {
			"f5", game.RegularCrew, game.Wear{"laser 1": 1, "laser 4": 1, "launcher 2": 1}, game.Wear{"laser 4": 1},
		},
		"a dead engine and a half-destroyed one are a box each": {
			"f5", game.RegularCrew, game.Wear{"impulse": 3, "apr": 3, "battery": 1}, game.Wear{"apr": 1, "battery": 1},
		},
		"what cripples comes before hull": {
			"f5", game.RegularCrew, game.Wear{"excess": 1, "control": 3, "hull": 7}, game.Wear{"hull": 5},
		},
		"no sort lends to another": {
			"f5", game.RegularCrew, game.Wear{"hull": 7}, game.Wear{"hull": 1},
		},
		"the rating is what the battle left": {
			"ca", game.RegularCrew, game.Wear{"damage control": 2, "hull": 12}, game.Wear{"hull": 8},
		},
		"a rating of 0 mends nothing": {
			"f5", game.RegularCrew, game.Wear{"damage control": 3, "hull": 1}, game.Wear{"damage control": 3, "hull": 1},
		},
		"armor, crew and stores need a base": {
			"f5", game.EliteCrew,
			game.Wear{"armor": 2, "crew": 3, "missiles": 9, "shuttles": 1, "shuttle bay": 1, "launcher 1": 1},
			game.Wear{"armor": 2, "crew": 3, "missiles": 9, "shuttles": 1},
		},
		"green rates 3":   {"cs", game.GreenCrew, game.Wear{"hull": 17, "lab": 6}, game.Wear{"hull": 8, "lab": 6}},
		"veteran rates 5": {"cs", game.VeteranCrew, game.Wear{"hull": 17, "lab": 6}, game.Wear{"hull": 2, "lab": 6}},
		"elite rates 6":   {"cs", game.EliteCrew, game.Wear{"hull": 17, "lab": 6}, game.Wear{"lab": 5}},
		"a class that is gone keeps its record": {
			"xyzzy", game.RegularCrew, game.Wear{"hull": 2}, game.Wear{"hull": 2},
		},
	} {
		assert.Equal(t, c.want, ruleset(t).Patch(game.Veteran{Class: c.class, Crew: c.crew, Wear: c.before}), name)
	}
}
