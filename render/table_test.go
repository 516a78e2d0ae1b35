package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/chart"
	"hexfleet/game/dice"
)

func TestNoChartIsCutShortOnAPhone(t *testing.T) {
	for _, e := range chart.Builtin().Search("chart") {
		answer, err := chart.Builtin().Look(chart.Query{Name: e.Name}, &dice.Stream{})
		require.NoError(t, err)
		assert.Equal(t, e.Title, titleFace.fit(e.Title, sheetRoom))
		for _, g := range answer.Table.Grids {
			for _, p := range cutSlabs(g.Rows) {
				for r, row := range p.rows {
					for i, cell := range row {
						assert.Equal(t, cell.Text, strings.Join(p.lines(r, i), " "), e.Name)
						assert.NotContains(t, cell.Text, "?")
					}
				}
			}
		}
	}
}

func numbered(rows, columns int) game.Table {
	g := game.Grid{Across: "Range"}
	for r := range rows {
		g.Rows = append(g.Rows, nil)
		for c := range columns {
			g.Rows[r] = append(g.Rows[r], game.Cell{Text: fmt.Sprint(10*r + c)})
		}
	}
	g.Rows[0][0].Text = "Die"
	return game.Table{Title: "Gun", Subtitle: "house", Grids: []game.Grid{g}, Notes: []string{"A note."}}
}

func TestAChartIsTextWhereItFits(t *testing.T) {
	assert.Equal(t, "**Gun** · house\n```\n    Range\nDie  1  2\n10  11 12\n```\nA note.", TableText(numbered(2, 3), 2000))
	assert.Contains(t, TableText(numbered(2, 20), 2000), "      Die\nRange 10\n1     11\n", "turned to fit")
	assert.Equal(t, "**Gun** · house\nA note.", TableText(numbered(20, 20), 2000), "too wide either way")
	assert.Equal(t, "**Gun** · house\nA note.", TableText(numbered(2, 3), 30), "too long")
}

func TestAltTextReadsOutTheHighlight(t *testing.T) {
	table := numbered(3, 3)
	table.Grids[0].Rows[2][1].Lit = true
	picture, err := Table(table)
	require.NoError(t, err)
	assert.Equal(t, "Gun chart, house. Highlighted: Die 20, Range 1: 21.", picture.Alt)
}
