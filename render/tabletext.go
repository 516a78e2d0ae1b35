package render

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
)

// A phone shows about this many fixed-width characters on a line.
const widestBlock = 38

// TableText gives a chart as text for a phone. If its grids would not be legible, or would take it past
// the limit in characters, it gives only the heading and the notes.
func TableText(t game.Table, limit int) string {
	heading := fmt.Sprintf("**%s** · %s", t.Title, t.Subtitle)
	grids := make([]string, len(t.Grids))
	turned := slices.ContainsFunc(t.Grids, func(g game.Grid) bool { _, width := fixedWidth(g); return width > widestBlock })
	for i, g := range t.Grids {
		if grids[i] = gridText(g, turned && g.Across != ""); grids[i] != "" && g.Caption != "" {
			grids[i] = g.Caption + "\n" + grids[i]
		}
	}
	text := strings.Join(slices.Concat([]string{heading}, grids, t.Notes), "\n")
	if slices.Contains(grids, "") || utf8.RuneCountInString(text) > limit {
		return strings.Join(append([]string{heading}, t.Notes...), "\n")
	}
	return text
}

// gridText is a fixed-width block, either way round, or else a line for each row if that can stand without columns.
// Grids with an axis are turned together, so that a weapon's modes read alike.
func gridText(g game.Grid, turned bool) string {
	ways := []game.Grid{g, g.Transposed()}
	if turned {
		slices.Reverse(ways)
	}
	for _, way := range ways {
		if block, width := fixedWidth(way); width <= widestBlock {
			return "```\n" + block + "\n```"
		}
	}
	if !g.Ordered && len(g.Rows[0]) > 4 {
		return ""
	}
	lines := make([]string, len(g.Rows)-1)
	for r, row := range g.Rows[1:] {
		lines[r] = fmt.Sprintf("**%s** %s", row[0].Text, rowText(g, row))
	}
	if heads := g.Rows[0]; len(heads) == 2 {
		lines = slices.Insert(lines, 0, fmt.Sprintf("**%s** %s", heads[0].Text, heads[1].Text))
	}
	return strings.Join(lines, "\n")
}

func rowText(g game.Grid, row []game.Cell) string {
	var cells []string
	for i, cell := range row[1:] {
		if g.Ordered || len(row) == 2 {
			cells = append(cells, cell.Text)
		} else if cell.Text != "" {
			cells = append(cells, g.Rows[0][i+1].Text+": "+cell.Text)
		}
	}
	return strings.Join(cells, " · ")
}

func fixedWidth(g game.Grid) (block string, width int) {
	lines, indent := make([]string, len(g.Rows)), 0
	for column := range g.Rows[0] {
		widest, wordy := 0, column == 0
		for r, row := range g.Rows {
			widest = max(widest, utf8.RuneCountInString(row[column].Text))
			wordy = wordy || r > 0 && strings.ContainsAny(row[column].Text, "aeiou")
		}
		for r, row := range g.Rows {
			if wordy {
				lines[r] += fmt.Sprintf("%-*s ", widest, row[column].Text)
			} else {
				lines[r] += fmt.Sprintf("%*s ", widest, row[column].Text)
			}
		}
		if width += widest + 1; column == 0 {
			indent = width
		}
	}
	if g.Across != "" {
		lines = slices.Insert(lines, 0, strings.Repeat(" ", indent)+g.Across)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n"), width - 1
}

// tableAlt reads out what is lit, or else as many rows as there is room for.
func tableAlt(t game.Table) string {
	var lit, all []string
	for _, g := range t.Grids {
		for _, row := range g.Rows[1:] {
			name := strings.TrimSpace(g.Rows[0][0].Text + " " + row[0].Text)
			all = append(all, fmt.Sprintf("%s: %s.", name, strings.ReplaceAll(rowText(g, row), " · ", ", ")))
			for i, cell := range row {
				if cell.Lit {
					lit = append(lit, fmt.Sprintf("%s, %s: %s.", name, strings.TrimSpace(g.Across+" "+g.Rows[0][i].Text), cell.Text))
				}
			}
		}
	}
	if len(lit) > 0 {
		all = append([]string{"Highlighted:"}, lit...)
	}
	return joinWithin(append([]string{fmt.Sprintf("%s chart, %s.", t.Title, t.Subtitle)}, all...), " ", longestAlt)
}
