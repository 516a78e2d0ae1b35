package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"hexfleet/game"
)

// A habit is a way of writing that comes from charts, speech or another dice bot, and would pass for a comment.
type habit struct {
	form *regexp.Regexp
	// ours is the roll read so far with the habit in our notation, or "" if we have none for it.
	// last is its last pool, and n is the number in the form.
	ours func(read string, last pool, n int) string
}

// words match as typed, so that capitals tell the ship E4 from the modifier `e4`.
func words(expression string) *regexp.Regexp { return pattern(`(?:` + expression + `)(?: |$)`) }

var habits = []habit{
	{words(`(?i:i?e)`), func(read string, _ pool, _ int) string { return read + "!" }},
	{words(`(?:e|(?i:ie))(\d+)`), func(read string, last pool, n int) string {
		if n == last.sides {
			return read + "!"
		}
		return fmt.Sprintf("%s!>=%d", read, n)
	}},
	{words(`r(\d+)`), adding("ro<=")},
	{words(`(?i)ir(\d+)`), adding("rr<=")},
	{words(`pl(\d+)`), adding("dl")},
	{words(`(?i)km(\d+)`), func(read string, last pool, n int) string {
		if spare := last.count - n; spare > 0 && spare%2 == 0 {
			return attach(read, fmt.Sprintf("dl%ddh%[1]d", spare/2))
		}
		return ""
	}},
	{words(`1[\p{Pd}−](\d+)`), adding("<=")},
	{words(`(\d)[\p{Pd}−]6`), func(read string, last pool, n int) string {
		if last.sides != 6 {
			return ""
		}
		return attach(read, condition{atLeast, n}.String())
	}},
	{words(`(\d+)\+`), adding(">=")},
	{words(`(?i)(\d+) times`), func(read string, _ pool, n int) string { return fmt.Sprintf("%d %s", n, withCount(read)) }},
}

var (
	spokenSign      = regexp.MustCompile(`(?i)^(?:(plus)|minus) (\d|` + die + `)`)
	foreignModifier = pattern(`(?:[befr]|i[er]|i?rg|pl|mi|ma|min|max|cs|cf|(?i:km))\d+\b|b(?: |$)`)

	advantage     = pattern(`(?:with )?(?:adv|advantage|disadv|disadvantage)` + endOfWord)
	advantageWord = regexp.MustCompile(`(?i)\b(?:adv|advantage|(dis)(?:adv|advantage)?)\b`)
	anyD20        = regexp.MustCompile(`(?i)d ?20(?:\D|$)`)
	plainD20      = regexp.MustCompile(`(?i)\b(?:[12] ?)?d ?20\b`)
)

func adding(modifier string) func(string, pool, int) string {
	return func(read string, _ pool, n int) string { return attach(read, modifier+strconv.Itoa(n)) }
}

// attach keeps a modifier from running into a `kh` or a `!` before it.
func attach(read, modifier string) string {
	if strings.TrimRight(read, "0123456789") == read {
		return read + " " + modifier
	}
	return read + modifier
}

// translate is the whole roll in our notation, if its trailing words start with a habit that we can put so.
func (p *parser) translate(read string) string {
	rest := p.rest()
	if found := spokenSign.FindStringSubmatch(rest); found != nil {
		sign := minus
		if found[1] != "" {
			sign = plus
		}
		return sign.between(read, found[2]+rest[len(found[0]):])
	}
	for _, h := range habits {
		if found := h.form.FindStringSubmatch(rest); found != nil && p.last.count > 0 {
			n, _ := strconv.Atoi(found[len(found)-1]) // 0 for a form without one
			if ours := h.ours(read, p.last, n); ours != "" {
				return strings.TrimSpace(ours + " " + rest[len(found[0]):])
			}
		}
	}
	return ""
}

// checkHabits refuses trailing words that another bot, or a reader of charts, would take as part of the roll.
func (p *parser) checkHabits(read string) error {
	comment := game.Quote(read + " # " + p.rest())
	if ours := p.translate(read); ours != "" {
		if _, err := Parse(ours); err != nil {
			return err // never suggest a roll that would be refused in its turn
		}
		return game.Refuse("Write %s, or %s for a comment.", game.Quote(ours), comment)
	}
	if foreignModifier.MatchString(p.rest()) {
		return game.Refuse("%s looks like another dice bot's modifier. See `/roll help` for mine, or write %s for a comment.", p.quoteRest(), comment)
	}
	// Only beside a d20 does any mention count: `1d6 dis` is a disruptor, and `1d10 tactical advantage` breaks a tie.
	word := advantageWord.FindStringSubmatch(p.typedAhead(unmarked))
	switch {
	case word == nil, p.hasCut, !p.sees(advantage) && !anyD20.MatchString(read):
		return nil
	case !plainD20.MatchString(read):
		return game.Refuse("Write `2d20kh` for advantage, `2d20kl` for disadvantage, or %s for a comment.", comment)
	case word[1] != "":
		return game.Refuse("Write %s for disadvantage, or %s for a comment.", game.Quote(plainD20.ReplaceAllString(read, "2d20kl")), comment)
	}
	return game.Refuse("Write %s for advantage, or %s for a comment.", game.Quote(plainD20.ReplaceAllString(read, "2d20kh")), comment)
}
