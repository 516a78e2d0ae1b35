package tables

import (
	"slices"

	"hexfleet/game"
)

// A Weapon is a direct-fire chart. Low rolls are good.
type Weapon struct {
	Dice      Dice
	Modes     []Mode // the first is the standard load
	Partial   bool   // the other ranges are unknown, rather than out of reach
	IgnoresEW bool   `yaml:"ignores_ew"`
}

// A Mode is one way of firing. It has either Rolls, or Hit and (unless a hit is all that matters) Damage.
type Mode struct {
	Name     string
	Aliases  []string
	Aside    bool // shown only when it is asked for
	Ranges   Spans
	Rolls    [][]int // damage, by die and then by range
	Hit      []int   // the highest roll that hits, by range
	Damage   []int
	Feedback Bands // what each hit does to the firer
}

// A Shot is where a roll lands on a chart.
type Shot struct {
	Column int // -1 if it is off the chart
	Roll   int // once shifted
	Hit    bool
	Damage int
}

// Shoot reads the chart. A shift is added to the roll; on a chart of Rolls, each step past the last row
// moves one column outward instead.
func (m Mode) Shoot(distance, roll, shift int) Shot {
	s := Shot{Column: m.Ranges.Find(distance), Roll: roll + shift}
	if past := s.Roll - len(m.Rolls); m.Rolls != nil && s.Column >= 0 && past > 0 {
		s.Column, s.Roll = s.Column+past, len(m.Rolls)
	}
	switch {
	case s.Column < 0 || s.Column >= len(m.Ranges):
		s.Column = -1
	case m.Rolls != nil:
		s.Damage = m.Rolls[s.Roll-1][s.Column]
		s.Hit = s.Damage > 0
	case s.Roll <= m.Hit[s.Column]:
		if s.Hit = true; m.Damage != nil {
			s.Damage = m.Damage[s.Column]
		}
	}
	return s
}

// ShootWorse is Shoot for the Far Side's phasers, whose columns shift whichever way does less (DW-4.25).
func (m Mode) ShootWorse(distance, roll, shift int) Shot {
	outward, past := m.Shoot(distance, roll, shift), roll+shift-len(m.Rolls)
	if m.Rolls == nil || past <= 0 || outward.Column < 0 {
		return outward
	}
	inward := Shot{Column: -1, Roll: outward.Roll}
	if column := m.Ranges.Find(distance) - past; column >= 0 {
		inward = m.Shoot(m.Ranges[column].From, outward.Roll, 0)
	}
	if inward.Damage <= outward.Damage {
		return inward
	}
	return outward
}

// A FiringChart is the highest d10 that hits, from range 1 outward. Many weapons share one.
type FiringChart struct {
	Name   string
	Source game.Source // if not that of the whole chart
	Hit    []int
}

// Mode is the chart with the damage, if any, that a hit does at each range. Ranges that are alike share a column.
func (f FiringChart) Mode(damage func(distance int) int) (m Mode) {
	for i, hit := range f.Hit {
		distance, last := i+1, len(m.Ranges)-1
		if last >= 0 && m.Hit[last] == hit && (damage == nil || m.Damage[last] == damage(distance)) {
			m.Ranges[last].To = distance
			continue
		}
		if m.Ranges, m.Hit = append(m.Ranges, Span{distance, distance}), append(m.Hit, hit); damage != nil {
			m.Damage = append(m.Damage, damage(distance))
		}
	}
	return m
}

const firingCharts ID = "firing-charts"

// FiringChart finds a firing chart by its letter.
func (s Set) FiringChart(letter string) FiringChart {
	all := s.Chart(firingCharts).Firing
	return all[slices.IndexFunc(all, func(f FiringChart) bool { return f.Name == letter })]
}

// An Armament is a weapon that hits by a FiringChart. A beam has no Damage: it does what it is given, plus its Bonus.
type Armament struct {
	Name   string
	Power  int // a beam's most, or a missile's cost
	Chart  string
	Damage Bands
	Bonus  Bands
}

// DamageAt is what a hit does at full power.
func (a Armament) DamageAt(distance int) int {
	if a.Damage == nil {
		return a.Power + a.Bonus.At(distance)
	}
	return a.Damage.At(distance)
}

// Bands are figures by range.
type Bands map[Span]int

// At is the figure for a range, or 0.
func (b Bands) At(distance int) int {
	for span, figure := range b {
		if span.Has(distance) {
			return figure
		}
	}
	return 0
}
