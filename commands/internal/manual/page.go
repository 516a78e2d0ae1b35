package manual

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	headingStart = regexp.MustCompile(`(?m)^#`)
	// A section, after its first #, is: more #s, a title, (paragraphs), a line of keywords, a blank line and the text.
	sectionForm = regexp.MustCompile(`^(#{0,2}) ([^()\n]+?)(?: \(([^()\n]+)\))?\n<!-- ([^\n]+) -->\n\n((?s).*\S)\s*$`)
	notInAnchor = regexp.MustCompile(`[^a-z0-9 -]`)
)

func readPage(source Source, markdown string) (*Page, error) {
	sections := headingStart.Split(strings.ReplaceAll(markdown, "\r\n", "\n"), -1)
	if len(sections) < 3 || sections[0] != "" {
		return nil, errors.New("a page needs its name on the first line, and a chapter")
	}
	p := &Page{Source: source}
	var chapter *Topic
	for i, section := range sections[1:] {
		t, depth, err := p.readTopic(section)
		switch {
		case err != nil:
			return nil, err
		case (depth == 1) != (i == 0), depth == 3 && chapter == nil:
			return nil, fmt.Errorf("%q is at the wrong level: # names the page, ## a chapter and ### a topic in it", t.Title)
		case slices.ContainsFunc(p.Topics, func(other *Topic) bool { return other.ID == t.ID }):
			return nil, fmt.Errorf("two topics are called %q", t.Title)
		case depth == 1: // the text under the name is for those who read the page itself
			p.Name, p.Contents = t.Title, &Topic{Page: p, ID: p.ID, Title: "All topics", Keywords: append(t.Keywords, t.Title, p.ID)}
			continue
		case depth == 2:
			chapter = t
		}
		t.chapter = chapter
		p.Topics = append(p.Topics, t)
	}
	p.listContents()
	return p, nil
}

func (p *Page) readTopic(section string) (t *Topic, depth int, err error) {
	parts := sectionForm.FindStringSubmatch(section)
	if parts == nil {
		heading, _, _ := strings.Cut(section, "\n")
		return nil, 0, fmt.Errorf("%q needs a comment of keywords on the next line, then a blank line and some text", "#"+heading)
	}
	t = &Topic{Page: p, Title: parts[2], Paragraphs: parts[3], Keywords: strings.Split(parts[4], ", "), Text: flatten(parts[5])}
	t.ID, t.anchor, t.links = p.ID+"/"+anchor(t.Title), anchor(t.Heading()), linksIn(parts[5], p.ID)
	t.index = indexOf(t)
	t.spans, err = readSpans(t.Paragraphs)
	return t, len(parts[1]) + 1, err
}

// anchor is the fragment that GitHub gives a heading.
func anchor(heading string) string {
	return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}
