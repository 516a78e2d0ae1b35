package sublight

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
)

// A reader takes the words of a typed instruction one phrase at a time. Letters and digits are separate
// words, and a phrase may span several, so `slipleft`, `Slip Left`, `d6` and `D 6` all read alike.
type reader struct {
	p     *position
	u     *unit
	o     *orders
	words []string
}

var (
	word = regexp.MustCompile(`\pL+|\d+(?:\.\d+)?|<=|\S`)
	// A dash or underscore within a name only spaces it. Before a bare number it stays, as a minus sign.
	joiner   = regexp.MustCompile(`([\pL\d])[-_‐‑–]`)
	splitID  = regexp.MustCompile(`\b(\pL) (\d)`)
	synonyms = strings.NewReplacer("≤", "<=", "=<", "<=", "\n", ",", ";", ",", "#", " ", ":", " ", "×", " x ", "'", "", "’", "")
)

func split(text string) []string {
	text = synonyms.Replace(strings.ToLower(norm.NFKC.String(text)))
	return word.FindAllString(joiner.ReplaceAllString(text, "$1 "), -1)
}

const longestInstruction = 300

// parse reads an instruction into o, clause by clause.
func (p *position) parse(u *unit, o *orders, topic game.Topic, text string) error {
	if len(text) > longestInstruction {
		return game.Refuse("That order is over %d characters. Give it in parts.", longestInstruction)
	}
	if examples[topic] == nil {
		return fmt.Errorf("no orders have the topic %q", topic)
	}
	r := &reader{p: p, u: u, o: o, words: split(text)}
	r.take(string(topic))
	if !r.more() {
		return game.Refuse("That order is empty. Try `%s`.", examples[topic][0])
	}
	next := r.clauses(topic)
	for r.more() {
		if r.take("auto|captain|default|reset") {
			r.handBack(topic)
			continue
		}
		rest := r.rest()
		if understood, err := next(); err != nil {
			return err
		} else if !understood {
			return game.Refuse("I could not read %s. Try orders like `%s`.", rest, strings.Join(examples[topic][:3], "` or `"))
		}
	}
	return nil
}

// clauses returns a function that reads the next clause of a topic, and reports whether it understood it.
func (r *reader) clauses(topic game.Topic) func() (bool, error) {
	switch topic {
	case game.PowerOrders:
		return r.powerClauses()
	case game.MoveOrders:
		return r.moveClauses()
	case game.FireOrders:
		return r.fireClauses()
	}
	return r.standingClause
}

// handBack returns a whole topic to the captain.
func (r *reader) handBack(topic game.Topic) {
	r.o.release(subjects[topic]...)
	switch topic {
	case game.PowerOrders:
		r.o.Power = allocation{Rotation: r.u.Rotation}
		r.p.advisePower(r.u, r.o)
	case game.StandingOrders:
		r.o.Standing = r.u.defaultStanding()
	case game.MoveOrders:
		r.o.Course, r.o.Separate = course{}, false
		fallthrough
	default:
		r.p.fillIn(r.u, r.o, subjects[topic])
	}
}

// atPause reports whether the present clause has no more words.
func (r *reader) atPause() bool {
	return len(r.words) == 0 || slices.Contains([]string{",", ".", "!", "+", "&", "and", "please"}, r.words[0])
}

// more passes over punctuation, and reports whether any words remain.
func (r *reader) more() bool {
	for len(r.words) > 0 && r.atPause() {
		r.words = r.words[1:]
	}
	return len(r.words) > 0
}

// endNegation refuses `no lasers and shields`, where nobody can tell how far the "no" reaches.
func (r *reader) endNegation() error {
	if r.take("and|or|&") && r.more() && r.longest("no") == 0 {
		return game.Refuse("I cannot tell whether `no` also covers %s. Say `no` before each, or part them with a comma.", r.rest())
	}
	return nil
}

// rest quotes what is left of the present clause.
func (r *reader) rest() string {
	end := slices.Index(r.words, ",")
	if end < 0 {
		end = len(r.words)
	}
	return game.Quote(splitID.ReplaceAllString(strings.Join(r.words[:end], " "), "$1$2"))
}

// span is how many of the next words spell a phrase, whatever its spacing, or 0.
func (r *reader) span(phrase string) int {
	for n, w := range r.words {
		for i := range len(w) {
			if phrase = strings.TrimPrefix(phrase, " "); phrase == "" || phrase[0] != w[i] {
				return 0
			}
			phrase = phrase[1:]
		}
		if phrase == "" {
			return n + 1
		}
	}
	return 0
}

func (r *reader) longest(phrases string) (words int) {
	for phrase := range strings.SplitSeq(phrases, "|") {
		words = max(words, r.span(phrase))
	}
	return words
}

// take consumes the longest of some phrases, if any comes next.
func (r *reader) take(phrases string) bool {
	n := r.longest(phrases)
	r.words = r.words[n:]
	return n > 0
}

// A term is a value and the phrases that name it.
type term[T any] struct {
	phrases string
	value   T
}

// choose consumes the term that matches the most words.
func choose[T any](r *reader, terms []term[T]) (value T, ok bool) {
	most := 0
	for _, t := range terms {
		if n := r.longest(t.phrases); n > most {
			value, most = t.value, n
		}
	}
	r.words = r.words[most:]
	return value, most > 0
}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six"}

func (r *reader) number() (int, bool) {
	if len(r.words) == 0 {
		return 0, false
	}
	n, err := strconv.ParseUint(r.words[0], 10, 16)
	if at := slices.Index(numberWords, r.words[0]); at >= 0 {
		n, err = uint64(at), nil
	}
	if err == nil {
		r.words = r.words[1:]
	}
	return int(n), err == nil
}

func (r *reader) atNumber() bool {
	ahead := *r
	_, ok := ahead.number()
	return ok
}

// numberOr reads a number that may be left out.
func (r *reader) numberOr(otherwise int) int {
	start := r.words
	r.take("=")
	if n, ok := r.number(); ok {
		return n
	}
	r.words = start
	return otherwise
}

// need reads a number that must be there.
func (r *reader) need(example string) (int, error) {
	r.take("=|of|to|by")
	n, ok := r.number()
	if !ok && !r.atPause() {
		return 0, game.Refuse("I need a small whole number in place of %s, as in `%s`.", r.rest(), example)
	} else if !ok {
		return 0, game.Refuse("A number is missing, as in `%s`.", example)
	}
	return n, nil
}

func (r *reader) shield(example string) (int, error) {
	r.take("shield")
	if n, ok := choose(r, []term[int]{{"front|bow|forward|front shield", 1}, {"rear|aft|stern|rear shield", 4}}); ok {
		return n, nil
	}
	n, err := r.need(example)
	if err == nil && (n < 1 || n > 6) {
		err = game.Refuse("Shields are numbered 1 to 6, clockwise from the bow.")
	}
	return n, err
}
