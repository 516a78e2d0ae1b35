package manual

import (
	"cmp"
	"slices"
	"strings"

	"hexfleet/game"
)

// A Query is a question, and where to look for its answer.
type Query struct {
	Text      string
	Game      game.RulesetID   // if set, only this game's pages
	Preferred []game.RulesetID // their topics come first among equals
}

// A Fit is how a topic answers a question. The best comes first.
type Fit int

// The fits.
const (
	Numbered    Fit = iota // it has the paragraph
	Parent                 // it has the nearest paragraph above the one asked for
	Named                  // the question is its title or a keyword
	PartlyNamed            // it has every word, and the question includes its title or a keyword
	Guessed                // the question misspells or begins its title or a keyword
	Mentioned              // it has every word, somewhere
	Loose                  // it has most of the words, and some are in its title or keywords
)

// A Match is a topic that answers a question.
type Match struct {
	*Topic
	Fit    Fit
	weight int // among topics of one fit
}

// Find lists the topics that answer a question, best first.
func (m *Manual) Find(q Query) []Match {
	if t := m.exactly(q.Text); t != nil {
		return []Match{{Topic: t, Fit: Named}}
	}
	s := m.scope(q)
	if s.named && len(withoutFiller(s.words)) == 0 {
		return []Match{{Topic: s.own.Contents, Fit: Named}}
	}
	var matches []Match
	n, isNumber := numberIn(s.words, q.Text)
	if isNumber {
		matches = byNumber(s.pages, n)
	}
	// D6 and Q7 are keywords too, but an unknown Q7.1 must not be taken for the words "Q7" and "1".
	for _, match := range byWords(s.pages, phraseOf(s.words), q.Text) {
		if !isNumber || match.Fit == Named {
			matches = append(matches, match)
		}
	}
	s.sort(matches)
	if !isNumber && (len(matches) == 0 || matches[0].Fit > Guessed) {
		return append(s.byGuess(), matches...)
	}
	return matches
}

func (s scope) sort(matches []Match) {
	slices.SortStableFunc(matches, func(a, b Match) int {
		return cmp.Or(cmp.Compare(a.Fit, b.Fit), cmp.Compare(s.rank(a), s.rank(b)), cmp.Compare(b.weight, a.weight))
	})
}

func (s scope) byGuess() []Match {
	name, ok := s.guess()
	if !ok {
		return nil
	}
	matches := slices.DeleteFunc(byWords(s.pages, name, ""), func(m Match) bool { return m.Fit != Named })
	s.sort(matches)
	for i := range matches {
		matches[i].Fit = Guessed
	}
	return matches
}

// exactly takes back a topic's ID or label.
func (m *Manual) exactly(text string) *Topic {
	for _, p := range m.Pages {
		for _, t := range append([]*Topic{p.Contents}, p.Topics...) {
			if strings.EqualFold(text, t.ID) || strings.EqualFold(text, t.Label()) {
				return t
			}
		}
	}
	return nil
}

// byNumber climbs from a paragraph toward its section until some topic has it.
func byNumber(pages []*Page, n number) (matches []Match) {
	if n.undotted != "" {
		matches = byNumber(pages, number{series: n.series, section: n.undotted})
	}
	for fit, ok := Numbered, true; ok && len(matches) == 0; fit = Parent {
		// A number that a heading prints is surely in that text; one inside a run may not be.
		for _, has := range []func(span, number) bool{span.endsAt, span.covers} {
			for _, t := range topicsOf(pages) {
				if slices.ContainsFunc(t.spans, func(s span) bool { return has(s, n) }) && !slices.Contains(matches, Match{Topic: t, Fit: fit}) {
					matches = append(matches, Match{Topic: t, Fit: fit})
				}
			}
		}
		n, ok = n.parent()
	}
	return matches
}

func byWords(pages []*Page, asked phrase, typed string) (matches []Match) {
	for _, t := range topicsOf(pages) {
		if match, ok := t.matchName(asked, typed); ok {
			matches = append(matches, match)
		} else if match, ok := t.matchWords(asked); ok {
			matches = append(matches, match)
		}
	}
	return matches
}

// matchName prefers a name that was typed to the letter, so that "turning" is not "turn", and then a title to a keyword.
func (t *Topic) matchName(asked phrase, typed string) (m Match, ok bool) {
	m = Match{Topic: t, Fit: Named}
	for i, name := range t.names() {
		if !asked.is(t.index.names[i]) {
			continue
		}
		if ok = true; strings.Contains(strings.ToLower(typed), strings.ToLower(name)) {
			m.weight = max(m.weight, 2*len(name))
		}
	}
	if asked.is(t.index.names[0]) {
		m.weight++
	}
	return m, ok
}

// What a word is worth, by where the topic has it. In the text it counts once for each use, up to mostUses.
const (
	asName   = 16 // it is a whole title or keyword
	inTitle  = 8
	inName   = 8
	mostUses = 3
)

func (t *Topic) matchWords(asked phrase) (m Match, ok bool) {
	x := t.index
	m.Topic = t
	named, found := 0, 0
	for _, word := range asked.stems {
		m.weight += min(x.body[word], mostUses)
		if x.inNames(word) {
			named, m.weight = named+1, m.weight+inName
		}
		if x.inNames(word) || x.body[word] > 0 {
			found++
		}
		if slices.Contains(x.names[0].stems, word) {
			m.weight += inTitle
		}
		if slices.ContainsFunc(x.names, phrase{word, []string{word}}.is) {
			m.weight += asName
		}
	}
	switch all := found == len(asked.stems); {
	case all && slices.ContainsFunc(x.names, asked.includes):
		m.Fit = PartlyNamed
	case all:
		m.Fit = Mentioned
	default:
		m.Fit = Loose
	}
	return m, 2*found > len(asked.stems) && (m.Fit != Loose || named > 0)
}
