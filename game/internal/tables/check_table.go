package tables

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

// The limits on tables, which keep a picture readable. Widths and areas are in characters.
const (
	mostTables     = 6
	mostRows       = 60
	mostColumns    = 21
	longestHeading = 40 // of a row or a column
	longestCell    = 80
	widestTable    = 160
	largestArea    = 4000
)

func checkTables(chart *content.Node, all []Table) {
	if !chart.Count("tables", len(all), 1, mostTables) {
		return
	}
	area, keys := 0, map[Key]bool{}
	for i := range all {
		t, n, before := &all[i], chart.Field("tables").Item(i), chart.Faults()
		if t.check(n); chart.Faults() > before {
			continue
		}
		switch {
		case len(all) > 1 && (t.Shifted || t.Key != ByRoll && t.Dice.Count > 0):
			n.Fault("A table that is `shifted`, or has a column for each face of a die, must be the only one in its chart.")
		case keys[t.Key] && t.Key != "" && t.Key != ByFigure:
			n.Field("key").Fault("Only one table in a chart can have `key: %s`. Make this one a chart of its own.", t.Key)
		case i > 0 && t.Then != nil:
			n.Field("then").Fault("Only a chart's first table can have `then`.")
		case t.width() > widestTable:
			n.Fault("This table is %d characters wide, and can be %d at most. Shorten its longest cells.", t.width(), widestTable)
		default:
			area += t.width() * (1 + len(t.Rows))
		}
		keys[t.Key] = true
	}
	checkArea(chart.Field("tables"), area)
}

func checkArea(n *content.Node, area int) {
	if area > largestArea {
		n.Fault("This is too large to draw: its rows come to %d characters, and can be %d at most. Shorten its cells, or split the chart.", area, largestArea)
	}
}

// width counts each column at its longest cell, with a margin.
func (t Table) width() (total int) {
	for i, heading := range t.Columns {
		widest := utf8.RuneCountInString(heading)
		for _, row := range t.Rows {
			widest = max(widest, utf8.RuneCountInString(string(row[i])))
		}
		total += widest + 2
	}
	return total
}

func (t *Table) check(n *content.Node) {
	if t.Caption != "" {
		checkText(n.Field("caption"), t.Caption, longestCell)
	}
	known := true
	if t.Key != "" {
		t.Key, known = content.OneOf(n.Field("key"), "kind of key", t.Key, []Key{ByRange, ByRoll, BySpeed, ByFigure})
	}
	if !has(n, "columns", "rows") || !t.checkCells(n) || !known {
		return
	}
	t.checkDice(n, t.Key != "" && t.checkSpans(n.Field("rows")))
	t.checkHouse(n)
	t.checkThen(n)
	t.checkWarheads(n)
}

// checkCells reports whether every row has a cell under each heading.
func (t Table) checkCells(n *content.Node) bool {
	columns, rows := n.Count("columns", len(t.Columns), 2, mostColumns), n.Count("rows", len(t.Rows), 1, mostRows)
	if !columns || !rows {
		return false
	}
	for i, heading := range t.Columns {
		checkText(n.Field("columns").Item(i), heading, longestHeading)
	}
	if length := len(t.Rows[0]); length != len(t.Columns) && len(t.Rows) > 1 && !slices.ContainsFunc(t.Rows, func(r Row) bool { return len(r) != length }) {
		n.Field("columns").Fault("Every row has %d cells, so `columns` must have as many headings, not %d.", length, len(t.Columns))
		return false
	}
	even, longestFirst := true, longestHeading // a wide table is drawn in slabs, each with the first column
	if len(t.Columns) == 2 {
		longestFirst = longestCell
	}
	for i, row := range t.Rows {
		at := n.Field("rows").Item(i)
		if len(row) != len(t.Columns) {
			at.Fault("This row must have %d cells, one for each column, not %d.", len(t.Columns), len(row))
			even = false
			continue
		}
		checkText(at.Item(0), string(row[0]), longestFirst)
		for j := 1; j < len(row); j++ {
			checkText(at.Item(j), string(row[j]), longestCell)
		}
	}
	return even
}

func (t Table) checkSpans(rows *content.Node) bool {
	first := func(i int) *content.Node { return rows.Item(i).Item(0) }
	for i, row := range t.Rows {
		if err := new(Span).UnmarshalText([]byte(row[0])); err != nil && row[0] != "" {
			first(i).Fault("%s", err)
		}
	}
	return t.Spans() != nil && t.Spans().check(first)
}

