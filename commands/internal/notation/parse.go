package notation

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
)

// The grammar:
//
//	rolls   = roll {";" roll}
//	roll    = [label] [number " "] [label] sum [comment]
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "x" | "/") signed}
//	signed  = {"-"} (number | pool | "(" sum ")") [label]
//	pool    = [number] "d" (number | "%") {modifier}
type parser struct {
	scanner
	start int // of the roll being read
	depth int
	level level
	// What has been seen of this roll, to judge what follows by.
	smallD, hasCut bool
	last           pool
}

// A level is what has been read inside the innermost brackets.
type level struct{ operands, counting bool }

const (
	die     = `d ?[\d%]`
	operand = `[-+( ]*(?:\d|` + die + `)`
)

var (
	betweenRolls  = pattern(`[ ;]*`)
	endOfRoll     = pattern(`[ .?]*(?:;|$)`)
	repeatCount   = pattern(` ?\d+(?: [\d(]| ?\[[^\]]*\] ?(?:[\d(]|` + die + `))`)
	repeatOrTimes = pattern(` ?\d+ ?x ?(?:\d+ ?|\([^;)]*)?` + die)
	spacedNumber  = pattern(` ?\d+ 0\d\d`)
	digits        = pattern(` ?\d+`)
	fraction      = pattern(` ?\d*\.\d+`)
	thousands     = pattern(` ?\d+(?:,\d\d\d)+`)
	addSign       = pattern(` ?[-+]`)
	productSign   = pattern(` ?[*/x]`)
	wordWithX     = pattern(` ?x[-']?\pL`)
	xThenDie      = pattern(` ?x-?` + die)
	minusSign     = pattern(` ?-`)
	plusNumber    = pattern(` \+\d`)
	opening       = pattern(` ?\(`)
	closing       = pattern(` ?\)`)
	labelOpening  = pattern(` ?\[`)
	wholeLabel    = pattern(` ?\[[^\[\]]*\]`)

	operators = map[string]operator{"+": plus, "-": minus, "*": times, "x": times, "/": divide}

	errTooManyDice  = game.Refuse("That is too many dice. One command can draw 1,000, counting repeats, explosions and rerolls.")
	errTooManyRolls = game.Refuse("That is too many rolls. One command can make %d, counting repeats.", maxRolls)
)

// Parse reads a command's text, and checks every limit that can be checked without rolling.
func Parse(text string) (Rolls, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, game.Refuse("That is too long. A roll can be %d characters at most.", MaxLength)
	}
	var rolls Rolls
	var made, dice int
	s := newScanner(text)
	for s.take(betweenRolls); !s.done(); s.take(betweenRolls) {
		if s.take(endOfRoll) != "" {
			continue
		}
		p := parser{scanner: s, start: s.at}
		r, err := p.roll()
		if err != nil {
			return nil, err
		}
		// Clamped so that the product cannot overflow.
		made, dice = made+r.times, dice+min(r.times, maxDice+1)*r.sum.dice()
		switch {
		case dice > maxDice:
			return nil, errTooManyDice
		case made > maxRolls:
			return nil, errTooManyRolls
		}
		rolls, s = append(rolls, r), p.scanner
	}
	if len(rolls) == 0 {
		return nil, game.Refuse("There is nothing to roll. Try `2d6` or `1d20 + 5`.")
	}
	return rolls, nil
}

func (p *parser) roll() (r roll, err error) {
	if r.label, err = p.label(); err != nil {
		return r, err
	}
	if r.times, err = p.repeats(); err != nil {
		return r, err
	}
	if r.label == "" {
		if r.label, err = p.label(); err != nil {
			return r, err
		}
	}
	if r.sum, err = p.sum(); err != nil {
		return r, err
	}
	read := p.since(p.start)
	if r.comment, err = p.comment(); err != nil {
		return r, err
	}
	if _, bare := r.sum.(number); bare || r.times > 1 && r.sum.dice() == 0 {
		return r, game.Refuse("%s has no dice. Write `d20` for one die, `2d6` for two, or `6 2d6` to repeat a roll.", game.Quote(read))
	}
	return r, nil
}

