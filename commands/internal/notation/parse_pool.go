package notation

import (
	"cmp"
	"slices"
	"strings"

	"hexfleet/game"
)

const (
	comparisonSign = `<=|>=|[<>=≤≥]`
	endOfWord      = `(?:\PL|$)`
	endOfNumber    = `(?:[^\pL\d]|$)`
	modifierWord   = `(?:kh|kl|dh|dl|ro|rr|k|t)`
	turnAndImpulse = `t\d+\.\d+`
)

var (
	poolStart    = pattern(` ?(?:\d+ ?)?d(?:[^\pL']|$)| ?\d+d`)
	letterD      = pattern(` ?d`)
	percent      = pattern(` ?%`)
	looseDie     = pattern(`(?: ?\d+)? d\d`)
	bang         = pattern(`!`)
	signAtOnce   = pattern(comparisonSign)
	digitAtOnce  = pattern(`\d`)
	sign         = pattern(` ?(?:` + comparisonSign + `)`)
	discordToken = pattern(` ?<(?:[@#:]|a:)`)
	modifier     = pattern(` ?` + modifierWord)
	wholeWord    = pattern(` ?` + modifierWord + endOfWord)
	// K'Tinga, T-bomb, Ro Laren and T2.15 are comments, but `kh-d4` takes away a die.
	name          = pattern(` (?:` + modifierWord + `['-]\pL|(?:t|ro|rr) \pL|` + turnAndImpulse + `)`)
	cutLessD      = pattern(` ` + modifierWord + `-` + die)
	turnThenWords = pattern(` t\d+ \pL\pL`)
	loneK         = pattern(` k(?: \pL\pL|-\d)`)

	comparisons = map[string]comparison{"": equal, "=": equal, "<": below, ">": above, "<=": atMost, "≤": atMost, ">=": atLeast, "≥": atLeast}
)

func (p *parser) pool() (term, error) {
	d, err := p.countAndSides()
	for more := true; more && err == nil; {
		more, err = p.modifier(&d)
	}
	if err != nil {
		return nil, err
	}
	// In `3 + 1d20 >= 15` the sign may be meant for the total, unless hits are being added to hits.
	if d.hit.isSet() && d.hit.sign != target && p.level.operands && !p.level.counting {
		return nil, game.Refuse("Write %s in brackets to count its hits, or leave out %s to see the total.",
			game.Quote("("+d.String()+")"), game.Quote(d.hit.String()))
	}
	p.level.counting, p.last = p.level.counting || d.hit.isSet(), d
	return d, d.check()
}

func (p *parser) countAndSides() (d pool, err error) {
	from, loose := p.at, p.sees(looseDie) && (p.sees(digits) || p.folded[p.at-1] == '-')
	if d.count = 1; p.sees(digits) {
		if d.count, err = p.number(); err != nil {
			return d, err
		}
	}
	capital := p.takeTyped(letterD) == "D"
	switch {
	case loose && capital && p.smallD: // D6 and D7 are ships as well
		p.take(digits)
		words := strings.Fields(p.since(from))
		return d, game.Refuse("Write %s for dice, or %s for a comment.",
			game.Quote(strings.ToLower(strings.Join(words, ""))), game.Quote("# "+words[len(words)-1]))
	case p.take(percent) != "":
		d.sides = 100
	case !p.sees(digits):
		return d, game.Refuse("%s needs a number of sides, as in `2d6` or `d%%`.", game.Quote(p.since(from)))
	default:
		d.sides, err = p.number()
	}
	p.smallD = p.smallD || !capital
	switch {
	case err != nil:
		return d, err
	case d.count == 0:
		return d, game.Refuse("%s rolls no dice. Roll 1 or more.", game.Quote(p.since(from)))
	case d.count > maxDice:
		return d, errTooManyDice
	case d.sides == 0 || d.sides > maxSides:
		return d, game.Refuse("%s cannot be rolled. A die has from 1 to 1,000,000 sides.", game.Quote(p.since(from)))
	}
	return d, nil
}

// modifier reads one into the pool, if one comes next.
func (p *parser) modifier(d *pool) (found bool, err error) {
	switch {
	case p.take(bang) != "":
		return true, p.explosion(d)
	case p.sees(sign) && !p.sees(discordToken):
		return true, p.condition(&d.hit, comparisons[p.take(sign)], "count hits")
	case !p.sees(wholeWord), p.sees(name) && !p.sees(cutLessD):
		return false, nil
	case p.sees(loneK):
		return false, game.Refuse("Write %s to keep the highest die, or %s for a comment.", game.Quote(d.String()+"kh"), game.Quote("# "+p.rest()))
	case d.count == 1 && strings.HasPrefix(p.typedAhead(turnThenWords), " T"): // turn 3, as likely as not
		read := p.since(p.start)
		return false, game.Refuse("Write %s to count hits, or %s for a comment.", game.Quote(read+"t"+p.rest()[1:]), game.Quote(read+" # "+p.rest()))
	}
	switch word := p.take(modifier); word {
	case "t":
		return true, p.condition(&d.hit, target, "count hits")
	case "ro", "rr":
		d.rerollOnce = word == "ro"
		return true, p.condition(&d.reroll, comparisons[p.take(sign)], "reroll")
	case "k":
		return true, p.cut(d, keepHighest)
	default:
		return true, p.cut(d, cutKind(word))
	}
}

func (p *parser) explosion(d *pool) error {
	switch {
	case d.explode.isSet():
		return p.twice("explode")
	case p.sees(signAtOnce):
		return p.condition(&d.explode, comparisons[p.take(sign)], "explode")
	case p.sees(digitAtOnce): // dice bots disagree on whether !5 takes in the 6
		face, err := p.number()
		if err != nil || face != d.sides {
			return cmp.Or(err, game.Refuse("Write `!=%d` to explode on that face alone, or `!>=%[1]d` on that and higher.", face))
		}
	}
	d.explode = condition{equal, d.sides}
	return nil
}

func (p *parser) condition(c *condition, sign comparison, purpose string) (err error) {
	switch {
	case c.isSet():
		return p.twice(purpose)
	case !p.sees(digits):
		return game.Refuse("%s needs a number after it, to say when to %s.", game.Quote(p.since(p.start)), purpose)
	}
	c.sign = sign
	c.face, err = p.number()
	return err
}

func (p *parser) cut(d *pool, kind cutKind) (err error) {
	if slices.ContainsFunc(d.cuts, func(c cut) bool { return c.kind == kind }) {
		return p.twice("keep or drop")
	}
	c := cut{kind, 1}
	if p.sees(digits) {
		c.n, err = p.number()
	}
	d.cuts, p.hasCut = append(d.cuts, c), true
	return err
}

func (p *parser) twice(purpose string) error {
	return game.Refuse("%s says twice how to %s. Say it once.", game.Quote(p.since(p.start)), purpose)
}
