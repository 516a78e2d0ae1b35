package render

import (
	"fmt"

	"hexfleet/game"
	"hexfleet/game/hex"
)

func at(col, row int) hex.Hex { return hex.Hex{Col: col, Row: row} }

func shields(left ...int) (gauges []game.Gauge) {
	for _, n := range left {
		gauges = append(gauges, game.Gauge{Left: n, Full: 12})
	}
	return gauges
}

// trail is the hexes that lead straight up to h.
func trail(h hex.Hex, facing hex.Direction, length int) []hex.Hex {
	hexes := make([]hex.Hex, length)
	for i := range hexes {
		h = h.Step(facing.Turn(3))
		hexes[length-1-i] = h
	}
	return hexes
}

func ship(id game.UnitID, side game.Side, s game.Silhouette, h hex.Hex, facing hex.Direction) game.Counter {
	return game.Counter{
		ID: id, Side: side, Silhouette: s, Hex: h, Facing: facing, Trail: trail(h, facing, 4),
		Shields: shields(12, 7, 0, 12, 3, 10), Hull: game.Gauge{Left: 22, Full: 30},
		Arcs: []game.Arc{{From: -60, To: 60, Weapons: 6}, {From: 60, To: 120, Weapons: 3}, {From: 120, To: 240, Weapons: 1}, {From: 240, To: 300, Weapons: 3}},
	}
}

func salvo(first, last int, side game.Side, h hex.Hex, facing hex.Direction) (missiles []game.Counter) {
	for n := first; n <= last; n++ {
		id := game.UnitID(fmt.Sprint("M", n))
		missiles = append(missiles, game.Counter{ID: id, Side: side, Silhouette: game.Missile, Hex: h, Facing: facing, Trail: trail(h, facing, 2)})
	}
	return missiles
}

func board(counters ...game.Counter) game.Board {
	return game.Board{
		Clock: game.Clock{Turn: 3, Phase: "impulse 4"}, Cols: 42, Rows: 30,
		Sides: []string{"Federation", "Klingon"}, Counters: counters,
	}
}

func opening(apart int) game.Board {
	return board(ship("CA", 0, game.Federation, at(10, 18), hex.B), ship("D6", 1, game.Klingon, at(10+apart, 13), hex.E))
}

func duel() game.Board {
	b := board(ship("CA", 0, game.Federation, at(18, 15), hex.B), ship("D6", 1, game.Klingon, at(23, 14), hex.F),
		game.Counter{ID: "S1", Silhouette: game.Shuttle, Hex: at(17, 14), Facing: hex.A, Hull: game.Gauge{Left: 4, Full: 6}})
	b.Counters = append(b.Counters, salvo(1, 4, 1, at(18, 15), hex.F)...)
	b.Counters = append(b.Counters, salvo(5, 12, 1, at(21, 16), hex.E)...)
	b.Counters = append(b.Counters, salvo(13, 13, 0, at(22, 12), hex.C)...)
	b.Shots = []game.Shot{{From: at(18, 15), To: at(23, 14), Hit: true}, {From: at(23, 14), To: at(18, 15)}}
	b.Blasts = []hex.Hex{at(20, 17)}
	b.Terrain = []game.Terrain{{Kind: game.Planet, Hex: at(24, 17)}, {Kind: game.Asteroids, Hex: at(16, 12)}, {Kind: game.Asteroids, Hex: at(17, 12)}}
	b.Courses = []game.Course{{Unit: "CA", Waypoints: []game.Waypoint{
		{Hex: at(19, 15), Facing: hex.B, Label: "1", Plotted: true},
		{Hex: at(19, 14), Facing: hex.A, Label: "2", Plotted: true},
		{Hex: at(19, 13), Facing: hex.A, Label: "3", Plotted: true},
		{Hex: at(19, 13), Facing: hex.B, Label: "4", Plotted: true},
		{Hex: at(20, 12), Facing: hex.B, Label: "6"},
	}}}
	return b
}

