package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

func reading(text string) *words.Reader { return &words.Reader{Words: words.Split(text)} }

func TestSplitPartsLettersDigitsAndMarks(t *testing.T) {
	for text, want := range map[string]string{
		"Speed5; LASERS": "speed 5 , lasers",
		"ｓｐｅｅｄ ５":        "speed 5",
		"F5-2":           "f 5 2",
		"speed -1":       "speed - 1",
		"range ≤ 2.5":    "range <= 2.5",
		"don’t":          "dont",
	} {
		assert.Equal(t, strings.Fields(want), words.Split(text), text)
	}
}

func TestTakeIgnoresSpacingButNeedsWholeWords(t *testing.T) {
	for _, text := range []string{"slip left", "SlipLeft", "slip-left"} {
		r := reading(text)
		assert.True(t, r.Take("slip|slip left"), text)
		assert.Empty(t, r.Words, text)
	}
	assert.False(t, reading("slipper").Take("slip"))
}

func TestChooseTakesTheLongestTerm(t *testing.T) {
	type term words.Term[int]
	terms := []term{{"keep", 1}, {"hold|keep range", 2}}
	r := reading("keep range 4")

	value, ok := words.Choose[int](r, terms)
	assert.True(t, ok)
	assert.Equal(t, 2, value)

	_, ok = words.Choose[int](r, terms)
	assert.False(t, ok)
	assert.Equal(t, []string{"4"}, r.Words)
}

func TestNumbersAreSmallAndWhole(t *testing.T) {
	const none = -1
	for text, want := range map[string]int{"7": 7, "= 7": 7, "zero": 0, "ten": 10, "eleven": none, "2.5": none, "-2": none, "99999": none, "": none} {
		assert.Equal(t, want, reading(text).NumberOr(none), text)
	}
}

func TestLookingForANumberConsumesNothing(t *testing.T) {
	r := reading("3")
	assert.True(t, r.AtNumber())
	assert.Equal(t, []string{"3"}, r.Words)

	r = reading("= fast")
	r.NumberOr(1)
	assert.Equal(t, []string{"=", "fast"}, r.Words)
}

func TestANegationMustSayHowFarItReaches(t *testing.T) {
	assert.NoError(t, reading(", shields").EndNegation())
	assert.NoError(t, reading("and no shields").EndNegation())
	assert.ErrorContains(t, reading("and shields").EndNegation(), "also covers `shields`")
}

// speeds reads an instruction whose only clause is `speed N`.
func speeds(text string) (all []int, err error) {
	var r words.Reader
	examples := []string{"speed 1", "speed 2", "speed 3"}
	err = r.Clauses(game.Instruction{Topic: game.PowerOrders, Text: text}, examples, func() (bool, error) {
		if !r.Take("speed") {
			return false, nil
		}
		n, err := r.Need("speed 5")
		all = append(all, n)
		return true, err
	})
	return all, err
}

func TestClausesPassOverTheTopicAndPunctuation(t *testing.T) {
	all, err := speeds("power: speed 1, speed to two and speed=3 please!")
	assert.NoError(t, err)
	assert.Equal(t, []int{1, 2, 3}, all)
}

func TestClausesRefuseWithTheCause(t *testing.T) {
	for text, want := range map[string]game.Refusal{
		"power,":                 "That order is empty. Try `speed 1`.",
		"speed 1, ram D6, speed": "I could not read `ram d6`. Try orders like `speed 1` or `speed 2` or `speed 3`.",
		"speed":                  "A number is missing, as in `speed 5`.",
		"speed fast":             "I need a small whole number in place of `fast`, as in `speed 5`.",
	} {
		_, err := speeds(text)
		assert.Equal(t, want, err, text)
	}
}

func TestTheLengthLimitCountsCharacters(t *testing.T) {
	longest := "speed 1" + strings.Repeat("！", 293) // three bytes each
	_, err := speeds(longest)
	assert.NoError(t, err)
	_, err = speeds(longest + "!")
	assert.ErrorContains(t, err, "over 300 characters")
}
