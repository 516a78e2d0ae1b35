package tables

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

var (
	decimalPoint = regexp.MustCompile(`[.,](\d)`)
	fractionBar  = regexp.MustCompile(`[/⁄](\d)`)
)

// Fold is a name as charts are looked up by it. It keeps 1.5, 1/5 and 15 apart, which game.Fold would not.
func Fold(name string) string {
	if name = norm.NFKD.String(name); strings.ContainsAny(name, ".,/⁄") { // a book folds thousands, and few have one
		name = fractionBar.ReplaceAllString(decimalPoint.ReplaceAllString(name, "point$1"), "over$1")
	}
	return game.Fold(name)
}

// A name is one thing that a chart, or a part of it, is called.
type name struct {
	text   string
	node   *content.Node
	part   int  // 0 for the whole chart
	joined bool // it is typed before or after a name of the whole chart
}

// names are all that package chart will list the chart and its parts under.
func (c *Chart) names() []name {
	n, part := c.Entry, 0
	if n == nil {
		n = new(content.Node)
	}
	all := []name{{text: string(c.ID), node: n.Field("id")}}
	add := func(list *content.Node, joined bool, texts ...string) {
		for i, text := range texts {
			all = append(all, name{text, list.Item(i), part, joined})
		}
	}
	addPart := func(at *content.Node, joined bool, text string, aliases []string) {
		add(at.Field("name"), joined, text)
		add(at.Field("aliases"), joined, aliases...)
		part++
	}
	addPart(n, false, c.Name, c.Aliases)
	switch {
	case c.Weapon != nil:
		for i, m := range c.Weapon.Modes[1:] {
			addPart(n.Field("weapon").Field("modes").Item(i+1), true, m.Name, m.Aliases)
		}
	case c.TurnModes != nil:
		for i, class := range c.TurnModes.Classes {
			addPart(n.Field("turn_modes").Field("classes").Item(i), true, class.Name, class.Aliases)
		}
	case c.MoveCosts != nil:
		for i, cost := range c.MoveCosts.Costs {
			add(n.Field("move_costs").Field("costs").Item(i), true, cost.Spellings()...)
			part++
		}
	}
	for i, f := range c.Firing { // their letters differ, and a space tells firing chart S from firing charts
		add(n.Field("firing").Item(i).Field("name"), true, f.Name)
	}
	for i, a := range c.Armoury {
		addPart(n.Field("armoury").Item(i), false, a.Name, nil)
	}
	for i, t := range c.Tables {
		for _, heading := range t.Columns {
			add(n.Field("tables").Item(i).Field("warheads").Field(heading), false, t.Warheads[heading]...)
			part++
		}
	}
	return all
}

// typed are the folded ways to type a name, given all its chart's.
func (c *Chart) typed(one name, all []name) (ways []string) {
	texts := []string{one.text}
	if one.joined {
		texts = nil
		for _, whole := range all[:2+len(c.Aliases)] {
			texts = append(texts, whole.text+one.text, one.text+whole.text, whole.text+" "+one.text)
		}
	}
	for _, text := range texts {
		if ways = append(ways, Fold(text)); c.Short != "" {
			ways = append(ways, Fold(c.Short)+ways[len(ways)-1])
		}
	}
	return ways
}

// A register says whose each folded name is.
type register map[string]owner

type owner struct {
	chart *Chart
	part  int
}

func (s Set) builtinNames() register {
	taken := register{}
	for _, c := range slices.DeleteFunc(slices.Clone(s), func(c *Chart) bool { return c.Entry != nil || c.newcomer() }) {
		all := c.names()
		for _, one := range all {
			for _, way := range c.typed(one, all) {
				taken[way] = owner{c, one.part}
			}
		}
	}
	return taken
}

// claim enters a chart's names, and faults those that would hide another or be hidden.
func (taken register) claim(c *Chart) {
	all, faulted, headingClashes := c.names(), map[*content.Node]bool{}, false
	for _, one := range all {
		if faulted[one.node] || one.joined && headingClashes {
			continue
		}
		ways, self := c.typed(one, all), owner{c, one.part}
		if c.Firing != nil {
			self.part = 0
		}
		switch rival := taken.rival(ways, self); rival {
		case nil:
			for _, way := range ways {
				taken[way] = self
			}
			continue
		case c:
			one.node.Fault("%s already means another part of this chart. Choose another name.", game.Quote(one.text))
		default:
			one.node.Fault("%s would be mistaken for a name in the chart `%s`. Choose another name.", game.Quote(one.text), rival.ID)
		}
		faulted[one.node], headingClashes = true, headingClashes || one.part == 0
	}
}

// rival is the chart that already answers to one of these, or nil. Players may add "chart" or "table" to any name.
func (taken register) rival(ways []string, self owner) *Chart {
	for _, way := range ways {
		for _, like := range []string{way, way + "chart", way + "table", strings.TrimSuffix(way, "chart"), strings.TrimSuffix(way, "table")} {
			if other, found := taken[like]; found && other != self {
				return other.chart
			}
		}
	}
	return nil
}
