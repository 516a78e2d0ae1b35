package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
)

// charts is a battle's own copy of the charts that it plays by. Its shape is part of the save format.
type charts struct {
	Laser struct {
		Provenance provenance
		Bands      []laserBand
	}
	Damage struct {
		Provenance provenance
		Rows       [6][]system
	}
	Repair struct {
		Provenance provenance
		Costs      map[system]int
	}
	Asteroids struct {
		Provenance provenance
		Speeds     []asteroidRow
	}
	Base sfb.Charts `json:",omitempty"`
}

type provenance struct {
	Rule   string
	Source game.Source
}

// A laserBand says that out to its range, a die at or under its figure hits.
type laserBand struct{ Range, Hit int }

// An asteroidRow is the damage, by die roll, for entering a hex at up to its speed.
type asteroidRow struct {
	Speed  int
	Damage [6]int
}

// copyCharts takes the built-in charts, or those that checkCharts has passed.
func copyCharts(set tables.Set) (c charts) {
	take := func(id tables.ID, into *provenance) *tables.Chart {
		chart := set.Chart(id)
		*into = provenance{chart.Rule, chart.Source}
		return chart
	}
	c.Base = sfb.Replaced(set)

	lasers := take("laser", &c.Laser.Provenance).Weapon.Modes[0]
	for i, span := range lasers.Ranges {
		c.Laser.Bands = append(c.Laser.Bands, laserBand{span.To, lasers.Hit[i]})
	}
	for i, row := range take("sublight-dac", &c.Damage.Provenance).Allocation.Rows {
		for _, entry := range row {
			s, _ := systemNamed(entry.System, allocable)
			c.Damage.Rows[i] = append(c.Damage.Rows[i], s)
		}
	}
	c.Repair.Costs = map[system]int{}
	for _, row := range take("sublight-repair", &c.Repair.Provenance).Tables[0].Rows {
		s, _ := systemNamed(string(row[0]), repairQueue)
		c.Repair.Costs[s] = row[1].Int()
	}
	asteroids := take("asteroids", &c.Asteroids.Provenance).Tables[0]
	for i, span := range asteroids.Spans() {
		row := asteroidRow{Speed: span.To}
		for die, cell := range asteroids.Rows[i][1:] {
			row.Damage[die] = cell.Int()
		}
		c.Asteroids.Speeds = append(c.Asteroids.Speeds, row)
	}
	return c
}

func systemNamed(name string, choices []system) (system, bool) {
	at := slices.IndexFunc(choices, func(s system) bool { return game.Fold(name) == game.Fold(s) || game.Fold(name) == game.Fold(s.label()) })
	if at < 0 {
		return "", false
	}
	return choices[at], true
}
