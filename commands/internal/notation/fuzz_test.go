package notation_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/commands/internal/notation"
	"hexfleet/game"
)

var (
	codeSpan = regexp.MustCompile("`[^`\n]+`")
	total    = regexp.MustCompile(`\*\*(-?\d+)\*\*`)
)

func FuzzParse(f *testing.F) {
	for _, row := range slices.Concat(readings, refusals, hints) {
		for _, typed := range row {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) { checkPromises(t, typed) })
}

// Random bytes seldom make a roll, so this strings together pieces of notation.
func TestAnyNotationKeepsThePromises(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		require.NoError(t, seed.Set("1"))
	}
	piece := func(pieces string) *rapid.Generator[string] { return rapid.SampledFrom(strings.Split(pieces, "|")) }
	rapid.Check(t, func(t *rapid.T) {
		typed := piece("|3 |[a] |40 ").Draw(t, "start")
		for range rapid.IntRange(0, 3).Draw(t, "terms") {
			typed += piece("4d6|-d%|(2 D 8+1)|7|3d10!|5d6kh2ro1|6d6 t5").Draw(t, "term") + piece("+| − |x|÷|[@b] * |; ").Draw(t, "join")
		}
		typed += "4d6" + strings.Join(rapid.SliceOfN(piece("!|!>4|k|dl|rr1|ro<3| t4| <=3"), 0, 3).Draw(t, "modifiers"), "")
		checkPromises(t, typed+piece("|.| kill shot| # `**@here; d6").Draw(t, "end"))
	})
}

// checkPromises holds any text to this: it is refused, or else its echo means the same
// and its reply is inert, fits a message and has every total.
func checkPromises(t require.TestingT, typed string) {
	rolls, err := notation.Parse(typed)
	if err != nil {
		checkRefusal(t, err)
		return
	}
	if echo := rolls.String(); utf8.RuneCountInString(echo) <= notation.MaxLength {
		again, err := notation.Parse(echo)
		require.NoError(t, err, echo)
		require.Equal(t, rolls, again, echo)
	}
	luck, drawn := rand.New(rand.NewPCG(1, 2)), 0
	result, err := rolls.Roll(func(sides int) int { drawn++; return luck.IntN(sides) + 1 })
	require.LessOrEqual(t, drawn, 1000)
	if err != nil {
		checkRefusal(t, err)
		return
	}
	checkMessage(t, result.Text())
	var shown []string
	for _, match := range total.FindAllStringSubmatch(result.Text(), -1) {
		shown = append(shown, match[1])
	}
	require.Equal(t, fmt.Sprint(result.Totals()), fmt.Sprint(shown))
}

func checkRefusal(t require.TestingT, err error) {
	require.ErrorAs(t, err, new(game.Refusal))
	checkMessage(t, err.Error())
}

func checkMessage(t require.TestingT, text string) {
	require.LessOrEqual(t, length(text), 1960)
	require.NotContains(t, text, "@")
	require.NotRegexp(t, "[`*_~|<\\\\]|://", total.ReplaceAllString(codeSpan.ReplaceAllString(text, ""), ""))
}
