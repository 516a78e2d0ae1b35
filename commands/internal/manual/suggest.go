package manual

import (
	"cmp"
	"slices"
	"strings"

	"hexfleet/game"
)

// Suggest lists the topics that a half-typed question may be heading for, best first.
func (m *Manual) Suggest(q Query) []*Topic {
	s := m.scope(q)
	if len(s.words) == 0 {
		return s.everything()
	}
	var sure, possible []*Topic
	for _, match := range m.Find(q) {
		if match.Fit <= Named {
			sure = append(sure, match.Topic)
		} else {
			possible = append(possible, match.Topic)
		}
	}
	if all := distinct(slices.Concat(sure, s.completions(), possible)); len(all) > 0 {
		return all
	}
	return s.lookalikes()
}

// Near is what to offer when Find has nothing: another game's answer, or else names that are like the question.
func (m *Manual) Near(q Query) (near []*Topic) {
	s := m.scope(q)
	for _, match := range m.Find(Query{Text: strings.Join(s.words, " "), Preferred: q.Preferred}) {
		if match.Fit <= Named {
			near = append(near, match.Topic)
		}
	}
	return distinct(slices.Concat(near, s.completions(), s.lookalikes()))
}

func (s scope) everything() (all []*Topic) {
	for _, p := range s.pages {
		all = append(all, p.Contents)
	}
	if s.own != nil {
		all = slices.Concat([]*Topic{s.own.Contents}, s.own.Contents.linked, all, s.own.Topics)
	}
	return distinct(append(all, topicsOf(s.pages)...))
}

// completions are the topics with a title, and then those with a keyword or a paragraph, that starts as the question does.
func (s scope) completions() []*Topic {
	typed := strings.Join(s.words, "")
	starts := func(name string) bool { return typed != "" && strings.HasPrefix(game.Fold(name), typed) }
	var titles, others []*Topic
	for _, p := range s.pages {
		if slices.ContainsFunc(p.Contents.Keywords, starts) {
			titles = append(titles, p.Contents)
		}
		for _, t := range p.Topics {
			if starts(t.Title) {
				titles = append(titles, t)
			} else if slices.ContainsFunc(t.Keywords, starts) || s.startsNumber(t) {
				others = append(others, t)
			}
		}
	}
	return append(titles, others...)
}

func (s scope) startsNumber(t *Topic) bool {
	n, isNumber := readNumber(strings.Join(s.words, " "))
	return slices.ContainsFunc(t.spans, func(run span) bool {
		if !isNumber {
			return run.from.series != "" && slices.Equal(s.words, []string{run.from.series})
		}
		return run.from.series == n.series && run.from.section == n.section && strings.HasPrefix(run.from.decimals, n.decimals)
	})
}

// lookalikes are the topics with a name that the question, or a word of it, may be a misspelling of.
func (s scope) lookalikes() (alike []*Topic) {
	const enough = 0.55
	if _, isNumber := readNumber(strings.Join(s.words, " ")); isNumber {
		return nil
	}
	asked := phraseOf(s.words)
	best := map[*Topic]float64{}
	for _, t := range topicsOf(s.pages) {
		for _, name := range t.index.names {
			for _, word := range append([]string{asked.joined}, asked.stems...) {
				best[t] = max(best[t], likeness(word, name.joined))
			}
		}
		if best[t] >= enough {
			alike = append(alike, t)
		}
	}
	slices.SortStableFunc(alike, func(a, b *Topic) int { return cmp.Compare(best[b], best[a]) })
	return alike
}
