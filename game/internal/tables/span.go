package tables

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Span is a bracket of ranges, rolls or speeds, written 3, 6-8 or 25+.
type Span struct{ From, To int }

const endless = math.MaxInt32

// UnmarshalText reads a span as charts print it.
func (s *Span) UnmarshalText(text []byte) error {
	from, to, isPair := strings.Cut(string(text), "-")
	if start, open := strings.CutSuffix(from, "+"); open {
		from, to = start, strconv.Itoa(endless)
	} else if !isPair {
		to = from
	}
	if _, err := fmt.Sscan(from+" "+to, &s.From, &s.To); err != nil || s.To < s.From {
		return fmt.Errorf("%q is not a span such as 3, 6-8 or 25+", text)
	}
	return nil
}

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
