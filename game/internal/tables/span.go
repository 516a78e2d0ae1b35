package tables

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
)

// A Span is a bracket of ranges, rolls or speeds, written 3, 6-8 or 25+.
type Span struct{ From, To int }

const endless = math.MaxInt32

var (
	spanForm = regexp.MustCompile(`^(\d{1,4}) ?(?:(\+)|- ?(\d{1,4}))?$`)
	symbols  = strings.NewReplacer("−", "-", "–", "-", "—", "-", "⁄", "/")
)

// plain evens out the case, spacing, digits and dashes of a figure.
func plain(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(symbols.Replace(norm.NFKC.String(text)))), " ")
}

// UnmarshalText reads a span as charts print it.
func (s *Span) UnmarshalText(text []byte) error {
	parts := spanForm.FindStringSubmatch(plain(string(text)))
	if parts != nil {
		s.From, _ = strconv.Atoi(parts[1])
		if s.To, _ = strconv.Atoi(cmp.Or(parts[3], parts[1])); parts[2] != "" {
			s.To = endless
		}
	}
	if parts == nil || s.To < s.From {
		return game.Refuse("%s is not a number or a rising bracket, such as `3`, `6-8` or `25+`.", game.Quote(string(text)))
	}
	return nil
}

// MarshalText writes a span for a save.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s Span) String() string {
	switch s.To {
	case s.From:
		return strconv.Itoa(s.From)
	case endless:
		return fmt.Sprint(s.From, "+")
	}
	return fmt.Sprint(s.From, "–", s.To)
}

// Endless reports whether the span has no upper limit.
func (s Span) Endless() bool { return s.To == endless }

// Has reports whether n lies in the span.
func (s Span) Has(n int) bool { return s.From <= n && n <= s.To }

// Spans are brackets in rising order.
type Spans []Span

// Find is the place of the span that has n, or -1.
func (all Spans) Find(n int) int {
	return slices.IndexFunc(all, func(s Span) bool { return s.Has(n) })
}

// Whole runs from the start of the first span to the end of the last.
func (all Spans) Whole() Span { return Span{all[0].From, all[len(all)-1].To} }
