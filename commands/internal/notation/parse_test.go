package notation_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands/internal/notation"
	"hexfleet/game"
)

func nested(levels int) string {
	return strings.Repeat("(", levels) + "1d6" + strings.Repeat(")", levels)
}

// readings give a roll's plainest spelling, and then other ways to type it.
var readings = [][]string{
	{"2d6", "2D6", "2 d 6", "2 D6", "2d 6", "２ｄ６", "2\u00a0d\u202f6", "\ufeff2\u200bd6\u200e", "02d06",
		"/roll 2d6", "/r 2d6", "/r2d6", "!roll 2d6", "/roll dice:2d6", "`2d6`", "```\n2d6\n```", "`/roll 2d6`", "/roll `2d6`", "`2d6`.",
		"2d6;", "2d6.", "2d6?", "2d6 ?", "2d6…", "2d6 #", "1 2d6"},
	{"1d6", "d6", "D6"},
	{"1d100", "d100", "d%", "1D%"},
	{"6d6", "6 d6"},
	{"1d6 - 1", "1d6-1", "1d6−1", "1d6–1", "1d6 — 1", "1d6－１"},
	{"1d20 - 1d4", "1d20 - d4", "1D20 - D4", "1d20-D4"},
	{"1d6 - -1", "1d6--1"},
	{"2d6 + 3", "2d6+3", "2d6 +3", "2d6 + +3", "2d6+3."},
	{"2d6 × 5", "2d6*5", "2d6 x 5", "2d6x5", "2d6 X5", "2d6×5", "2d6 ✖️ 5"},
	{"2d6 × 1d4", "2d6xd4"},
	{"3 × 1d20", "3*1d20", "3×1d20"},
	{"3 × (2 + 1)", "3x(2+1)"},
	{"2d6 / 2", "2d6/2", "2d6 ÷ 2"},
	{"-(2d6 + 1) × 2", "−( 2d6+1 )x2"},
	{nested(20)},

	{"4d6kh3", "4d6k3", "4D6KH3", "4d6 kh 3"},
	{"2d20kh1", "2d20k", "2d20kh", "2d20 kh"},
	{"2d20kh1 - 1d4", "2d20kh-d4", "2d20 kh-d4"},
	{"2d20kl1", "2d20kl"},
	{"4d6dl1", "4d6dl"},
	{"4d6dl1dh1", "4d6 dl dh"},
	{"2d6!", "2d6!6", "2d6!=6", "2d6！"},
	{"2d6!>=5", "2d6!≥5"},
	{"2d6ro1", "2d6ro=1", "2d6 ro 1"},
	{"2d6ro<3", "2d6 ro < 3"},
	{"2d6rr<=2", "2d6rr≤2"},
	{"1d6ro<=6"},
	{"1d2ro1!", "1d2!ro1"},
	{"4d6rr1!kh3", "4d6kh3!rr1"},
	{"4d6<=3", "4d6 ≤ 3"},
	{"1d6<=6"},
	{"5d10t7", "5d10 t7", "5d10 T7", "5D10 T 7"},
	{"5d10t7 # attack", "5d10 T7 attack"},
	{"1d6t3 # photon", "1d6 t3 photon"},
	{"5d10!t7", "5d10! t7"},
	{"5d10! >=7", "5d10! ≥ 7"},
	{"4d6<=3 + 2d6<=2"},
	{"1 + (4d6<=3)"},
	{"1 + 5d10t7"},

	{"6 2d6", "6 2 d 6"},
	{"6 2d6 + 1", "6 2d6+1"},
	{"6 (1d6 + 1) × 2"},
	{"3 [attack] 1d20", "[attack] 3 1d20", "3 [attack] d20"},
	{"1d6; 2d8", "1d6;2d8;", "1d6.; ;2d8", "1d6；2d8"},
	{"2d6[fire] + 3[bonus]", "2d6 [ fire ]+3 [bonus]"},
	{"[Attack; #2] 1d20"},

	{"1d6 - 2 # disruptor vs D7", "1d6 - 2 disruptor vs D7"},
	{"2d6 # fire", "2d6 fire", "2d6#fire", "2d6 ! fire", "2d6 !fire", "2d6, fire", "2d6: fire", "2d6. fire",
		"2d6 - fire", "2d6 -- fire", "2d6—fire", "`2d6` fire", "`2d6 fire`"},
	{"2d6! # fire", "2d6! fire"},
	{"2d6 # fire + 3", "2d6 ! fire + 3"},
	{"2d6 # 1st shot", "2d6 !1st shot"},
	{"2d6 # fire # 2d6 + 3", "2d6 fire # 2d6 + 3"},
	{"2d6 # 3 phasers", "2d6 ! 3 phasers"},
	{"2d20kh1 # advantage", "2d20kh advantage"},
	{"3d6 # for Kira's ship; 1d6", "3d6 for Kira's ship; 1d6"},
}

