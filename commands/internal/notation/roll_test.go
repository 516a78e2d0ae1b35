package notation_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands/internal/notation"
	"hexfleet/game"
)

func highest(sides int) int { return sides }

func length(text string) int { return len(utf16.Encode([]rune(text))) }

func parsed(t *testing.T, typed string) notation.Rolls {
	t.Helper()
	rolls, err := notation.Parse(typed)
	require.NoError(t, err, typed)
	return rolls
}

// rolled fails unless the roll draws exactly the faces given.
func rolled(t *testing.T, typed string, faces []int) notation.Result {
	t.Helper()
	result, err := parsed(t, typed).Roll(func(int) (face int) {
		require.NotEmpty(t, faces, typed)
		face, faces = faces[0], faces[1:]
		return face
	})
	require.NoError(t, err, typed)
	assert.Empty(t, faces, typed)
	return result
}

func TestTotals(t *testing.T) {
	for _, c := range []struct {
		typed         string
		faces, totals []int
	}{
		{"2d6+3", []int{3, 4}, []int{10}},
		{"1+1d6*2", []int{4}, []int{9}},
		{"(1+1d6)*2", []int{4}, []int{10}},
		{"10-1d6-1", []int{4}, []int{5}},
		{"7/2; -7/2; 7/-2; -7/-2; -6/2; 0-7/2; 12/3/2", nil, []int{3, -4, -4, 3, -3, -3, 2}},
		{"4d6kh3", []int{3, 1, 6, 5}, []int{14}},
		{"4d6kl2", []int{3, 1, 6, 5}, []int{4}},
		{"4d6dl", []int{2, 2, 2, 5}, []int{9}},
		{"4d6dh", []int{3, 1, 6, 5}, []int{9}},
		{"4d6dl1dh1", []int{3, 1, 6, 5}, []int{8}},
		{"2d6!", []int{6, 6, 1, 2}, []int{15}},
		{"1d6!>=5", []int{5, 6, 4}, []int{15}},
		{"2d6!kh2", []int{6, 2, 5}, []int{11}},
		{"2d6ro1", []int{1, 1, 4}, []int{5}},
		{"2d6rr<=2", []int{1, 2, 3, 4}, []int{7}},
		{"1d6!rr1", []int{1, 6, 1, 2}, []int{8}},
		{"1d6!ro6", []int{6, 3}, []int{3}},
		{"3d6<3; 3d6<=3; 3d6=3", []int{2, 3, 4, 2, 3, 4, 2, 3, 4}, []int{1, 2, 1}},
		{"3d6>3; 3d6>=3", []int{2, 3, 4, 2, 3, 4}, []int{1, 2}},
		{"5d10 t7", []int{6, 7, 8, 1, 10}, []int{3}},
		{"2d10!t7", []int{10, 7, 2}, []int{2}},
		{"3d6kh2<=3", []int{1, 3, 6}, []int{1}},
		{"4d6<=3 x 2", []int{1, 3, 4, 6}, []int{4}},
		{"3 1d6+1; 1d8", []int{1, 2, 3, 8}, []int{2, 3, 4, 8}},
	} {
		assert.Equal(t, c.totals, rolled(t, c.typed, c.faces).Totals(), c.typed)
	}
}

func TestFaultsThatComeFromTheDice(t *testing.T) {
	for typed, hint := range map[string]string{
		"6/(1d6-6)":           "divided by zero",
		"1d1000000*1d1000000": "too large",
		"-1000000000-1d6":     "too large",
		"1d6!":                "1,000 dice",
		"1d6rr6":              "1,000 dice",
		"998d6; 2 1d6ro6":     "1,000 dice",
	} {
		drawn := 0
		_, err := parsed(t, typed).Roll(func(sides int) int { drawn++; return sides })
		assert.ErrorAs(t, err, new(game.Refusal), typed)
		assert.ErrorContains(t, err, hint, typed)
		assert.LessOrEqual(t, drawn, 1000, typed)
	}
}

func TestReplies(t *testing.T) {
	for _, c := range []struct {
		typed string
		faces []int
		reply string
	}{
		{"1D6−2 disruptor vs D7", []int{5}, "`1d6 - 2` = **3** `# disruptor vs D7`\n[5] - 2"},
		{"[aft] (2d6[fire]+1)x-1d4", []int{3, 4, 2}, "`[aft] (2d6[fire] + 1) × -1d4` = **-16**\n([3, 4] + 1) × -[2]"},
		{"3d6ro1!dl", []int{1, 6, 2, 4, 5}, "`3d6ro1!dl1` = **15**\n[1→6!, (2), 4, 5]\nKey: → rerolled, ! exploded, ( ) dropped"},
		{"2 2d6<=3 lasers", []int{1, 5, 2, 3}, "`2d6<=3` rolled 2 times `# lasers`\n**1** hit from [1✓, 5]\n**2** hits from [2✓, 3✓]\nKey: ✓ hit"},
		{"1d6; 2+2", []int{1}, "`1d6` = **1**\n[1]\n`2 + 2` = **4**"},
		{"1d6[`@here`] # <@1> <#2> **a**\nhttps://b.example", []int{1}, "`1d6['＠here']` = **1** `# <＠1> <＃2> ∗∗a∗∗ https://b.example`\n[1]"},
	} {
		assert.Equal(t, c.reply, rolled(t, c.typed, c.faces).Text())
	}
}

func TestLongRepliesKeepTheirTotals(t *testing.T) {
	rockets := strings.Repeat("🚀", 480) // two UTF-16 units each
	for _, c := range []struct {
		typed        string
		total, times int
		kept         string
	}{
		{"1000d6", 6000, 1, "6, and 900 more]"},
		{"400d6 " + rockets, 2400, 1, rockets},
		{"100 10d6 volley", 60, 100, "`10d6` rolled 100 times `# volley`"},
		{"100 1d1000000*-1000 " + rockets, -1000000000, 100, "`1d1000000 × -1000`"},
		{strings.Repeat("4 1d1*-999999999;", 25), -999999999, 100, "only for the totals"},
	} {
		result, err := parsed(t, c.typed).Roll(highest)
		require.NoError(t, err)
		text := result.Text()
		assert.LessOrEqual(t, length(text), 1960)
		assert.Equal(t, c.times, strings.Count(text, fmt.Sprintf("**%d**", c.total)), text)
		assert.Contains(t, text, c.kept)
	}
}
