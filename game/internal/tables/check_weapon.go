package tables

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

const (
	mostModes         = 8
	mostRanges        = 24
	mostWeaponFigures = 600
)

func (w Weapon) check(n *content.Node) {
	if !has(n, "dice", "modes") || !n.Count("modes", len(w.Modes), 1, mostModes) {
		return
	}
	before, figures := n.Faults(), 0
	for i, m := range w.Modes {
		at := n.Field("modes").Item(i)
		if i == 0 && (m.Name != "" || m.Aliases != nil || m.Aside) {
			at.Fault("The first mode is the standard load, so it takes no `name`, `aliases` or `aside`.")
		} else if i > 0 {
			checkPartNames(at, m.Name, m.Aliases)
		}
		m.check(at, n.Field("dice"), w.Dice)
		figures += len(m.Ranges) * max(2, len(m.Rolls))
	}
	if n.Faults() == before && figures > mostWeaponFigures {
		n.Field("modes").Fault("This is too large to draw: its modes have %d figures, and can have %d at most.", figures, mostWeaponFigures)
	}
}

func checkPartNames(n *content.Node, name string, aliases []string) {
	if has(n, "name") {
		checkName(n.Field("name"), name, longestPartName)
	}
	checkNames(n, "aliases", aliases, 0, mostPartAliases, longestPartName)
}

func (m Mode) check(n, diceNode *content.Node, d Dice) {
	m.Feedback.check(n, "feedback")
	if !has(n, "ranges") || !n.Count("ranges", len(m.Ranges), 1, mostRanges) {
		return
	}
	m.Ranges.check(n.Field("ranges").Item)
	byRange := func(list *content.Node, figures []int, least, most int) {
		if len(figures) != len(m.Ranges) {
			list.Fault("This must have %d figures, one for each of the `ranges`, not %d.", len(m.Ranges), len(figures))
		}
		checkFigures(list, figures, least, most)
	}
	switch {
	case (m.Rolls == nil) == (m.Hit == nil), m.Rolls != nil && m.Damage != nil:
		n.Fault("A mode has either `rolls`, or `hit` with its `damage`.")
	case m.Hit != nil:
		if byRange(n.Field("hit"), m.Hit, d.Totals().From, d.Totals().To); m.Damage != nil {
			byRange(n.Field("damage"), m.Damage, 0, mostDamage)
		}
	case checkOneDie(diceNode, d, "A weapon with `rolls`") && n.Count("rolls", len(m.Rolls), d.Sides, d.Sides):
		for i, damage := range m.Rolls {
			byRange(n.Field("rolls").Item(i), damage, 0, mostDamage)
		}
	}
}

func checkFiring(chart *content.Node, all []FiringChart) {
	if !chart.Count("firing", len(all), 1, 26) {
		return
	}
	for i := range all {
		f, n := &all[i], chart.Field("firing").Item(i)
		if !has(n, "name", "hit") {
			continue
		}
		if f.Name = strings.ToUpper(f.Name); len(f.Name) != 1 || f.Name < "A" || f.Name > "Z" {
			n.Field("name").Fault("A firing chart's name is one letter, from A to Z.")
		} else if slices.ContainsFunc(all[:i], func(other FiringChart) bool { return other.Name == f.Name }) {
			n.Field("name").Fault("There is already a firing chart %s. Each needs a letter of its own.", f.Name)
		}
		if f.Source != "" {
			f.Source, _ = content.OneOf(n.Field("source"), "source", f.Source, []game.Source{game.Printed, game.Base, game.House, game.Custom})
		}
		if f.Source != game.House { // we cannot vouch that a GM's figures are as printed
			f.Source = ""
		}
		if n.Count("hit", len(f.Hit), 1, 40) {
			checkFigures(n.Field("hit"), f.Hit, 1, 10)
		}
	}
}

func checkArmoury(chart *content.Node, all []Armament) {
	if !chart.Count("armoury", len(all), 1, 80) {
		return
	}
	missiles := 0
	for _, a := range all {
		missiles += min(1, len(a.Damage))
	}
	for i, a := range all {
		n := chart.Field("armoury").Item(i)
		if has(n, "name", "power", "chart") {
			checkName(n.Field("name"), a.Name, longestPartName)
			n.Within("power", a.Power, 1, 99)
		}
		if (a.Damage != nil) != (2*missiles > len(all)) || a.Damage != nil && a.Bonus != nil {
			n.Fault("A chart lists either missiles, which all have `damage` and no `bonus`, or beams, which have no `damage`.")
		}
		checkByRange(n, "damage", a.Damage)
		checkByRange(n, "bonus", a.Bonus)
	}
}

// checkByRange allows an open band only for every range, since an armoury shows its figure with no range beside it.
func checkByRange(n *content.Node, key string, b Bands) {
	before := n.Faults()
	if b.check(n, key); n.Faults() > before {
		return
	}
	for span := range b {
		if span.Endless() && (len(b) > 1 || span.From > 1) {
			n.Field(key).Fault("Only `1+`, by itself, can be open here. Give `%v` an end.", span)
		}
	}
}

func (g Gunnery) check(n *content.Node) {
	if !has(n, "dice", "need", "ranges") {
		return
	}
	if checkOneDie(n.Field("dice"), g.Dice, "The roll to hit") {
		n.Within("need", g.Need, 1, g.Dice.Sides)
	}
	if n.Count("ranges", len(g.Ranges), 1, 6) {
		checkFigures(n.Field("ranges"), g.Ranges, -20, 20)
	}
	n.Within("double", g.Double, 0, 20)
}

func (a Allocation) check(n *content.Node) {
	const mostRolls, mostEntries = 20, 20
	if !has(n, "dice", "rows") {
		return
	}
	switch rolls := a.Dice.Totals().To - a.Dice.Count + 1; {
	case rolls > mostRolls:
		n.Field("dice").Fault("The dice can have %d different totals at most, and %v has %d.", mostRolls, a.Dice, rolls)
		return
	case len(a.Rows) != rolls:
		n.Field("rows").Fault("There must be %d rows, one for each roll of %v, not %d.", rolls, a.Dice, len(a.Rows))
	}
	usual, before := usualLength(a.Rows), n.Faults()
	for i, row := range a.Rows {
		switch at := n.Field("rows").Item(i); {
		case len(row) < 1 || len(row) > mostEntries:
			at.Fault("A row must have from 1 to %d entries, not %d.", mostEntries, len(row))
		case len(row) != usual:
			at.Fault("This row must have %d entries, as the others do, not %d.", usual, len(row))
		case row[len(row)-1].Once:
			at.Item(len(row) - 1).Fault("A row's last entry takes all the hits that are left, so it cannot have a star.")
		}
	}
	if n.Faults() == before {
		checkArea(n.Field("rows"), a.area())
	}
}

// area counts each column at its longest entry, with a margin.
func (a Allocation) area() (total int) {
	for i := range a.Rows[0] {
		widest := 0
		for _, row := range a.Rows {
			widest = max(widest, utf8.RuneCountInString(row[i].System))
		}
		total += (widest + 2) * len(a.Rows)
	}
	return total
}

// usualLength is the commonest, so that one short row is faulted rather than all the others.
func usualLength(rows [][]Entry) (usual int) {
	times := map[int]int{}
	for _, row := range rows {
		if times[len(row)]++; times[len(row)] > times[usual] {
			usual = len(row)
		}
	}
	return usual
}
