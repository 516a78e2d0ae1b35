package dice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game/dice"
)

func countingSeed() (seed dice.Seed) {
	for i := range seed {
		seed[i] = byte(i)
	}
	return seed
}

// The figures were worked out with Python's hmac and hashlib, as a player checking a battle might.
func TestRollsFollowThePublishedRecipe(t *testing.T) {
	stream := dice.Stream{Seed: countingSeed()}
	for _, want := range []int{5, 5, 4, 6, 2, 1, 3, 4, 1, 6, 6, 3} {
		assert.Equal(t, want, stream.Roll(6))
	}
	assert.Equal(t, 48, stream.Seed.Roll(1000, 100))
	assert.Equal(t, "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f", stream.Seed.String())
	assert.Equal(t, "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd", stream.Seed.Hash())
}

func TestEveryFaceIsAsLikely(t *testing.T) {
	stream, seen := dice.Stream{Seed: countingSeed()}, map[int]int{}
	for range 6000 {
		seen[stream.Roll(6)]++
	}
	assert.Len(t, seen, 6)
	for face := 1; face <= 6; face++ {
		assert.InDelta(t, 1000, seen[face], 100, "face %d", face)
	}
}

func TestFixedRollsTakeThePlaceOfTheSeeds(t *testing.T) {
	stream := dice.Stream{Seed: countingSeed(), Fixed: []int{3, 9}}
	assert.Equal(t, []int{3, 6, stream.Seed.Roll(2, 6)}, []int{stream.Roll(6), stream.Roll(6), stream.Roll(6)})
	assert.EqualValues(t, 3, stream.Next)
}
