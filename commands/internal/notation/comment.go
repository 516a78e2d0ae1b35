package notation

import (
	"regexp"
	"strings"

	"hexfleet/game"
)

var (
	commentMark = pattern(` ?#| !`)
	// After a `!` that stands apart, these look more like an explosion typed with a space.
	strayBang = pattern(` ![ .?]*(?:;|$)| !\d+` + endOfNumber + `| ! ?(?:!|[-+*/x]` + operand + `|(?:` + comparisonSign + `) ?\d|` + modifierWord + `\d|(?:kh|kl|dh|dl)` + endOfWord + `)`)

	spacedDash    = pattern(` -+ [^;]`)
	dashThenValue = pattern(` ?-` + operand)
	separator     = pattern(` ?(?:[,:?]+|\.+ |-+) ?| `)
	wordStart     = pattern(`[("'“„«¿¡_]*[\pL\p{So}@]|<[@#:]|<a:|\d+(?:st|nd|rd|th)` + endOfWord)
	ordinal       = pattern(`\d+(?:st|nd|rd|th)` + endOfWord)
	diceStart     = pattern(`[( ]*(?:\d+ ?)?` + die)
	valueStart    = pattern(`[( ]*\d`)
	bareDrop      = pattern(`d\d| d[1-3]` + endOfNumber)
	unmarked      = pattern(`(?: ?#\d| ?[^;# !]|!)*`)

	// forgotten finds notation among trailing words. It lets names (D7, phaser-1), ranges (3-5) and plain numbers pass.
	forgotten = regexp.MustCompile(strings.Join([]string{
		`[+*]` + operand,
		`(?:^|[ (])[-/x]` + operand,
		`\pL(?:/|- )` + operand,
		`(?:` + comparisonSign + `) ?\d+`,
		`\b\d+d[\d%]+`,
		`\b(?:and|then|or) ` + die,
		`\b(?:plus|minus|times|divided by) (?:\d|` + die + `)`,
		`\b(?:keep|drop|reroll|explode) (?:the |on )?(?:\d|high|low|best|worst)`,
		`\b(?:kh|kl|dh|dl|ro|rr)\d`,
		`^(?:kh|kl|dh|dl)(?: |$)`,
		`^[kt] ?\d`,
	}, "|"))
	// Folding would hide what tells these from names: `t7` from T7, and a true minus sign from a hyphen.
	forgottenAsTyped = regexp.MustCompile(`−\d|\b[kt]\d+\b`)
	// Discord's mentions and emoji, and a turn and impulse, are never notation.
	harmless = regexp.MustCompile(`<(?:[@#]|a?:)[^<> ]*>|(?i)\b` + turnAndImpulse)
)

// seesDashBeforeWords tells the dash of `2d6 - disruptor` from a minus sign.
func (p *parser) seesDashBeforeWords() bool {
	return !p.sees(dashThenValue) && (p.sees(spacedDash) || strings.HasPrefix(p.rest(), "—") && p.rest() != "—")
}

// comment reads whatever is left of a roll.
func (p *parser) comment() (string, error) {
	read := p.since(p.start)
	switch {
	case p.sees(endOfRoll):
		p.take(restOfRoll)
		return "", nil
	case p.sees(strayBang):
		return "", game.Refuse("To explode, put `!` against the dice, as in `2d6!`. For a comment, write %s.", game.Quote(read+" # …"))
	case p.take(commentMark) != "":
		return p.takeTyped(restOfRoll), nil
	case p.sees(sign) && !p.sees(discordToken):
		return "", game.Refuse("%s must come straight after dice, as in `4d6<=3`, and tests each die. For a total, leave it out or put it after `#`.", p.quoteRest())
	case p.sees(closing):
		return "", game.Refuse("The `)` after %s has no `(`.", game.Quote(read))
	case p.sees(bareDrop):
		return "", game.Refuse("%s is unclear. Write `4d6dl1` to drop the lowest die, or `2d6 + 1d4` to add dice.", game.Quote(read+p.typedAhead(restOfRoll)))
	}
	from := p.at
	p.take(separator)
	if err := p.checkWords(read, p.at > from); err != nil {
		return "", err
	}
	return p.takeTyped(restOfRoll), nil
}

// checkWords refuses trailing words that may have been meant as part of the roll.
func (p *parser) checkWords(read string, apart bool) error {
	if err := p.checkHabits(read); err != nil {
		return err
	}
	joined := func(between string) string { return game.Quote(read + between + p.rest()) }
	switch {
	case p.rest() == "":
		return game.Refuse("%s is unfinished. Add a comment, or end it at %s.", game.Quote(p.since(p.start)), game.Quote(read))
	case p.sees(diceStart) && apart:
		return game.Refuse("Write %s to add, %s for two rolls, or %s for a comment.", joined(" + "), joined("; "), joined(" # "))
	case p.sees(valueStart) && !p.sees(ordinal):
		return game.Refuse("Write %s to add, %s to multiply, or %s for a comment.", joined(" + "), joined(" × "), joined(" # "))
	case !apart || !p.sees(wordStart):
		return game.Refuse("%s cannot follow %s. Dice take `kh`, `kl`, `dh`, `dl`, `!`, `ro`, `rr`, `t` or a comparison, and a comment goes after `#`.",
			p.quoteRest(), game.Quote(read))
	}
	typed := harmless.ReplaceAllString(p.typedAhead(unmarked), "")
	if forgotten.MatchString(strings.Map(fold, typed)) || forgottenAsTyped.MatchString(typed) {
		return game.Refuse("%s looks partly like a roll. Put words last or in a label, as in `4d6kh3[fire] + 3`, or after `#` if it is all comment.", p.quoteRest())
	}
	return nil
}