func (t Table) checkDice(n *content.Node, spansSound bool) {
	if t.Shifted && t.Key != ByRoll {
		n.Field("shifted").Fault("`shifted` needs `key: roll`.")
	}
	switch totals := t.Dice.Totals(); {
	case t.Key == ByRoll:
		if !has(n, "dice") || !spansSound {
			return
		}
		if whole := t.Spans().Whole(); whole != totals && (!t.Shifted || whole.From != totals.From || whole.To < totals.To) {
			n.Field("rows").Fault("The rows must cover the rolls of %v, which are %v, not %v.", t.Dice, totals, whole)
		}
	case t.Dice.Count == 0:
	case t.Key != ByRange && t.Key != BySpeed:
		n.Field("dice").Fault("`dice` needs a `key` of `roll`, `range` or `speed`.")
	case checkOneDie(n.Field("dice"), t.Dice, "A table whose column is rolled for") && len(t.Columns) != 1+t.Dice.Sides:
		n.Field("columns").Fault("With %v, there must be %d columns: the %s, and one for each face.", t.Dice, 1+t.Dice.Sides, t.Key)
	}
}

// meant is the cells of a column that a reference to them means. It tries case alone first, since -1 and 1 fold alike.
func (t Table) meant(n *content.Node, what string, written Cell, column int) (cells []Cell) {
	for _, row := range t.Rows {
		if !slices.Contains(cells, row[column]) {
			cells = append(cells, row[column])
		}
	}
	differs := func(c Cell) bool { return !strings.EqualFold(string(c), string(written)) }
	if !slices.ContainsFunc(cells, func(c Cell) bool { return !differs(c) }) {
		written, _ = content.OneOf(n, what, written, cells)
	}
	return slices.DeleteFunc(cells, differs)
}

func (t *Table) checkHouse(n *content.Node) {
	if !n.Count("house", len(t.House), 0, mostRows) {
		return
	}
	var marked []Cell
	for i, written := range t.House {
		marked = append(marked, t.meant(n.Field("house").Item(i), "row", written, 0)...)
	}
	t.House = marked
}

func (t *Table) checkThen(n *content.Node) {
	switch {
	case t.Then == nil:
	case t.Key != ByRoll || t.Shifted:
		n.Field("then").Fault("`then` needs `key: roll`, without `shifted`.")
	case n.Count("then", len(t.Then), 1, 8):
		then := map[Cell]ID{}
		for _, written := range slices.Sorted(maps.Keys(t.Then)) {
			at := n.Field("then").Field(string(written))
			for _, result := range t.meant(at, "result in the second column", written, 1) {
				if _, twice := then[result]; twice {
					at.Fault("%s is given twice.", game.Quote(string(written)))
				}
				then[result] = t.Then[written]
			}
		}
		t.Then = then
	}
}

func (t *Table) checkWarheads(n *content.Node) {
	switch {
	case t.Warheads == nil:
	case t.Key != ByRange || t.Dice.Count > 0:
		n.Field("warheads").Fault("`warheads` needs `key: range`, without `dice`.")
	case n.Count("warheads", len(t.Warheads), 1, mostColumns-1):
		warheads := map[string][]string{}
		for _, written := range slices.Sorted(maps.Keys(t.Warheads)) {
			at := n.Field("warheads").Field(written)
			checkNames(n.Field("warheads"), written, t.Warheads[written], 1, 8, longestPartName)
			if heading, known := content.OneOf(at, "column of damage", written, t.Columns[1:]); known && warheads[heading] != nil {
				at.Fault("%s is given twice.", game.Quote(written))
			} else if known {
				warheads[heading] = t.Warheads[written]
				t.checkDamage(n, heading)
			}
		}
		t.Warheads = warheads
	}
}

func (t Table) checkDamage(n *content.Node, heading string) {
	column := slices.Index(t.Columns, heading)
	if slices.Contains(t.Columns[column+1:], heading) {
		n.Field("columns").Fault("Two columns are headed %s. A warhead's column needs a heading of its own.", game.Quote(heading))
		return
	}
	for i, row := range t.Rows {
		if damage, err := strconv.Atoi(plain(string(row[column]))); row[column] != "" && (err != nil || damage < 0 || damage > mostDamage) {
			n.Field("rows").Item(i).Item(column).Fault("A warhead's damage is a whole number from 0 to %d, not %s.", mostDamage, game.Quote(string(row[column])))
		}
	}
}
