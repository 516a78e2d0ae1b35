package render

import (
	"fmt"

	"hexfleet/game"
	"hexfleet/game/campaign"
)

// Theatre draws a campaign's whole map. The fleet in focus, if the map has it, stands out with its course.
func Theatre(m campaign.Map, focus campaign.FleetID) (Picture, error) {
	b := game.Board{Clock: m.Clock, Cols: m.Cols, Rows: m.Rows, Sides: m.Sides, Blasts: m.Clashes}
	for _, s := range m.Systems {
		b.Terrain = append(b.Terrain, game.Terrain{Kind: game.Star, Hex: s.Hex})
	}
	for _, f := range m.Fleets {
		b.Counters = append(b.Counters, game.Counter{ID: game.UnitID(f.ID), Side: f.Side, Hex: f.Hex, Silhouette: game.Warship})
	}
	picture, err := Map(b, MapOptions{Whole: true, Focus: game.UnitID(focus)})
	picture.Alt = shorten(fmt.Sprintf("Campaign map: %s. %s.", m.Title, clockText(m.Clock)), longestAlt)
	return picture, err
}
