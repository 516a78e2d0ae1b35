package sublight

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
)

const (
	mostLaserBands   = 8 // each takes two lines of a menu
	longestLaserShot = 30
	longestDamageRow = 20
	mostChartRows    = 40
	mostChartDamage  = 20
	longestLevel     = 30
)

var oneDie = tables.Dice{Count: 1, Sides: 6}

// chartChecks has every chart that bears on a battle.
var chartChecks = map[tables.ID]func(*tables.Chart){
	"laser": checkLaser, "sublight-dac": checkAllocation, "sublight-repair": checkRepairs, "asteroids": checkDamageTable,
	"seeker-ew": checkDetonation, "small-targets": checkSmallTargets, "weasel-spill": checkDamageTable, "victory": checkVictory,
	"sublight-impulses": checkUnchanged, "sublight-ships": checkUnchanged, "arcs": checkUnchanged, "ew": checkUnchanged,
}

// checkCharts reports whether a battle can play by the charts that a GM has replaced.
func checkCharts(set tables.Set) bool {
	sound := true
	for _, c := range set {
		if check := chartChecks[c.ID]; check != nil && c.Entry != nil {
			check(c)
			// Any fault at all will do, since the files are then refused.
			sound = sound && c.Entry.Faults() == 0
		}
	}
	return sound
}

// checkUnchanged lets a chart that only describes the referee be given back as it was downloaded.
func checkUnchanged(c *tables.Chart) {
	old := tables.Builtin().Chart(c.ID)
	sameRows := slices.EqualFunc(c.Tables, old.Tables, func(a, b tables.Table) bool {
		return reflect.DeepEqual(a.Rows, b.Rows) && slices.Equal(a.Columns, b.Columns)
	})
	if !sameRows || !reflect.DeepEqual(c.Impulses, old.Impulses) || !slices.Equal(c.Arcs, old.Arcs) {
		c.Entry.Field("id").Fault("This chart is built into the Sub-Light referee, and cannot be replaced.")
	}
}

func checkDie(n *content.Node, dice tables.Dice) bool {
	if dice != oneDie {
		n.Field("dice").Fault("Sub-Light rolls one die on this chart, so `dice` must be `d6`.")
	}
	return dice == oneDie
}

func checkLaser(c *tables.Chart) {
	n, w := c.Entry.Field("weapon"), c.Weapon
	if w == nil {
		c.Entry.Needs("weapon")
		return
	}
	checkDie(n, w.Dice)
	if w.Partial || w.IgnoresEW {
		n.Fault("The laser chart cannot have `partial` or `ignores_ew`.")
	}
	if !n.Count("modes", len(w.Modes), 1, 1) {
		return
	}
	n, m := n.Field("modes").Item(0), w.Modes[0]
	if m.Rolls != nil || m.Feedback != nil {
		n.Fault("A laser has `ranges` and a `hit` figure for each, and no `rolls` or `feedback`.")
		return
	}
	if n.Count("ranges", len(m.Ranges), 1, mostLaserBands) {
		checkBrackets(m.Ranges, 0, n.Field("ranges").Item)
		bounded(n.Field("ranges").Item(len(m.Ranges)-1), "A laser's longest range", min(m.Ranges.Whole().To, 999), 1, longestLaserShot)
	}
	n.Count("hit", len(m.Hit), len(m.Ranges), len(m.Ranges))
	for i, hit := range m.Hit {
		bounded(n.Field("hit").Item(i), "A `hit` figure", hit, 1, 6)
	}
	if slices.ContainsFunc(m.Damage, func(points int) bool { return points != 1 }) {
		n.Field("damage").Fault("A laser hit does 1 point (Q3.1), so every `damage` figure must be 1.")
	}
}

func checkBrackets(spans tables.Spans, from int, node func(int) *content.Node) {
	for i, span := range spans {
		if span.From != from {
			node(i).Fault("This bracket must start at %d, so that there is no gap or overlap.", from)
		}
		from = span.To + 1
	}
}

var allocable = slices.Concat([]system{armor, excess, sensor, scanner, damageTrack, anyWeapon, anyHit}, interior)

func checkAllocation(c *tables.Chart) {
	n, a := c.Entry.Field("allocation"), c.Allocation
	if a == nil {
		c.Entry.Needs("allocation")
		return
	}
	if checkDie(n, a.Dice) {
		n.Count("rows", len(a.Rows), 6, 6)
	}
	for i, row := range a.Rows {
		line := n.Field("rows").Item(i)
		bounded(line, "The number of entries in a row", len(row), 2, longestDamageRow)
		for j, e := range row {
			if s, known := among(allocable)(line.Item(j), "Sub-Light system", system(e.System)); known && j == 0 && s != armor {
				line.Fault("Armor takes hits before any die is rolled, so each row must start with `Armor`.")
			}
			if e.Once {
				line.Item(j).Fault("Sub-Light has no entries that take one hit a volley. Leave out the star.")
			}
		}
	}
}

// A grid is a table that has the shape of its original, and so can be read cell by cell.
type grid struct {
	tables.Table
	node *content.Node
}

