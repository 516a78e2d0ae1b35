package commands

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
)

var topicNames = map[game.Topic]string{
	game.PowerOrders: "Power", game.MoveOrders: "Course", game.FireOrders: "Fire", game.StandingOrders: "Standing orders",
}

func (c *console) withNotice(text string) string {
	if c.notice == "" {
		return text
	}
	return "⚠ " + c.notice + "\n\n" + text
}

// text says why the player is asked and what their draft would do, the unit in focus first.
func (c *console) text(preview game.Preview) (string, error) {
	lines := []string{c.headline()}
	for _, reason := range c.prompt().Reasons {
		lines = append(lines, "❗ "+reason)
	}
	reports, err := c.tx.ReportsSinceOrders(c.record.ID, c.seat)
	for _, report := range reports {
		if report.To != game.Everyone && report.To.Includes(c.view) && !report.Stale(c.view.Board) {
			lines = append(lines, "• "+report.Text)
		}
	}
	text := c.withNotice(strings.Join(lines, "\n"))

	focus := func(s game.Summary) bool { return s.Unit == c.unit }
	summaries := slices.Concat(filter(preview.Units, focus), filter(preview.Units, func(s game.Summary) bool { return !focus(s) && c.summaryText(s) != "" }))
	if c.flight != "" {
		text += fmt.Sprintf("\nWhat you change here goes to all %s: %s.", c.flight, joinIDs(c.group(string(c.flight))))
	}
	const roomForTheRest = 80
	for shown := 0; len(summaries) > 0; shown++ {
		first := summaries[0]
		alike := func(s game.Summary) bool {
			return s.Unit == first.Unit || !focus(first) && c.summaryText(s) == c.summaryText(first)
		}
		more := fmt.Sprintf("\n\n**%s** · %s", c.titleOfAll(filter(summaries, alike)), c.summaryText(first))
		if shown > 0 && utf8.RuneCountInString(text+more) > longestText-roomForTheRest {
			return fmt.Sprintf("%s\n\n…and %d more, in the list of units.", text, len(summaries)), err
		}
		text, summaries = text+more, slices.DeleteFunc(summaries, alike)
	}
	return text, err
}

// titleOfAll names units whose orders read the same.
func (c *console) titleOfAll(alike []game.Summary) string {
	var ids []game.UnitID
	kinds := map[string]bool{}
	for _, s := range alike {
		ids, kinds[strings.TrimPrefix(c.titleOf(s.Unit), string(s.Unit))] = append(ids, s.Unit), true
	}
	if len(kinds) == 1 {
		return joinIDs(ids) + strings.TrimPrefix(c.titleOf(ids[0]), string(ids[0]))
	}
	return joinIDs(ids)
}

func (c *console) headline() string {
	clock := fmt.Sprintf("**%v** in battle %d", c.view.Board.Clock, c.record.ID)
	switch {
	case c.sealed():
		return fmt.Sprintf("%s: your orders are sealed. You can revise them while we wait for %s.", clock, mentions(awaited(c.record)))
	case c.prompt().Sealed != nil:
		return clock + ": these changes are **not committed**. Until they are, your sealed orders stand."
	}
	return fmt.Sprintf("%s: %s.%s", clock, c.view.Asking, c.deadline(c.record.Pace, c.record.Seats))
}

// longestFireLine is about three lines on a phone. A longer plan gets a line for each weapon.
const longestFireLine = 120

// summaryText gives the unit in focus a line for each topic, and the others one line in all.
// Standing orders seldom change, so they show only on their own page.
func (c *console) summaryText(s game.Summary) string {
	lines := filter(s.Lines, func(l game.Line) bool {
		return l.Topic != game.StandingOrders || c.topic == l.Topic && s.Unit == c.unit
	})
	var parts []string
	for _, line := range lines {
		name := topicNames[line.Topic]
		if line.Topic == game.StandingOrders {
			name += ", until you change them"
		}
		if line.Topic == game.FireOrders && s.Unit == c.unit && len(line.Text) > longestFireLine {
			line.Text = strings.ReplaceAll(line.Text, "; ", ";\n")
		}
		parts = append(parts, fmt.Sprintf("**%s:** %s", name, line.Text))
	}
	for _, warning := range s.Warnings {
		parts = append(parts, "⚠ "+warning)
	}
	if s.Unit == c.unit {
		return s.State + "\n" + strings.Join(parts, "\n")
	}
	return plain(strings.Join(parts, " · "))
}
