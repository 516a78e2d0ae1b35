package chart

import (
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
	chart    *tables.Chart
	names    []string // folded
	keywords string
}

// Builtin is the book of the charts that ship with the program.
func Builtin() *Book { return builtin() }

var builtin = sync.OnceValue(func() *Book { return Of(tables.Builtin()) })

// Of is the book of a set of charts. Package custom makes the sets.
func Of(charts tables.Set) *Book {
	b := &Book{charts: charts}
	for _, c := range b.charts {
		b.enter(c)
	}
	b.giveWay()
	return b
}

// giveWay leaves to a server's own charts the names that they had before we came to use them. An entry with no name left is dropped.
func (b *Book) giveWay() {
	taken := map[string]bool{}
	for _, e := range b.entries {
		if e.namedByUs() {
			continue
		}
		for _, name := range e.names {
			for _, like := range []string{name, name + "chart", name + "table", strings.TrimSuffix(name, "chart"), strings.TrimSuffix(name, "table")} {
				taken[like] = true
			}
		}
	}
	for _, e := range b.entries {
		if !e.namedByUs() {
			continue
		}
		e.names = slices.DeleteFunc(e.names, func(name string) bool { return taken[name] })
		if !slices.Contains(e.names, tables.Fold(e.Name)) && len(e.names) > 0 {
			e.Name = e.names[0]
		}
	}
	b.entries = slices.DeleteFunc(b.entries, func(e *entry) bool { return len(e.names) == 0 })
}

func (e *entry) namedByUs() bool {
	_, isSpread := e.reader.(spread)
	return e.chart.Entry == nil || isSpread
}

// enter lists a chart and each of its parts.
func (b *Book) enter(c *tables.Chart) {
	switch {
	case c.ID == "sabot-volleys" && c.Playable() != nil:
		b.enterSpreads(c)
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
	case c.Gunnery != nil:
		b.add(c, gunnery(*c.Gunnery))
	case c.Detection != nil:
		b.add(c, detection(*c.Detection))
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
		if e.names = append(e.names, tables.Fold(name)); c.Short != "" {
			e.names = append(e.names, tables.Fold(c.Short+name))
		}
	}
	e.keywords = strings.Join(e.names, " ") + " " + tables.Fold(e.Game) + " chart table"
	b.entries = append(b.entries, e)
}
