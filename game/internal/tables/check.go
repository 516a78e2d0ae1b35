package tables

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

// Limits that several kinds of chart share. docs/content/charts.md states every limit.
const (
	longestName     = 40
	longestPartName = 20
	mostPartAliases = 4
	mostDamage      = 999
)

// bodies are the keys of the bodies that the chart has.
func (c *Chart) bodies() (keys []string) {
	for key, given := range map[string]bool{
		"tables": c.Tables != nil, "weapon": c.Weapon != nil, "firing": c.Firing != nil, "armoury": c.Armoury != nil,
		"allocation": c.Allocation != nil, "impulses": c.Impulses != nil, "turn_modes": c.TurnModes != nil,
		"move_costs": c.MoveCosts != nil, "arcs": c.Arcs != nil, "gunnery": c.Gunnery != nil, "detection": c.Detection != nil,
	} {
		if given {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// check faults the chart's heading, and its body, which must be of one of these kinds.
func (c *Chart) check(n *content.Node, kinds []string) {
	checkNames(n, "aliases", c.Aliases, 0, 16, longestName)
	if c.Rule != "" {
		checkText(n.Field("rule"), c.Rule, 20)
	}
	n.Count("notes", len(c.Notes), 0, 8)
	n.Count("see", len(c.See), 0, 8)
	switch has, legal := c.bodies(), strings.Join(kinds, "` or `"); {
	case len(has) == 0:
		n.Fault("This needs `%s`.", legal)
	case len(has) > 1:
		n.Fault("A chart has one body, but this has `%s`. Make a chart of each.", strings.Join(has, "` and `"))
	case slices.Contains(kinds, has[0]):
		c.checkBody(n, n.Field(has[0]))
	case c.Game == ownGame:
		n.Field(has[0]).Fault("A new chart has `%s`. Only one that replaces a built-in chart can have `%s`.", legal, has[0])
	default:
		n.Field(has[0]).Fault("To replace `%s`, this must have `%s` as that does, not `%s`.", c.ID, legal, has[0])
	}
}

func (c *Chart) checkBody(n, body *content.Node) {
	switch {
	case c.Tables != nil:
		checkTables(n, c.Tables)
	case c.Weapon != nil:
		c.Weapon.check(body)
	case c.Firing != nil:
		checkFiring(n, c.Firing)
	case c.Armoury != nil:
		checkArmoury(n, c.Armoury)
	case c.Allocation != nil:
		c.Allocation.check(body)
	case c.Impulses != nil:
		c.Impulses.check(body)
	case c.TurnModes != nil:
		c.TurnModes.check(body)
	case c.MoveCosts != nil:
		c.MoveCosts.check(body)
	case c.Gunnery != nil:
		c.Gunnery.check(body)
	}
}

// has faults each key that was left out, and reports whether none was.
func has(n *content.Node, keys ...string) bool {
	n.Needs(keys...)
	return !slices.ContainsFunc(keys, func(key string) bool { return !n.Has(key) })
}

func checkText(n *content.Node, text string, longest int) bool {
	length := utf8.RuneCountInString(text)
	if length == 0 || length > longest {
		n.Fault("This must have from 1 to %d characters, not %d.", longest, length)
	}
	return 0 < length && length <= longest
}

// checkName is for words that a player will type.
func checkName(n *content.Node, name string, longest int) {
	if checkText(n, name, longest) && game.Fold(name) == "" {
		n.Fault("A name must have a letter or a digit.")
	}
}

func checkNames(n *content.Node, key string, names []string, least, most, longest int) {
	if n.Count(key, len(names), least, most) {
		for i, name := range names {
			checkName(n.Field(key).Item(i), name, longest)
		}
	}
}

func checkFigures(list *content.Node, figures []int, least, most int) {
	for i, figure := range figures {
		if figure < least || figure > most {
			list.Item(i).Fault("A figure here must be from %d to %d, not %d.", least, most, figure)
		}
	}
}

// check reports whether each span starts just after the one before.
func (all Spans) check(node func(i int) *content.Node) bool {
	sound := true
	for i := 1; i < len(all); i++ {
		switch last := all[i-1]; {
		case last.Endless():
			node(i-1).Fault("Only the last bracket can be open, as `%v` is. Give this one an end.", last)
			sound = false
		case all[i].From != last.To+1:
			node(i).Fault("After `%v`, the next bracket must start at %d, not %d.", last, last.To+1, all[i].From)
			sound = false
		}
	}
	return sound
}

// check allows gaps, which count as 0, but no overlap, which would leave the figure to the order of a map.
func (b Bands) check(n *content.Node, key string) {
	if b == nil || !n.Count(key, len(b), 1, 12) {
		return
	}
	spans := slices.SortedFunc(maps.Keys(b), func(x, y Span) int { return slices.Compare([]int{x.From, x.To}, []int{y.From, y.To}) })
	for i, span := range spans {
		at := n.Field(key).Field(span.String())
		if i > 0 && spans[i-1].To >= span.From {
			at.Fault("`%v` and `%v` overlap. Each range can have only one figure.", spans[i-1], span)
		}
		if b[span] < 0 || b[span] > mostDamage {
			at.Fault("A figure here must be from 0 to %d, not %d.", mostDamage, b[span])
		}
	}
}

// checkOneDie reports whether the dice are a single die with few enough faces to give each a row or a column.
func checkOneDie(n *content.Node, d Dice, why string) bool {
	const mostFaces = 20
	if d.Count != 1 || d.Sides > mostFaces {
		n.Fault("%s takes one die of up to %d sides, not %v.", why, mostFaces, d)
	}
	return d.Count == 1 && d.Sides <= mostFaces
}
