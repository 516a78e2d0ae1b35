package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game/internal/words"
)

func TestPluralCountsANoun(t *testing.T) {
	assert.Equal(t, "no hits", words.Plural(0, "hit"))
	assert.Equal(t, "1 hex", words.Plural(1, "hex"))
	assert.Equal(t, "2 hexes", words.Plural(2, "hex"))
	assert.Equal(t, "3 casualties", words.Plural(3, "casualty"))
	assert.Equal(t, "4 bays", words.Plural(4, "bay"))
}

func TestListsReadAsProse(t *testing.T) {
	assert.Empty(t, words.List(nil))
	assert.Equal(t, "a", words.List([]string{"a"}))
	assert.Equal(t, "a, b and c", words.List([]string{"a", "b", "c"}))
	assert.Equal(t, "1, 2, 3", words.Join([]int{1, 2, 3}))
	assert.Equal(t, "hull ×3, lab", words.Tally([]string{"hull", "lab", "hull", "hull"}))
}

func TestPhrasesKeepThePartsThatApply(t *testing.T) {
	var ph words.Phrases
	ph.Add(true, "speed %d", 4)
	ph.Add(false, "repair")
	ph.Add(true, "shields")
	assert.Equal(t, "Speed 4, shields", words.Capitalised(ph.String()))
}