func (g grid) cell(row, column int) *content.Node { return g.node.Field("rows").Item(row).Item(column) }

// grids is a chart's tables, or nothing if they are not laid out as the built-in ones are.
func grids(c *tables.Chart) (all []grid) {
	old := tables.Builtin().Chart(c.ID).Tables
	if !c.Entry.Count("tables", len(c.Tables), len(old), len(old)) {
		return nil
	}
	for i, t := range c.Tables {
		n, width := c.Entry.Field("tables").Item(i), len(old[i].Columns)
		if old[i].Dice == oneDie {
			checkDie(n, t.Dice)
		}
		if len(t.Then) > 0 {
			n.Field("then").Fault("Sub-Light rolls on no second chart. Leave out `then`.")
		}
		if !n.Count("columns", len(t.Columns), width, width) || !n.Count("rows", len(t.Rows), 1, mostChartRows) {
			return nil
		}
		if at := slices.IndexFunc(t.Rows, func(r tables.Row) bool { return len(r) != width }); at >= 0 {
			n.Field("rows").Item(at).Fault("This row must have %d entries, one for each column.", width)
			return nil
		}
		all = append(all, grid{t, n})
	}
	return all
}

// figures checks every column but the first.
func (g grid) figures(least, most int) {
	for i, row := range g.Rows {
		for j, cell := range row[1:] {
			if n, err := strconv.Atoi(string(cell)); err != nil || n < least || n > most {
				g.cell(i, j+1).Fault("This must be a whole number from %d to %d, not %s.", least, most, game.Quote(string(cell)))
			}
		}
	}
}

func (g grid) brackets(from int) tables.Spans {
	spans := g.Spans()
	if spans == nil {
		g.node.Field("rows").Fault("Each row must start with a bracket, such as `3`, `6-8` or `25+`.")
	}
	checkBrackets(spans, from, func(i int) *content.Node { return g.cell(i, 0) })
	return spans
}

// headedAs checks rows that the referee finds by their place.
func (g grid) headedAs(old tables.Table) {
	if !g.node.Count("rows", len(g.Rows), len(old.Rows), len(old.Rows)) {
		return
	}
	for i, row := range old.Rows {
		if game.Fold(g.Rows[i][0]) != game.Fold(row[0]) {
			g.cell(i, 0).Fault("This row must be for `%s`: keep the rows in their order.", row[0])
		}
	}
}

func checkRepairs(c *tables.Chart) {
	for _, g := range grids(c) {
		g.figures(1, 200)
		missing, spelt := slices.Clone(repairQueue), true
		for i, row := range g.Rows {
			s, known := among(repairQueue)(g.cell(i, 0), "repair", system(row[0]))
			if known && !slices.Contains(missing, s) {
				g.cell(i, 0).Fault("%s is given twice.", game.Quote(string(row[0])))
			}
			missing, spelt = slices.DeleteFunc(missing, func(other system) bool { return other == s }), spelt && known
		}
		for _, s := range missing {
			if spelt {
				g.node.Field("rows").Fault("This needs a row for `%s`.", s.label())
			}
		}
	}
}

func checkDamageTable(c *tables.Chart) {
	for _, g := range grids(c) {
		g.brackets(0)
		g.figures(0, mostChartDamage)
	}
}

var share = regexp.MustCompile(`^(0|1|[1-9][0-9]?/[1-9][0-9]?)$`)

func checkDetonation(c *tables.Chart) {
	for _, g := range grids(c) {
		g.brackets(1)
		for i, row := range g.Rows {
			if !share.MatchString(string(row[1])) || row[1].Of(100) > 100 {
				g.cell(i, 1).Fault("A share of a warhead is 0, 1 or a fraction between them, such as `1/2`.")
			}
		}
	}
}

func checkSmallTargets(c *tables.Chart) {
	for _, g := range grids(c) {
		old := tables.Builtin().Table(c.ID)
		g.headedAs(old)
		g.figures(0, 99)
		if !slices.EqualFunc(g.Columns[1:], old.Columns[1:], func(a, b string) bool { return game.Fold(a) == game.Fold(b) }) {
			g.node.Field("columns").Fault("Only the ranges can change, so the columns must end `%s`.", strings.Join(old.Columns[1:], ", "))
		}
	}
}

func checkVictory(c *tables.Chart) {
	all := grids(c)
	if all == nil {
		return
	}
	levels, scores := all[0], all[1]
	for i, span := range levels.brackets(0) {
		name := string(levels.Rows[i][1])
		if game.Fold(name) == "" || utf8.RuneCountInString(name) > longestLevel {
			levels.cell(i, 1).Fault("A level's name has from 1 to %d letters.", longestLevel)
		} else if sfb.Wins(name) && span.From <= 100 {
			levels.cell(i, 0).Fault("A victory must start above 100 per cent, or both sides could win.")
		}
	}
	scores.headedAs(tables.Builtin().Chart(c.ID).Tables[1])
	scores.figures(0, 1000)
}