func squadron() game.Board {
	b := board(
		ship("CA", 0, game.Federation, at(14, 15), hex.B), ship("CA-2", 0, game.Federation, at(14, 15), hex.C),
		ship("DD", 0, game.Federation, at(13, 17), hex.B), ship("CL", 0, game.Federation, at(15, 15), hex.B),
		ship("D6", 1, game.Klingon, at(19, 13), hex.E), ship("D6-2", 1, game.Klingon, at(20, 14), hex.E),
		ship("D7", 1, game.Klingon, at(20, 14), hex.F), ship("F5", 1, game.Klingon, at(20, 14), hex.E),
		ship("F5-2", 1, game.Klingon, at(23, 17), hex.F))
	for i, h := range []hex.Hex{at(14, 15), at(16, 15), at(17, 14), at(17, 15), at(19, 13), at(18, 17)} {
		b.Counters = append(b.Counters, salvo(5*i+1, 5*i+5, game.Side(1-i/4), h, hex.E.Turn(i/4*3))...)
	}
	b.Shots = []game.Shot{{From: at(15, 15), To: at(19, 13), Hit: true}, {From: at(23, 17), To: at(13, 17)}}
	b.Blasts = []hex.Hex{at(13, 17)}
	return b
}

func cruiser() game.Display {
	boxes := func(n, destroyed int, labels ...string) []game.Box {
		out := make([]game.Box, n)
		for i := range out {
			if len(labels) > 0 {
				out[i].Label = labels[i%len(labels)]
			}
			if i < destroyed {
				out[i].State = game.Destroyed
			}
		}
		return out
	}
	lasers, engines := boxes(6, 2, "FA+L", "FA+R", "RS+LR"), boxes(30, 7)
	lasers[2].State, engines[7].State = game.Spent, game.Half
	return game.Display{
		Title: "CA Resolute", Subtitle: "Federation heavy cruiser, 125 points", Silhouette: game.Federation,
		Shields: shields(12, 7, 0, 12, 3, 10),
		Groups: []game.Group{
			{Name: "Engines", Role: game.Power, Boxes: engines},
			{Name: "Lasers", Role: game.Weapons, Boxes: lasers},
			{Name: "Racks", Role: game.Weapons, Boxes: []game.Box{{Label: "4"}, {Label: "2", State: game.Half}}},
			{Name: "Batteries", Role: game.Power, Boxes: []game.Box{{}, {State: game.Spent}, {State: game.Spent}}},
			{Name: "Hull", Role: game.Structure, Boxes: boxes(12, 5)},
			{Name: "Armour", Role: game.Structure, Boxes: boxes(4, 4)},
			{Name: "Bridge", Role: game.Systems, Boxes: boxes(2, 0)},
			{Name: "Shuttles", Role: game.Systems, Boxes: boxes(2, 0, "suicide", "admin")},
			{Name: "Tractor", Role: game.Systems, Boxes: boxes(1, 0)},
			{Name: "Sensors", Role: game.Tracks, Boxes: boxes(6, 1, "6", "6", "5", "3", "1", "0")},
		},
		Facts: []game.Fact{{Name: "Speed", Value: "5"}, {Name: "Turn mode", Value: "2"}, {Name: "Position", Value: "1815 facing B"}, {Name: "Reloads", Value: "8"}},
	}
}

// crowd is 30 ships and 120 missiles of four sides, in a square so many hexes wide.
func crowd(width int) game.Board {
	b, luck := board(), scatter(1)
	b.Sides = []string{"Blue", "Red", "Gold", "Violet"}
	somewhere := func() hex.Hex {
		return at(2+int(luck.next()*float64(width)), 2+int(luck.next()*float64(width)*0.7))
	}
	for i := range 30 {
		id := game.UnitID(fmt.Sprint("D6-", i))
		b.Counters = append(b.Counters, ship(id, game.Side(i%4), game.Klingon, somewhere(), hex.A.Turn(i)))
		b.Counters = append(b.Counters, salvo(4*i+1, 4*i+4, game.Side(i%4), somewhere(), hex.A.Turn(i))...)
	}
	return b
}
