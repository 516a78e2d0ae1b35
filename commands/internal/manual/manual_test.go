package manual_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands/internal/manual"
	"hexfleet/docs/rules"
	"hexfleet/game"
)

const opening = "# Toy\n<!-- toy game -->\n\nA page.\n\n"

func readToy(markdown string) (*manual.Manual, error) {
	return manual.Read(fstest.MapFS{"toy.md": {Data: []byte(markdown)}}, manual.Source{ID: "toy"})
}

func TestASectionIsRewrittenForChat(t *testing.T) {
	m, err := readToy(opening + `## Guns (T1.0–T1.2)
<!-- cannon -->

A gun needs [powder](#powder-t13), and
- 1 is no list.

- One item,
  wrapped.
- Another.

1. First
2. Second

| Gun | Cost | Effect |
|---|---|---|
| Long | 2 | Loud |

| Range | Hit |
|---|---|
| 0–1 | 5 |

## Powder (T1.3)
<!-- charge -->

See [elsewhere](../elsewhere.md).
`)
	require.NoError(t, err)
	guns, powder := m.Pages[0].Topics[0], m.Pages[0].Topics[1]
	assert.Equal(t, `A gun needs powder, and - 1 is no list.

• One item, wrapped.
• Another.

1. First
2. Second

**Gun (Cost): Effect**
• Long (2): Loud

**Range: Hit**
• 0–1: 5`, guns.Text)
	assert.Equal(t, "See elsewhere.", powder.Text)
	assert.Equal(t, "Guns (T1.0–T1.2) · Toy", guns.Label())
	assert.Equal(t, []*manual.Topic{powder, m.Pages[0].Contents}, guns.Related())
}

func TestAMalformedPageIsNotRead(t *testing.T) {
	const body = "\n<!-- word -->\n\nText.\n\n"
	for markdown, complaint := range map[string]string{
		"## Guns" + body:                                      "its name on the first line",
		opening + "## Guns\n\nText.\n":                        "comment of keywords",
		opening + "## Guns\n<!-- word -->\n\n":                "some text",
		opening + "### Guns" + body:                           "wrong level",
		opening + "# Guns" + body:                             "wrong level",
		opening + "## Guns" + body + "### Guns (T1.1)" + body: "two topics",
		opening + "## Guns (big)" + body:                      "paragraph number",
		opening + "## Guns (T1.5–T1.2)" + body:                "paragraph number",
		opening + "## Guns (T1.1–T2.2)" + body:                "paragraph number",
		opening + "## Guns" + body + "[Powder](#powder)\n":    "no heading",
	} {
		_, err := readToy(markdown)
		assert.ErrorContains(t, err, complaint, markdown)
	}
}

func realPages(t *testing.T) *manual.Manual {
	files, err := fs.Glob(rules.Pages, "*.md")
	require.NoError(t, err)
	var sources []manual.Source
	for _, file := range files {
		sources = append(sources, manual.Source{ID: strings.TrimSuffix(file, ".md")})
	}
	m, err := manual.Read(rules.Pages, sources...)
	require.NoError(t, err)
	require.Len(t, m.Pages, 6)
	return m
}

func TestEveryTopicIsShortAndPlain(t *testing.T) {
	for _, p := range realPages(t).Pages {
		for _, topic := range p.Topics {
			assert.LessOrEqual(t, utf8.RuneCountInString(topic.Text), 900, topic.ID)
			assert.LessOrEqual(t, utf8.RuneCountInString(topic.Label()), 100, topic.ID)
			assert.LessOrEqual(t, len(topic.Related()), 22, "%s leaves its menu no room for other answers", topic.ID)
			prose := regexp.MustCompile("`[^`\n]+`|\\*\\*[^*\n]+\\*\\*").ReplaceAllString(topic.Text, "")
			assert.NotRegexp(t, "[*_`<>|\\[\\]~@]", prose, topic.ID)
		}
	}
}

func TestEveryTopicAnswersToItsNames(t *testing.T) {
	m := realPages(t)
	for _, p := range m.Pages {
		for _, topic := range p.Topics {
			for _, name := range append([]string{topic.ID, topic.Label(), topic.Title}, topic.Keywords...) {
				matches := m.Find(manual.Query{Text: name, Game: game.RulesetID(p.ID)})
				if assert.NotEmpty(t, matches, name) {
					assert.Equal(t, topic.ID, matches[0].ID, name)
				}
			}
		}
	}
}
