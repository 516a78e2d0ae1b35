package manual

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	linkForm  = regexp.MustCompile(`\[([^\]]+)\]\(([^)]+)\)`)
	topicLink = regexp.MustCompile(`^(?:(\w+)\.md)?#(.+)$`)
	listItem  = regexp.MustCompile(`^(-|\d+\.) `)
)

// A link points to a heading of one of the pages.
type link struct{ page, anchor string }

func linksIn(markdown, page string) (links []link) {
	for _, found := range linkForm.FindAllStringSubmatch(markdown, -1) {
		if to := topicLink.FindStringSubmatch(found[2]); to != nil {
			links = append(links, link{cmp.Or(to[1], page), to[2]})
		}
	}
	return links
}

// flatten rewrites Markdown for a chat, which shows no tables or relative links, and keeps every line break.
func flatten(markdown string) string {
	blocks := strings.Split(linkForm.ReplaceAllString(markdown, "$1"), "\n\n")
	for i, block := range blocks {
		if lines := strings.Split(block, "\n"); strings.HasPrefix(block, "|") {
			blocks[i] = flattenTable(lines)
		} else {
			blocks[i] = unwrap(lines)
		}
	}
	return strings.Join(blocks, "\n\n")
}

// unwrap joins a paragraph into one line, or a list into one line for each item.
func unwrap(lines []string) string {
	var text strings.Builder
	isList := listItem.MatchString(lines[0])
	for _, line := range lines {
		switch {
		case isList && strings.HasPrefix(line, "- "):
			text.WriteString("\n•" + line[1:])
		case isList && listItem.MatchString(line):
			text.WriteString("\n" + line)
		default:
			text.WriteString(" " + strings.TrimSpace(line))
		}
	}
	return strings.TrimSpace(text.String())
}

// flattenTable sets out each row as "first (middle): last", under a header of the same shape.
func flattenTable(rows []string) string {
	lines := []string{"**" + flattenRow(rows[0]) + "**"}
	for _, row := range rows[min(2, len(rows)):] {
		lines = append(lines, "• "+flattenRow(row))
	}
	return strings.Join(lines, "\n")
}

func flattenRow(row string) string {
	cells := strings.Split(strings.Trim(row, "| "), " | ")
	last := len(cells) - 1
	if last < 2 {
		return strings.Join(cells, ": ")
	}
	return cells[0] + " (" + strings.Join(cells[1:last], ", ") + "): " + cells[last]
}
