package manual

import (
	"slices"
	"strings"

	"hexfleet/game"
)

// A scope is the pages that a question is about, and what it asks of them.
type scope struct {
	pages     []*Page
	words     []string
	own       *Page // of the one game asked about, if there is one
	named     bool  // the question itself names that game, and those words are taken out
	preferred []game.RulesetID
}

func (m *Manual) scope(q Query) scope {
	s := scope{pages: m.Pages, words: split(q.Text), preferred: q.Preferred}
	for _, p := range m.Pages {
		if rest, ok := p.cutName(s.words); ok {
			s.own, s.words, s.named = p, rest, true
			break
		}
		if p.ID == string(q.Game) || game.Fold(p.Name) == string(q.Game) {
			s.own = p
		}
	}
	if s.own != nil {
		s.pages = slices.DeleteFunc(slices.Clone(m.Pages), func(p *Page) bool { return p != s.own && !p.Serves(game.RulesetID(s.own.ID)) })
	}
	return s
}

// PageFor is the page of the one game that a question is about, or nil.
func (m *Manual) PageFor(q Query) *Page { return m.scope(q).own }

// cutName takes the longest of a page's names out of a question, however it is spaced.
func (p *Page) cutName(words []string) (rest []string, ok bool) {
	const longestName = 5 // in words
	var names []string
	for _, name := range p.Contents.Keywords {
		names = append(names, game.Fold(name))
	}
	for length := min(len(words), longestName); length > 0; length-- {
		for at := range len(words) - length + 1 {
			if slices.Contains(names, strings.Join(words[at:at+length], "")) {
				return slices.Concat(words[:at], words[at+length:]), true
			}
		}
	}
	return words, false
}

// rank puts the preferred games first. Within one game, its own rule for a subject overrides the base rule.
func (s scope) rank(m Match) int {
	if m.Page == s.own && m.Fit <= Named || s.own == nil && m.Page.Serves(s.preferred...) {
		return 0
	}
	return 1
}

// Serves reports whether any of the games plays by this page.
func (p *Page) Serves(games ...game.RulesetID) bool {
	return slices.ContainsFunc(games, func(id game.RulesetID) bool { return slices.Contains(p.Games, id) })
}
