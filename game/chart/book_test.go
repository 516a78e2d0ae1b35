package chart

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
)

func TestEveryNameFindsItsOwnChart(t *testing.T) {
	owners := map[string]string{}
	for _, e := range Builtin().entries {
		for _, name := range e.names {
			if owner, taken := owners[name]; taken && !strings.HasSuffix(name, "firingcharts") { // a space tells firing chart S apart
				assert.Equal(t, owner, e.Name, "both are called %s", name)
			}
			owners[name] = e.Name
		}
		found, err := Builtin().find(e.Name)
		require.NoError(t, err)
		assert.Same(t, e, found)
	}
}

func TestEveryChartIsWellFormed(t *testing.T) {
	for _, e := range Builtin().entries {
		assert.Contains(t, []game.Source{game.Printed, game.Base, game.House}, e.Source, e.Name)
		for _, id := range e.chart.See {
			assert.NotNil(t, Builtin().charts.Chart(id), "%s refers to %s", e.Name, id)
		}
		for _, g := range e.whole() {
			for _, row := range g.Rows {
				assert.Len(t, row, len(g.Rows[0]), e.Name)
			}
		}
		if w, ok := e.reader.(weapon); ok {
			assertNoGaps(t, e.Name, w.mode.Ranges)
		}
		for _, table := range e.chart.Tables {
			if table.Key != "" {
				assertNoGaps(t, e.Name, table.Spans())
			}
			if table.Key == tables.ByRoll && !table.Shifted {
				assert.Equal(t, table.Dice.Totals(), table.Spans().Whole(), e.Name)
			}
		}
	}
}

func assertNoGaps(t *testing.T, name string, spans tables.Spans) {
	require.NotEmpty(t, spans, name)
	for i, s := range spans[1:] {
		assert.Equal(t, spans[i].To+1, s.From, name)
	}
}

// The engine has this as a formula.
func TestTheChartsAgreeWithTheBaseRules(t *testing.T) {
	for net := range 36 {
		assert.Equal(t, sfb.Shift(net, 0), Builtin().charts.Table("ew").At(net)[1].Int())
	}
}
