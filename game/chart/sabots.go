package chart

import (
	"fmt"
	"strings"

	"hexfleet/game"
	"hexfleet/game/dice"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
	"hexfleet/game/internal/words"
)

// A spread reads where one SABOT hit falls, by its range and its volley number (DW-1.52 to DW-1.55).
type spread struct {
	shares tables.Table
	load   *tables.Chart
}

func (b *Book) enterSpreads(c *tables.Chart) {
	standard, overload := string(c.ID), string(c.ID)+" overload"
	played := func(id tables.ID) *tables.Chart {
		own := b.charts.Chart(id)
		if body := own.Playable(); body != nil {
			body.Source = own.Source
			return body
		}
		return tables.Builtin().Chart(id)
	}
	names := append(namesOf(c), "sabot spread")
	b.list(Entry{Name: standard, Title: c.Name, Source: c.Source}, c, spread{c.Tables[0], played("sabot")}, names)
	var joined []string
	for _, name := range names {
		joined = append(joined, name+"overload", name+"overloaded", "overload"+name, "overloaded"+name)
	}
	b.list(Entry{Name: overload, Title: c.Name + ", overload", Source: c.Source, Part: true}, c, spread{c.Tables[0], played("sabot-overload")}, joined)
}

func (spread) takes() []field { return []field{rangeField, countField} }

func (s spread) whole() []game.Grid { return []game.Grid{tableGrid(s.shares)} }

// read takes the count for the volley number, and shows every volley if there is none.
func (s spread) read(q Query, _ *dice.Stream) (reading, error) {
	if q.Range == nil {
		return reading{}, game.Refuse("Add `range:` as well: it gives the damage to spread. `count:` is the volley number.")
	}
	m := s.load.Weapon.Modes[0]
	column := m.Ranges.Find(*q.Range)
	if column < 0 {
		return reading{text: fmt.Sprintf("at range %d: **0 damage**. That is out of range: it fires at ranges %v.", *q.Range, m.Ranges.Whole()), damage: new(0)}, nil
	}
	damage, volleys := m.Damage[column], s.shares.Spans()
	g := game.Grid{Caption: fmt.Sprintf("%d damage at range %d", damage, *q.Range), Rows: [][]game.Cell{texts("Volley", "Marked", "Each other", "Spare")}}
	text := []string{fmt.Sprintf("at range %d: a hit does **%d damage**%s.", *q.Range, damage, sourceMark(s.load.Source))}
	asked := volleys.Find(max(volleys.Whole().From, min(q.Count, volleys.Whole().To)))
	for i, volley := range volleys {
		marked, each, spare := sfb.SabotSpread(damage, s.shares.Rows[i][1])
		g.Rows = append(g.Rows, row(volley.String(), []int{marked, each, spare}))
		if q.Count > 0 && i == asked {
			light(g.Rows[i+1][1:])
			text = append(text, spreadWords(fmt.Sprint(q.Count), marked, each, spare))
		} else if q.Count == 0 && i < mostVolleysTold {
			text = append(text, spreadWords(volley.String(), marked, each, spare))
		}
	}
	return reading{text: strings.Join(text, ""), grids: []game.Grid{g}, damage: &damage}, nil
}

// mostVolleysTold keeps a server's own long chart within one message.
const mostVolleysTold = 8

func spreadWords(volley string, marked, each, spare int) string {
	var parts words.Phrases
	parts.Add(true, "**%d** on the marked shield", marked)
	parts.Add(each > 0, "**%d** on each of the other five", each)
	parts.Add(spare > 0, "**1**%s on %d of %s that the target chooses", map[bool]string{true: " more"}[each > 0], spare, map[bool]string{true: "them", false: "the other five"}[each > 0])
	return fmt.Sprintf("\nVolley %s: %s.", volley, words.List(parts))
}
