package chart

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hexfleet/game"
	"hexfleet/game/internal/tables"
)

// A Book is a set of charts, under all the names that players use.
type Book struct {
	charts  tables.Set
	entries []*entry
}

// An Entry is something that can be looked up.
type Entry struct {
	Name   string // for Query.Name
	Title  string
	Game   string
	Source game.Source
	Part   bool // it is one weapon, mode or class from a larger chart
}

type entry struct {
	Entry
	reader
	chart *tables.Chart
	names []string // folded
}

// Builtin is the book of the charts that ship with the program.
func Builtin() *Book { return builtin() }

var builtin = sync.OnceValue(func() *Book {
	b := &Book{charts: tables.Builtin()}
	for _, c := range b.charts {
		b.enter(c)
	}
	return b
})

// enter lists a chart and each of its parts.
func (b *Book) enter(c *tables.Chart) {
	switch {
	case c.Weapon != nil:
		b.enterWeapon(c)
	case c.Firing != nil:
		b.enterFiringCharts(c)
	case c.Armoury != nil:
		b.enterArmoury(c)
	case c.TurnModes != nil:
		b.enterTurnModes(c)
	case c.MoveCosts != nil:
		b.enterMoveCosts(c)
	case c.Allocation != nil:
		b.add(c, allocation(*c.Allocation))
	case c.Impulses != nil:
		b.add(c, impulses(*c.Impulses))
	case c.Arcs != nil:
		b.add(c, plain{arcGrid(c.Arcs)})
	default:
		b.enterTables(c)
	}
}

func namesOf(c *tables.Chart) []string { return append([]string{string(c.ID), c.Name}, c.Aliases...) }

func (b *Book) add(c *tables.Chart, r reader) {
	b.list(Entry{Name: string(c.ID), Title: c.Name, Source: c.Source}, c, r, namesOf(c))
}

// addPart lists a part under each of its names, before or after each of its chart's.
func (b *Book) addPart(c *tables.Chart, r reader, source game.Source, part ...string) {
	var names []string
	for _, whole := range namesOf(c) {
		for _, name := range part {
			names = append(names, whole+name, name+whole)
		}
	}
	b.list(Entry{Name: string(c.ID) + " " + part[0], Title: c.Name + ", " + part[0], Source: source, Part: true}, c, r, names)
}

// addNamed lists a part that has names of its own.
func (b *Book) addNamed(c *tables.Chart, r reader, names ...string) {
	b.list(Entry{Name: names[0], Title: names[0], Source: c.Source, Part: true}, c, r, names)
}

func (b *Book) list(heading Entry, c *tables.Chart, r reader, names []string) {
	e := &entry{Entry: heading, reader: r, chart: c}
	e.Game = c.Game
	for _, name := range append(names, e.Title) {
		e.names = append(e.names, game.Fold(name))
	}
	b.entries = append(b.entries, e)
}

// Search lists what a half-typed name could mean, the likeliest first. With nothing typed, that is every whole chart.
func (b *Book) Search(typed string) (found []Entry) {
	for _, e := range b.search(typed) {
		found = append(found, e.Entry)
	}
	return found
}

// How well an entry matches what was typed.
const (
	exact = iota
	begun
	mentioned
	unrelated
)

var endsInLetter = regexp.MustCompile(`\b\w$`)

func (b *Book) search(typed string) []*entry {
	found := slices.DeleteFunc(slices.Clone(b.entries), func(e *entry) bool {
		return e.match(typed) == unrelated || e.Part && game.Fold(typed) == ""
	})
	rank := func(e *entry) int {
		if e.Part && e.match(typed) == exact && endsInLetter.MatchString(typed) {
			return -1 // "firing chart S" is not "firing charts"
		}
		if e.Part {
			return 2*e.match(typed) + 1
		}
		return 2 * e.match(typed)
	}
	slices.SortStableFunc(found, func(one, other *entry) int { return cmp.Compare(rank(one), rank(other)) })
	return found
}

func (e *entry) match(typed string) int {
	want, all := game.Fold(typed), strings.Join(e.names, " ")+" "+game.Fold(e.Game)+" chart table"
	switch {
	case slices.ContainsFunc(e.names, func(name string) bool { return slices.Contains([]string{name, name + "chart", name + "table"}, want) }):
		return exact
	case slices.ContainsFunc(e.names, func(name string) bool { return strings.HasPrefix(name, want) }):
		return begun
	case !slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !strings.Contains(all, game.Fold(word)) }):
		return mentioned
	}
	return unrelated
}

// find takes a name, or the start of only one.
func (b *Book) find(typed string) (*entry, error) {
	found := b.search(typed)
	if len(found) > 0 && game.Fold(typed) != "" {
		best := found[0]
		rival := func(e *entry) bool { return e.match(typed) == begun && (e.chart != best.chart || best.Part) }
		if m := best.match(typed); m == exact || m == begun && !slices.ContainsFunc(found[1:], rival) {
			return best, nil
		}
	}
	for start := []rune(game.Fold(typed)); len(found) == 0 && len(start) > 2; start = start[:len(start)-1] {
		found = b.search(string(start))
	}
	const index = "`/help topic:charts` lists them all."
	var near []string
	for _, e := range found[:min(len(found), 5)] {
		near = append(near, "`"+e.Name+"`")
	}
	if len(near) == 0 || game.Fold(typed) == "" {
		return nil, game.Refuse("There is no chart called %s. %s", game.Quote(typed), index)
	}
	return nil, game.Refuse("There is no chart called %s. Did you mean %s? %s", game.Quote(typed), list(near, "or"), index)
}
