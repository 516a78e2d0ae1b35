package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexfleet/game"
)

const longestSheetText = 1199

// SheetText gives a display as a few lines of text, under 1200 characters, with **bold** as its
// only markup. Box labels are left out if the whole would not fit with them.
func SheetText(display game.Display) string {
	embolden := func(s string) string { return "**" + s + "**" }
	lines := sheetLines(display, embolden, true)
	if len(strings.Join(lines, "\n")) > longestSheetText-len("\n…") {
		lines = sheetLines(display, embolden, false)
	}
	return joinWithin(lines, "\n", longestSheetText)
}

func sheetAlt(d game.Display) string {
	sentences := []string{"Ship display."}
	for _, line := range sheetLines(d, func(s string) string { return s + ":" }, false) {
		sentences = append(sentences, strings.TrimSuffix(strings.ReplaceAll(line, " · ", ", "), ":")+".")
	}
	return joinWithin(sentences, " ", longestAlt)
}

func sheetLines(d game.Display, heading func(string) string, withLabels bool) (lines []string) {
	const longestTitle, longestLine = 100, 500
	add := func(title string, items ...string) {
		line := shorten(oneLine(strings.Join(items, " · ")), longestLine)
		if title = oneLine(title); title != "" {
			line = strings.TrimSpace(heading(shorten(title, longestTitle)) + " " + line)
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	add(d.Title, d.Subtitle)
	var facts, shields []string
	for _, f := range d.Facts {
		facts = append(facts, f.Name+" "+f.Value)
	}
	add("", facts...)
	for i, s := range d.Shields {
		shields = append(shields, fmt.Sprintf("#%d %s", i+1, gaugeText(s)))
	}
	if len(shields) > 0 {
		add("Shields", shields...)
	}
	for _, s := range sectionsOf(d) {
		var groups []string
		for _, g := range s.groups {
			groups = append(groups, groupText(g, withLabels && g.Role != game.Tracks))
		}
		add(s.name, groups...)
	}
	return lines
}

func gaugeText(g game.Gauge) string { return fmt.Sprintf("%d/%d", g.Left, g.Full) }

// groupText reads like "Lasers 4/6 (FA ×3, RA; 1 spent)", where the labels are those still ready.
func groupText(g game.Group, withLabels bool) string {
	var notes []string
	if ready := readyLabels(g); withLabels && ready != "" {
		notes = append(notes, ready)
	}
	if spent := count(g, game.Spent); spent > 0 {
		notes = append(notes, fmt.Sprintf("%d spent", spent))
	}
	if len(notes) == 0 {
		return g.Name + " " + tally(g)
	}
	return fmt.Sprintf("%s %s (%s)", g.Name, tally(g), strings.Join(notes, "; "))
}

func readyLabels(g game.Group) string {
	ready := slices.DeleteFunc(slices.Clone(g.Boxes), func(b game.Box) bool {
		return b.Label == "" || b.State == game.Spent || b.State == game.Destroyed
	})
	var labels []string
	for _, alike := range groupBy(ready, func(b game.Box) string { return b.Label }) {
		label := alike[0].Label
		if len(alike) > 1 {
			label += " ×" + strconv.Itoa(len(alike))
		}
		labels = append(labels, label)
	}
	return strings.Join(labels, ", ")
}

// tally is the boxes left out of the whole, such as 3½/6.
func tally(g game.Group) string {
	halves := 2*(len(g.Boxes)-count(g, game.Destroyed)) - count(g, game.Half)
	left := strconv.Itoa(halves / 2)
	if halves%2 == 1 {
		left = strings.TrimPrefix(left, "0") + "½"
	}
	return fmt.Sprintf("%s/%d", left, len(g.Boxes))
}

func count(g game.Group, state game.BoxState) (n int) {
	for _, b := range g.Boxes {
		if b.State == state {
			n++
		}
	}
	return n
}

// A section is the groups that share a role.
type section struct {
	role   game.Role
	name   string
	ink    ink
	groups []game.Group
}

// sectionsOf sorts a display's groups by role. Those of an unknown role come last.
func sectionsOf(d game.Display) []section {
	sections := []section{
		{role: game.Weapons, name: "Weapons", ink: coral},
		{role: game.Power, name: "Power", ink: amber},
		{role: game.Structure, name: "Structure", ink: azure},
		{role: game.Systems, name: "Systems", ink: green},
		{role: game.Tracks, name: "Tracks", ink: violet},
		{name: "Other", ink: rock},
	}
	for _, g := range d.Groups {
		at := slices.IndexFunc(sections, func(s section) bool { return s.role == g.Role })
		if at < 0 {
			at = len(sections) - 1
		}
		sections[at].groups = append(sections[at].groups, g)
	}
	return slices.DeleteFunc(sections, func(s section) bool { return len(s.groups) == 0 })
}