func TestReadings(t *testing.T) {
	for _, spellings := range readings {
		for _, typed := range spellings {
			rolls, err := notation.Parse(typed)
			if assert.NoError(t, err, typed) {
				assert.Equal(t, spellings[0], rolls.String(), typed)
			}
		}
	}
}

func TestTrailingWordsAreAComment(t *testing.T) {
	for _, words := range []string{
		"kill shot", "to hit", "drone", "x-ray", "rolling delay", "damage", "torpedo 7", "Klingon", "K'Tinga", "K’Tinga", "T-bomb", "t bomb",
		"Ro Laren", "phaser-1 at range 3-5", "vs D7", "vs d7", "vs K7", "F5 fires", "2nd shot", "shot 1/2", "(overloaded)",
		`"Fire!"`, "did it hit?", "fire at will!", "torpedo #2", "note: aft", "🔥", "урон", "攻撃", "@bob", "<@123>", "for <@123> 2",
		"T2.15", "t2.15 photon", "photon T2.15", "E4 fires", "B10", "ph1", "e-war", "dis", "tactical advantage",
	} {
		rolls, err := notation.Parse("2d6 " + words)
		if assert.NoError(t, err, words) {
			assert.Equal(t, "2d6 # "+words, rolls.String())
		}
	}
}

// refusals give part of a hint, and then the texts that earn it.
var refusals = [][]string{
	{"nothing to roll", "", ";", "/roll", "\u200b", "?"},
	{"does not start with dice", "attack 1d20", "2d6; then run", "# 2d6"},
	{"needs a number or dice after it", "2d6+", "2d6 -", "2d6 x", "2d6 + str", "2d6-fire", "2d6**2", "2d6++3", "2d6 x two", "()", "[2d6]"},
	{"needs a number of sides", "2d", "d", "4dF", "2d-6", "2d(3)"},
	{"needs a number after it", "2d6ro", "2d6rr<", "5d10 t", "4d6<=", "2d6!>", "4d6=>3"},
	{"1 to 1,000,000 sides", "1d0", "1d1000001"},
	{"rolls no dice", "0d6"},
	{"0 times", "0 2d6"},
	{"has no dice", "20", "2 6", "6#2d6", "2 dice", "1000000 1+1"},
	{"not a whole number", "1.5d6", "2d6*.5", "1d6.5"},
	{"without commas", "1,000", "1d1,000", "1,000d6"},
	{"without a space", "1 000 + 1d6"},
	{"needs a `)`", "(2d6", "(2d6 fire) + 3"},
	{"unfinished", "2d6,", "2d6:"},
	{"has no `(`", "2d6)"},
	{"one `[` and one `]`", "2d6[fire", "[[2d6]]"},
	{"cannot follow", "2d6fire", "2d6!fire", "2d6+3!", "1d6²", "1d6+1½", "2d6^2", "2d6 % 2", "4d6[str]kh3"},

	{"Keep 4 at most", "4d6kh5", "4d6!kl5"},
	{"drops every die", "4d6dl4", "1d6dh", "4d6kh2dl2"},
	{"keeps or drops no dice", "4d6kh0", "4d6dl0"},
	{"twice", "2d6!!", "4d6kh3kh2", "2d6ro1rr2", "4d6>1<5"},
	{"never end", "1d1!", "1d6rr<=6", "1d2!rr1", "1d6!>=1", "1d1rr1", "1d1000000rr<500!>499"},
	{"can never", "1d6ro7", "1d6!>6"},
	{"divided by zero", "1d6/0", "1d6/(2-2)"},

	{"`2d6 + 3` to add", "2d6 3"},
	{"`2d6; 1d4` for two rolls", "2d6 1d4", "2d6, 1d4", "2d6,1d4"},
	{"`1d6 + 1d6` to add", "1d6 1d6"},
	{"`2d6 # D7` for a comment", "2d6 D7"},
	{"`# D7` for a comment", "2d6 - D7", "1d6 - 2 D7", "1d6-2 D7"},
	{"`2 × (1d6)` to multiply", "2(1d6)"},
	{"`3 1d20` to repeat", "3x 1d20", "3x d20", "3x1d20", "3 x 1d20", "3Xd20"},
	{"`6 4d6kh3` to repeat, or `6 × 4d6kh3`", "6x4d6kh3"},
	{"`14 (2d6+1)` to repeat", "14x(2d6+1)"},
	{"`1d6t3 photon` to count hits, or `1d6 # T3 photon`", "1d6 T3 photon"},
	{"another dice bot's modifier", "6d10 t8 b1", "6d10 t8 b", "6d10 t8 f1", "4d6 km3"},
	{"`4d6dl1` to drop", "4d6d1", "4d6 d1"},
	{"`!>=5`", "2d6!5"},
	{"`2d20kh` to keep", "2d20 k attack", "2d20 K-7 station"},
	{"`2d20kh` for advantage", "2d6 advantage", "1d20ro1 stealth adv"},
	{"against the dice", "2d6 !", "2d6 !>=5", "2d6 ! + 3", "4d6 !kh3"},
	{"straight after dice", "2d6+3<=7", "(2d6)>=7"},
	{"`(1d20>=15)` in brackets", "3+1d20>=15"},
	{"not the total", "2d6>=8", "2d6<=7", "2d6<=6 hellbore", "3d6<=6", "2d6>6", "2d6 7+"},
	{"partly like a roll", "2d6 fire + 3", "2d6 fire+3", "2d6 fire - 3", "2d6 fire−3", "2d6 shield #1 + 3", "2d6 fire x2", "2d6 fire/2", "2d6 and 1d8", "2d6 and d8",
		"2d6 fire plus 3", "4d6 drop lowest", "4d6 keep 3", "4d6 strength kh3", "2d20+5 kh", "4d6 phasers <=3", "5d10+1 t7"},

	{"500 characters", "1d6 " + strings.Repeat("a", 497)},
	{"20 levels", nested(21), strings.Repeat("(", 500)},
	{"too many dice", "1001d6", "9999999d6", "1000 1000d6", "11 100d6", "500d6; 501d6", "500d6 + 501d6"},
	{"too many rolls", "101 1d6", "50 1d6; 51 1d6"},
	{"too large", "99999999999999999999 1d6", "1d6+1000000001", "1d6 + 100000*100000"},
}

