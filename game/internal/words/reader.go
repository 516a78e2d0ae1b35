// Package words reads typed orders and writes reports, for every ruleset.
package words

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
)

// A Reader takes the words of a typed instruction one phrase at a time. Letters and digits are separate
// words, and a phrase may span several, so `slipleft`, `Slip Left`, `d6` and `D 6` all read alike.
type Reader struct{ Words []string }

var (
	word = regexp.MustCompile(`\pL+|\d+(?:\.\d+)?|<=|\S`)
	// A dash or underscore within a name only spaces it. Before a bare number it stays, as a minus sign.
	joiner   = regexp.MustCompile(`([\pL\d])[-_‐‑–]`)
	splitID  = regexp.MustCompile(`\b(\pL) (\d)`)
	synonyms = strings.NewReplacer("≤", "<=", "=<", "<=", "\n", ",", ";", ",", "#", " ", ":", " ", "×", " x ", "'", "", "’", "")
)

// Split cuts text into lower-case words and marks.
func Split(text string) []string {
	text = synonyms.Replace(strings.ToLower(norm.NFKC.String(text)))
	return word.FindAllString(joiner.ReplaceAllString(text, "$1 "), -1)
}

const longestInstruction = 300

// Clauses reads a whole instruction. Each call of next reads one clause, or reports that it cannot.
// The examples, of which there are at least three, are for refusals.
func (r *Reader) Clauses(said game.Instruction, examples []string, next func() (bool, error)) error {
	if utf8.RuneCountInString(said.Text) > longestInstruction {
		return game.Refuse("That order is over %d characters. Give it in parts.", longestInstruction)
	}
	r.Words = Split(said.Text)
	if r.Take(string(said.Topic)); !r.More() {
		return game.Refuse("That order is empty. Try `%s`.", examples[0])
	}
	for r.More() {
		rest := r.Rest()
		if understood, err := next(); err != nil {
			return err
		} else if !understood {
			return game.Refuse("I could not read %s. Try orders like `%s`.", rest, strings.Join(examples[:3], "` or `"))
		}
	}
	return nil
}

// AtPause reports whether the present clause has no more words.
func (r *Reader) AtPause() bool {
	return len(r.Words) == 0 || slices.Contains([]string{",", ".", "!", "+", "&", "and", "please"}, r.Words[0])
}

// More passes over punctuation, and reports whether any words remain.
func (r *Reader) More() bool {
	for len(r.Words) > 0 && r.AtPause() {
		r.Words = r.Words[1:]
	}
	return len(r.Words) > 0
}

// EndNegation refuses `no lasers and shields`, where nobody can tell how far the "no" reaches.
func (r *Reader) EndNegation() error {
	if r.Take("and|or|&") && r.More() && r.Longest("no") == 0 {
		return game.Refuse("I cannot tell whether `no` also covers %s. Say `no` before each, or part them with a comma.", r.Rest())
	}
	return nil
}

// Rest quotes what is left of the present clause.
func (r *Reader) Rest() string {
	end := slices.Index(r.Words, ",")
	if end < 0 {
		end = len(r.Words)
	}
	return game.Quote(splitID.ReplaceAllString(strings.Join(r.Words[:end], " "), "$1$2"))
}

// span is how many of the next words spell a phrase, whatever its spacing, or 0.
func (r *Reader) span(phrase string) int {
	for n, w := range r.Words {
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

// Longest is how many words the longest of some phrases, parted by bars, would take.
func (r *Reader) Longest(phrases string) (words int) {
	for phrase := range strings.SplitSeq(phrases, "|") {
		words = max(words, r.span(phrase))
	}
	return words
}

// Take consumes the longest of some phrases, if any comes next.
func (r *Reader) Take(phrases string) bool {
	n := r.Longest(phrases)
	r.Words = r.Words[n:]
	return n > 0
}

// A Term is a value and the phrases that name it. A ruleset defines its own type from it, to list terms without field names.
type Term[T any] struct {
	Phrases string
	Value   T
}

// Choose consumes the term that matches the most words.
func Choose[T any, Own ~struct {
	Phrases string
	Value   T
}](r *Reader, terms []Own) (value T, ok bool) {
	most := 0
	for _, own := range terms {
		t := Term[T](own)
		if n := r.Longest(t.Phrases); n > most {
			value, most = t.Value, n
		}
	}
	r.Words = r.Words[most:]
	return value, most > 0
}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// Number reads a small whole number, in digits or as a word.
func (r *Reader) Number() (int, bool) {
	if len(r.Words) == 0 {
		return 0, false
	}
	n, err := strconv.ParseUint(r.Words[0], 10, 16)
	if at := slices.Index(numberWords, r.Words[0]); at >= 0 {
		n, err = uint64(at), nil
	}
	if err == nil {
		r.Words = r.Words[1:]
	}
	return int(n), err == nil
}

// AtNumber reports whether a number comes next.
func (r *Reader) AtNumber() bool {
	ahead := *r
	_, ok := ahead.Number()
	return ok
}

// NumberOr reads a number that may be left out.
func (r *Reader) NumberOr(otherwise int) int {
	start := r.Words
	r.Take("=")
	if n, ok := r.Number(); ok {
		return n
	}
	r.Words = start
	return otherwise
}

// Need reads a number that must be there.
func (r *Reader) Need(example string) (int, error) {
	r.Take("=|of|to|by")
	n, ok := r.Number()
	if !ok && !r.AtPause() {
		return 0, game.Refuse("I need a small whole number in place of %s, as in `%s`.", r.Rest(), example)
	} else if !ok {
		return 0, game.Refuse("A number is missing, as in `%s`.", example)
	}
	return n, nil
}
