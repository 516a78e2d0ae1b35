package notation

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"hexfleet/game"
)

// A scanner matches patterns against a folded copy of the text, so that labels and comments keep their spelling.
// Both copies have single spaces only.
type scanner struct {
	typed, folded []rune
	at            int
}

// pattern matches at the scanner's position.
func pattern(expression string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + expression + `)`) }

var (
	pastedCommand = regexp.MustCompile(`(?i)^[/!](?:roll|r)(?: dice ?:| |$|(\d|d\d))`)
	restOfRoll    = pattern(`[^;]*`)
)

func newScanner(text string) scanner {
	text = strings.Join(strings.Fields(strings.Map(visible, text)), " ")
	text = withoutCodeSpan(pastedCommand.ReplaceAllString(withoutCodeSpan(text), "$1"))
	return scanner{typed: []rune(text), folded: []rune(strings.Map(fold, text))}
}

func visible(r rune) rune {
	switch {
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case !unicode.IsGraphic(r):
		return ' '
	}
	return r
}

func withoutCodeSpan(text string) string {
	text = strings.TrimSpace(text)
	inside := strings.TrimLeft(text, "`")
	code, after, closed := strings.Cut(inside, text[:len(text)-len(inside)])
	if inside == text || !closed {
		return text
	}
	return strings.TrimSpace(strings.TrimSpace(code) + after)
}

// fold stops short of Unicode's compatibility forms, which would read 1d6² as 1d62.
func fold(r rune) rune {
	if w := width.LookupRune(r); w.Kind() == width.EastAsianFullwidth && w.Narrow() != 0 {
		r = w.Narrow()
	}
	for _, alike := range []string{"-−➖", "+➕", "*×✕✖∗⋅", "/÷∕➗", "≤≦⩽", "≥≧⩾", "'’‘", ".。…"} {
		if strings.ContainsRune(alike, r) {
			usual, _ := utf8.DecodeRuneInString(alike)
			return usual
		}
	}
	if unicode.Is(unicode.Pd, r) {
		return '-'
	}
	return unicode.ToLower(r)
}

func (s *scanner) done() bool { return s.at == len(s.folded) }

func (s *scanner) sees(p *regexp.Regexp) bool { return p.MatchString(string(s.folded[s.at:])) }

// take passes over a match, and returns it in its folded form without the spaces round it.
func (s *scanner) take(p *regexp.Regexp) string {
	match := p.FindString(string(s.folded[s.at:]))
	s.at += utf8.RuneCountInString(match)
	return strings.TrimSpace(match)
}

// takeTyped is take for the player's own words.
func (s *scanner) takeTyped(p *regexp.Regexp) string {
	from := s.at
	s.take(p)
	return s.since(from)
}

func (s *scanner) since(from int) string { return strings.TrimSpace(string(s.typed[from:s.at])) }

// typedAhead is a match as it was typed, spaces included, without passing over it.
func (s *scanner) typedAhead(p *regexp.Regexp) string {
	ahead := *s
	ahead.take(p)
	return string(s.typed[s.at:ahead.at])
}

// rest is what was typed from here to the end of this roll.
func (s *scanner) rest() string { return strings.TrimSpace(s.typedAhead(restOfRoll)) }

func (s *scanner) quoteRest() string { return game.Quote(s.rest()) }