func TestRefusals(t *testing.T) {
	for _, row := range refusals {
		for _, typed := range row[1:] {
			_, err := notation.Parse(typed)
			if assert.ErrorAs(t, err, new(game.Refusal), typed) {
				assert.ErrorContains(t, err, row[0], typed)
			}
		}
	}
}

// hints give the roll that is suggested, and then the texts that it is suggested for.
var hints = [][]string{
	{"2d20kh", "1d20 advantage", "d20 adv", "2d20 adv"},
	{"2d20kh+5", "1d20+5 with adv", "1d20+5 stealth adv", "1d20+5 (adv)", "1d20+5 Attack with advantage"},
	{"2d20kl+5", "1d20+5 dis", "1D20+5 stealth, Disadvantage"},
	{"3 2d20kh + 1d4", "3 1d20 + 1d4 adv"},
	{"3d6!", "3d6 e", "3d6 ie", "3d6 E", "3d6 e6", "3d6ie6"},
	{"3d6!>=5 + 2 fire", "3d6 e5 + 2 fire"},
	{"4d6 k3!", "4d6 k3 e"},
	{"4d6ro<=2", "4d6 r2", "4d6r2"},
	{"4d6rr<=2", "4d6 ir2"},
	{"4d6ro<=1! k3", "4d6 r1 e6 k3"},
	{"4d6dl1", "4d6pl1"},
	{"4d6dl1dh1", "4d6 km2"},
	{"1d20 + 5", "1d20 plus 5"},
	{"1d20 + 5 - d4", "1d20 Plus 5 minus d4"},
	{"4d6<=4", "4d6 1-4", "4d6 1–4", "4d6: 1-4"},
	{"4d6>=4 to hit", "4d6 4+ to hit"},
	{"4d6>=5", "4d6 5-6"},
	{"4d6! >=4", "4d6! 4+"},
	{"3 1d20", "1d20 3 times", "d20, 3 times"},
}

func TestAHintIsTheRollThatWasMeant(t *testing.T) {
	for _, row := range hints {
		_, err := notation.Parse(row[0])
		assert.NoError(t, err, row[0])
		for _, typed := range row[1:] {
			_, err := notation.Parse(typed)
			assert.ErrorContains(t, err, "Write `"+row[0]+"`", typed)
		}
	}
}

func TestEachLimitCanBeReached(t *testing.T) {
	for _, typed := range []string{"1d6 " + strings.Repeat("é", 496), nested(20), "1000d1000000", "100 10d6", "500d6; 500d6", "1000000000-1d6"} {
		rolls, err := notation.Parse(typed)
		require.NoError(t, err, typed)
		_, err = rolls.Roll(highest)
		assert.NoError(t, err, typed)
	}
}
