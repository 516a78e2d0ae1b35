package chart

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"hexfleet/game"
	"hexfleet/game/dice"
	"hexfleet/game/hex"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

// bookWith gives no book if the list of charts has a fault.
func bookWith(list string) (*Book, []content.Fault) {
	var faults []content.Fault
	if root := content.Parse("own.yaml", []byte(list), &faults); root != nil {
		if set := tables.Builtin().With(root.Items()); faults == nil {
			return Of(set), nil
		}
	}
	return nil, faults
}

func TestLookupsOnAServersOwnCharts(t *testing.T) {
	b, faults := bookWith(`
- {id: PHASER 1, name: Phaser-1, source: printed, weapon: {dice: 2D6, modes: [{ranges: [0 - 3, 4+], hit: [9, 4], damage: [7, 2]}]}}
- id: mishaps
  name: Mishaps
  see: [DAC]
  tables: [{key: Roll, dice: D4, columns: [Roll, Hit], then: {WORSE: Critical Hits}, house: [1 - 4], rows: [[1–4, worse]]}]
- {id: missiles, name: Missiles, armoury: [{name: Dart, power: 1, chart: a, damage: {1+: 9}}]}
`)
	require.Empty(t, faults)
	look := func(q Query) Answer {
		answer, err := b.Look(q, &dice.Stream{})
		require.NoError(t, err)
		return answer
	}
	shot := look(Query{Name: "sfb phaser 1", Range: new(3), Roll: new(9)})
	assert.Contains(t, shot.Text, "**Phaser-1** (this server's own) at range 3, rolling 9: a hit, **7 damage**.")
	assert.Equal(t, "Star Fleet Battles · this server's own", shot.Table.Subtitle)

	whole := look(Query{Name: "mishaps"})
	assert.Equal(t, "This server · this server's own", whole.Table.Subtitle)
	assert.Equal(t, "1–4†", whole.Table.Grids[0].Rows[1][0].Text)
	assert.Equal(t, "dac", whole.Next[0].Query.Name)
	assert.Regexp(t, `rolls \d→\d+\.`, look(Query{Name: "mishaps", Internals: 1}).Text)

	dart := look(Query{Name: "dart", Range: new(1), Roll: new(1)})
	assert.Contains(t, dart.Text, "**Dart** (this server's own)")
	assert.Equal(t, "Firing chart A (house), 1 power", dart.Table.Grids[0].Caption)
	assert.Equal(t, game.Base, tables.Builtin().Chart("phaser-1").Source)
}

var token = regexp.MustCompile(`\[[^][]*\]|\{[^{}]*\}|[\w/+*-]+`)

// mutated changes a value, a list or a line.
func mutated(random *rand.Rand, text string) string {
	odd := []string{
		"0", "1", "2", "3", "7", "20", "99", "-1", "1+", "0-9999", "1/0", "1e9", "d6", "3d20", "d100", "[]", "{}", "~", `""`, "true",
		"roll", "range", "speed", "general-hits", "Excess*", "photon",
	}
	if lines := strings.SplitAfter(text, "\n"); random.IntN(5) == 0 {
		at := random.IntN(len(lines))
		lines[at] = strings.Repeat(lines[at], 2*random.IntN(2))
		return strings.Join(lines, "")
	}
	places := token.FindAllStringIndex(text, -1)
	place := places[random.IntN(len(places))]
	if words := regexp.MustCompile(`[\w/+*-]+`).FindAllStringIndex(text, -1); random.IntN(3) > 0 {
		place = words[random.IntN(len(words))]
	}
	return text[:place[0]] + odd[random.IntN(len(odd))] + text[place[1]:]
}

func TestAChartThatPassesAnswersEveryLookup(t *testing.T) {
	random, passed := rand.New(rand.NewPCG(1, 2)), 0
	for _, original := range tables.Originals() {
		text, err := yaml.Dump([]*content.Node{original}, yaml.WithLineWidth(-1))
		require.NoError(t, err)
		for range 4 {
			changed := mutated(random, string(text))
			require.NotPanics(t, func() {
				if b, _ := bookWith(changed); b != nil {
					passed++
					lookUpEverything(t, b)
				}
			}, changed)
		}
	}
	assert.Greater(t, passed, 25)
}

func lookUpEverything(t *testing.T, b *Book) {
	queries := []Query{{}, {Internals: 100}, {Shift: 20}}
	for _, n := range []int{0, 1, 2, 6, 12, 31, 100} {
		queries = append(queries, Query{Range: &n}, Query{Roll: &n}, Query{Roll: &n, Shift: 20}, Query{Speeds: []int{n}}, Query{Speeds: []int{n}, Roll: new(6)},
			Query{Range: &n, Roll: new(6), Shift: 2}, Query{Range: &n, Count: 100, Volley: true}, Query{Range: &n, Modifier: new(8)})
	}
	for _, e := range b.entries {
		if e.chart.Entry == nil && e.chart.ID != "general-hits" && e.chart.ID != "romulan-plasma" { // those two lean on others
			continue
		}
		found, err := b.find(e.Name)
		require.NoError(t, err)
		require.Same(t, e, found)
		require.NotEmpty(t, b.Search(e.Name))
		alone := &Book{b.charts, []*entry{e}} // to spare a search for each query
		_, err = b.Look(Query{Name: e.Name}, &dice.Stream{})
		require.NoError(t, err)
		for _, q := range queries {
			q.Name = e.Name
			if _, err := alone.Look(q, &dice.Stream{}); err != nil {
				require.ErrorAs(t, err, new(game.Refusal))
			}
		}
	}
	for _, rules := range []game.RulesetID{"sublight", "starcruiser", "battlestations"} {
		b.Sight(rules, Post{hex.Hex{Col: 1, Row: 1}, new(hex.A)}, Post{hex.Hex{Col: 3, Row: 1}, new(hex.C)})
	}
}
