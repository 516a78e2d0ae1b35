// Package manual reads the rules pages as topics, and finds the topic that a player's words ask for.
package manual

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"hexfleet/game"
)

// A Manual is all the pages. It does not change once it is read.
type Manual struct {
	Pages []*Page // in order of preference
}

// A Source names a page's file, without ".md", and the games that play by it.
type Source struct {
	ID    string
	Games []game.RulesetID
}

// A Page is the rules of one game, or the base rules of several.
type Page struct {
	Source
	Name     string
	Contents *Topic // lists the others
	Topics   []*Topic
}

// A Topic is one heading's section.
type Topic struct {
	Page       *Page
	ID         string // "sublight/missiles"; Find takes it back
	Title      string
	Paragraphs string // as the heading gives them
	Keywords   []string
	Text       string // with no markup but **bold** and `code`

	anchor  string
	chapter *Topic // a chapter is its own
	spans   []span
	links   []link
	linked  []*Topic
	index   index
}

// Read reads the pages, and fails on one that breaks the format or links to a heading that is not there.
func Read(files fs.FS, sources ...Source) (*Manual, error) {
	m := &Manual{}
	for _, source := range sources {
		markdown, err := fs.ReadFile(files, source.ID+".md")
		if err != nil {
			return nil, err
		}
		page, err := readPage(source, string(markdown))
		if err != nil {
			return nil, fmt.Errorf("%s.md: %w", source.ID, err)
		}
		m.Pages = append(m.Pages, page)
	}
	for _, t := range topicsOf(m.Pages) {
		for _, l := range t.links {
			target := m.follow(l)
			if target == nil {
				return nil, fmt.Errorf("%s links to %s.md#%s, which is no heading", t.ID, l.page, l.anchor)
			}
			t.linked = append(t.linked, target)
		}
	}
	return m, nil
}

func (m *Manual) follow(l link) *Topic {
	for _, t := range topicsOf(m.Pages) {
		if t.Page.ID == l.page && t.anchor == l.anchor {
			return t
		}
	}
	return nil
}

func topicsOf(pages []*Page) (all []*Topic) {
	for _, p := range pages {
		all = append(all, p.Topics...)
	}
	return all
}

// Heading is the title with its paragraph numbers.
func (t *Topic) Heading() string {
	if t.Paragraphs == "" {
		return t.Title
	}
	return fmt.Sprintf("%s (%s)", t.Title, t.Paragraphs)
}

// Label tells a topic from those of every page. Find takes it back.
func (t *Topic) Label() string { return t.Heading() + " · " + t.Page.Name }

// Related is where to read on: the topic's links, the rest of its chapter, and its page's contents.
func (t *Topic) Related() []*Topic {
	chapter := slices.DeleteFunc(slices.Clone(t.Page.Topics), func(other *Topic) bool { return other.chapter != t.chapter })
	return distinct(slices.Concat([]*Topic{t}, t.linked, chapter, []*Topic{t.Page.Contents}))[1:]
}

// listContents gives each chapter a line, and makes the chapters the contents' links.
func (p *Page) listContents() {
	var text strings.Builder
	for i, t := range p.Topics {
		switch t.chapter {
		case t:
			p.Contents.linked = append(p.Contents.linked, t)
			fmt.Fprintf(&text, "\n• **%s**", t.Title)
		case p.Topics[i-1]:
			text.WriteString(": " + t.Title)
		default:
			text.WriteString(", " + t.Title)
		}
	}
	p.Contents.Text = strings.TrimSpace(text.String())
}

func distinct[T comparable](all []T) (kept []T) {
	for _, one := range all {
		if !slices.Contains(kept, one) {
			kept = append(kept, one)
		}
	}
	return kept
}
