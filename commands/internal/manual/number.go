package manual

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// A number is a paragraph's: DW-1.455 is series "dw", section "1" and decimals "455"; 01A.4 is "0", "1a" and "4".
// Decimals sort as text, so that 1.455 comes between 1.45 and 1.46, and each is a child of those that it starts with.
type number struct {
	series, section, decimals string
	undotted                  string // the digits, if the dot is our guess: G13 may be G1.3 or G13.0
}

// A span is a run of paragraphs within one section.
type span struct{ from, to number }

var (
	// Any punctuation between two runs of digits is the dot, so that Q3.22 and Q32.2 stay apart.
	wholeNumber  = regexp.MustCompile(`^\W*([a-z]{0,2})\W*(0?)(\d+?)(?:\W*([a-c])\W*(\d*)|\W+(\d+|x))?\W*$`)
	numberInText = regexp.MustCompile(`\b(?:(?:q|qr|dw|er|sw)\W?|[a-z]{1,2})\d+\.(?:\d+|x)\b|\b0\d[a-c](?:\.\d)?\b`)
)

func readNumber(text string) (n number, ok bool) {
	parts := wholeNumber.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return n, false
	}
	letters, zero, digits := parts[1], parts[2], parts[3]
	n = number{series: cmp.Or(letters, zero), section: digits + parts[4], decimals: parts[5] + parts[6]}
	if letters != "" && n.decimals == "" && len(digits) > 1 { // Q322 has lost its dot
		n.section, n.decimals, n.undotted = n.section[:1], n.section[1:], n.section
	}
	if n.decimals == "0" {
		n.decimals = ""
	}
	return n, true
}

// numberIn reads a question that is a paragraph number, or has one in it.
func numberIn(words []string, question string) (number, bool) {
	for _, whole := range [][]string{words, withoutFiller(words)} {
		if n, ok := readNumber(strings.Join(whole, " ")); ok {
			return n, true
		}
	}
	return readNumber(numberInText.FindString(strings.ToLower(question)))
}

func readSpans(paragraphs string) (spans []span, err error) {
	if paragraphs == "" {
		return nil, nil
	}
	for text := range strings.SplitSeq(paragraphs, ", ") {
		first, last, isRun := strings.Cut(text, "–")
		if !isRun {
			last = first
		}
		from, fromOK := readNumber(first)
		to, toOK := readNumber(last)
		if !fromOK || !toOK || from.series != to.series || from.section != to.section || from.decimals > to.decimals {
			return nil, fmt.Errorf("%q is neither a paragraph number nor a run of them in one section", text)
		}
		spans = append(spans, span{from, to})
	}
	return spans, nil
}

// covers lets a number without its letters stand for any series.
func (s span) covers(n number) bool {
	return (n.series == s.from.series || n.series == "") && n.section == s.from.section &&
		s.from.decimals <= n.decimals && n.decimals <= s.to.decimals
}

func (s span) endsAt(n number) bool {
	return s.covers(n) && (n.decimals == s.from.decimals || n.decimals == s.to.decimals)
}

func (n number) parent() (number, bool) {
	if n.decimals == "" {
		return n, false
	}
	n.decimals = n.decimals[:len(n.decimals)-1]
	return n, true
}