func (p *parser) repeats() (int, error) {
	switch {
	case p.sees(repeatOrTimes):
		n := p.take(digits)
		p.take(productSign)
		return 0, game.Refuse("Write %s to repeat, or %s to multiply.", game.Quote(n+" "+withCount(p.rest())), game.Quote(n+" × "+p.rest()))
	case p.sees(spacedNumber):
		return 0, game.Refuse("Write the number in %s without a space, as in `1000`.", p.quoteRest())
	case !p.sees(repeatCount):
		return 1, nil
	}
	n, err := p.number()
	if err == nil && n == 0 {
		err = game.Refuse("A roll cannot be made 0 times. `6 2d6` makes one six times.")
	}
	return n, err
}

// withCount turns d6 into 1d6, so that a number put before it stays a number of repeats.
func withCount(dice string) string {
	if strings.HasPrefix(strings.ToLower(dice), "d") {
		return "1" + dice
	}
	return dice
}

func (p *parser) sum() (term, error) {
	return p.chain(p.product, func() bool { return p.sees(addSign) && !p.seesDashBeforeWords() }, addSign)
}

func (p *parser) product() (term, error) {
	return p.chain(p.signed, func() bool { return p.sees(productSign) && (!p.sees(wordWithX) || p.sees(xThenDie)) }, productSign)
}

// chain reads operands joined, from the left, by operators of one rank.
func (p *parser) chain(next func() (term, error), goesOn func() bool, sign *regexp.Regexp) (term, error) {
	left, err := next()
	for err == nil && goesOn() {
		o := operation{left: left, sign: operators[p.take(sign)]}
		if o.right, err = next(); err == nil {
			left, err = o, o.check()
		}
	}
	return left, err
}

func (p *parser) signed() (term, error) {
	if p.take(minusSign) != "" {
		inner, err := p.signed()
		return negated{inner}, err
	}
	if p.sees(plusNumber) {
		p.take(addSign) // a bonus pasted with its sign
	}
	t, err := p.primary()
	if err != nil {
		return nil, err
	}
	p.level.operands = true
	label, err := p.label()
	if label != "" {
		t = labelled{t, label}
	}
	return t, err
}

func (p *parser) primary() (term, error) {
	switch {
	case p.sees(poolStart):
		return p.pool()
	case p.sees(digits), p.sees(fraction):
		n, err := p.number()
		return number(n), err
	case p.take(opening) != "":
		return p.brackets()
	case p.at == p.start:
		return nil, game.Refuse("%s does not start with dice. Try `2d6`, `2d6 # comment` or `[label] 2d6`; `;` starts a new roll.", p.quoteRest())
	case p.sees(endOfRoll):
		return nil, game.Refuse("%s needs a number or dice after it, as in `2d6 + 3`.", game.Quote(p.since(p.start)))
	}
	return nil, game.Refuse("%s needs a number or dice after it, not %s. A comment goes after `#`.", game.Quote(p.since(p.start)), p.quoteRest())
}

func (p *parser) brackets() (term, error) {
	if p.depth++; p.depth > maxDepth {
		return nil, game.Refuse("Brackets can go %d levels deep at most.", maxDepth)
	}
	outer := p.level
	p.level = level{}
	inner, err := p.sum()
	switch {
	case err != nil:
		return nil, err
	case p.take(closing) == "":
		return nil, game.Refuse("%s needs a `)` after it. Inside brackets, words go in a `[label]`.", game.Quote(p.since(p.start)))
	}
	p.depth, p.level = p.depth-1, outer
	return bracketed{inner}, nil
}

func (p *parser) number() (int, error) {
	switch {
	case p.sees(fraction):
		return 0, game.Refuse("%s is not a whole number. For one and a half times a roll, write `2d6 × 3 / 2`.", game.Quote(p.takeTyped(fraction)))
	case p.sees(thousands):
		return 0, game.Refuse("Write %s without commas, or put `;` between rolls.", game.Quote(p.takeTyped(thousands)))
	}
	text := p.take(digits)
	n, err := strconv.Atoi(text)
	if err != nil || n > maxValue {
		return 0, game.Refuse("%s is too large. Numbers go up to 1,000,000,000, and a command draws 1,000 dice at most.", game.Quote(text))
	}
	return n, nil
}

func (p *parser) label() (string, error) {
	if !p.sees(labelOpening) {
		return "", nil
	}
	if !p.sees(wholeLabel) {
		return "", game.Refuse("%s needs one `[` and one `]`, as in `2d6[fire]`.", p.quoteRest())
	}
	typed := []rune(p.takeTyped(wholeLabel))
	return strings.TrimSpace(string(typed[1 : len(typed)-1])), nil
}
