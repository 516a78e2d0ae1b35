package sfb_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
)

func TestD9_4RepairsFollowTheRatingAndTheCrew(t *testing.T) {
	for _, c := range []struct {
		rating int
		crew   game.Grade
		want   [3]int // weapons, power, other
	}{
		{4, game.RegularCrew, [3]int{4, 8, 12}},
		{4, game.GreenCrew, [3]int{3, 6, 9}},
		{4, game.VeteranCrew, [3]int{5, 10, 15}},
		{4, game.EliteCrew, [3]int{6, 12, 18}},
		{1, game.GreenCrew, [3]int{1, 2, 3}},
		{0, game.GreenCrew, [3]int{0, 0, 0}},
		{0, game.RegularCrew, [3]int{0, 0, 0}},
		{0, game.VeteranCrew, [3]int{1, 2, 3}},
	} {
		got := sfb.BetweenBattles(c.rating, c.crew)
		assert.Equal(t, c.want, [3]int{got.Weapons, got.Power, got.Other}, "rating %d, %s crew", c.rating, c.crew)
	}
}
