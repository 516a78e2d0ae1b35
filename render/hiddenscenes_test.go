package render

import (
	"fmt"
	"slices"
	"strconv"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// These scenes are of a game with hidden movement: bogeys, sensors, long moves and no shields.

func vessel(id game.UnitID, side game.Side, s game.Silhouette, h hex.Hex, facing hex.Direction) game.Counter {
	c := game.Counter{ID: id, Side: side, Silhouette: s, Hex: h, Facing: facing}
	if !undetected(s) && !small(c) {
		c.Hull = game.Gauge{Left: 40, Full: 48}
	}
	return c
}

func lit(c game.Counter) game.Counter {
	c.Lit = true
	return c
}

func hiddenBoard(counters ...game.Counter) game.Board {
	b := board(counters...)
	b.Clock.Phase, b.Sides = "intruder movement", []string{"Intruder", "Native"}
	return b
}

func starAt(h hex.Hex) []game.Terrain {
	terrain := []game.Terrain{{Kind: game.Star, Hex: h}}
	for d := range hex.Direction(6) {
		terrain = append(terrain, game.Terrain{Kind: game.NearStar, Hex: h.Step(d)})
	}
	return terrain
}

// plot follows moves such as "ffrf": forward, left and right. Each is labelled with the points spent so far.
func plot(c game.Counter, moves string) game.Course {
	course := game.Course{Unit: c.ID}
	for i, move := range moves {
		switch move {
		case 'l':
			c.Facing = c.Facing.Turn(-1)
		case 'r':
			c.Facing = c.Facing.Turn(1)
		default:
			c.Hex = c.Hex.Step(c.Facing)
		}
		course.Waypoints = append(course.Waypoints, game.Waypoint{Hex: c.Hex, Facing: c.Facing, Label: strconv.Itoa(i + 1), Plotted: true})
	}
	return course
}

// contacts is each silhouette of such a game, dark and then lit.
func contacts() game.Board {
	b := hiddenBoard()
	for i, s := range []game.Silhouette{game.Warship, game.Kafer, game.Freighter, game.Bogey, game.Drone, game.Blip} {
		b.Counters = append(b.Counters,
			vessel(game.UnitID(fmt.Sprint("I", i+1)), 0, s, at(10+2*i, 10), hex.A),
			lit(vessel(game.UnitID(fmt.Sprint("N", i+1)), 1, s, at(10+2*i, 13), hex.A.Turn(i))))
	}
	return b
}

// approach is an opening, with the forces 24 hexes apart.
func approach() game.Board {
	flag := lit(vessel("I1", 0, game.Warship, at(9, 16), hex.B))
	flag.Sensors = []game.Reach{{Name: "passive", Hexes: 10}, {Name: "active", Hexes: 16}, {Name: "deep scan", Hexes: 5}}
	b := hiddenBoard(flag, vessel("I2", 0, game.Warship, at(8, 18), hex.B), vessel("I3", 0, game.Freighter, at(6, 17), hex.B),
		lit(vessel("I12", 0, game.Drone, at(12, 19), hex.C)),
		vessel("N1", 1, game.Bogey, at(33, 12), hex.E), vessel("N2", 1, game.Bogey, at(33, 12), hex.F),
		lit(vessel("N3", 1, game.Bogey, at(34, 16), hex.F)), vessel("N4", 1, game.Blip, at(29, 14), hex.E))
	b.Terrain = append(starAt(at(22, 20)), game.Terrain{Kind: game.Planet, Hex: at(30, 8)})
	b.Courses = []game.Course{plot(flag, "fffflfffr")}
	return b
}

// strike has a ship ending its move in an enemy's hex, among five missiles and debris.
func strike() game.Board {
	target := at(22, 14)
	flag, escort := vessel("I1", 0, game.Warship, at(16, 15), hex.B), vessel("I2", 0, game.Warship, at(19, 17), hex.C)
	enemy := lit(vessel("N1", 1, game.Kafer, target, hex.E))
	flag.Trail, enemy.Trail = trail(flag.Hex, hex.B, 10), trail(target, hex.E, 10)
	escort.Sensors = []game.Reach{{Name: "passive", Hexes: 0}, {Name: "active", Hexes: 3}}
	b := hiddenBoard(flag, escort, enemy, vessel("I3", 0, game.Warship, target, hex.A),
		vessel("N2", 1, game.Bogey, at(25, 16), hex.F), vessel("N7", 1, game.Blip, at(21, 17), hex.F))
	for n := range 5 {
		m := vessel(game.UnitID(fmt.Sprint("I", 8+n)), 0, game.Missile, target, hex.A.Turn(n%2))
		m.Trail = trail(target, m.Facing, 7)
		b.Counters = append(b.Counters, m)
	}
	b.Terrain = starAt(at(24, 11))
	for _, h := range []hex.Hex{target, target, at(23, 12), at(19, 17), at(20, 15), at(21, 16), at(23, 16), at(18, 12), at(17, 12), at(24, 17), at(21, 17), at(17, 18)} {
		b.Terrain = append(b.Terrain, game.Terrain{Kind: game.Debris, Hex: h})
	}
	b.Courses = []game.Course{plot(flag, "ffffrffr")}
	b.Shots = []game.Shot{{From: target, To: escort.Hex, Hit: true}}
	return b
}

// pivot has a ship that only turns, and one whose moves have no labels.
func pivot() game.Board {
	b := hiddenBoard(vessel("I1", 0, game.Warship, at(16, 15), hex.B), vessel("I2", 0, game.Freighter, at(13, 20), hex.B),
		vessel("N1", 1, game.Kafer, at(22, 16), hex.F))
	b.Courses = []game.Course{plot(b.Counters[0], "ll"), plot(b.Counters[1], "fffffffff")}
	for i := range b.Courses[1].Waypoints {
		b.Courses[1].Waypoints[i].Label = ""
	}
	b.Blasts = []hex.Hex{at(19, 13)}
	b.Terrain = []game.Terrain{{Kind: game.Debris, Hex: at(19, 13)}, {Kind: game.Debris, Hex: at(16, 15)}}
	return b
}

func warship() game.Display {
	boxes := func(intact, disabled, destroyed int) []game.Box {
		return slices.Concat(make([]game.Box, intact), slices.Repeat([]game.Box{{State: game.Disabled}}, disabled),
			slices.Repeat([]game.Box{{State: game.Destroyed}}, destroyed))
	}
	lasers := boxes(7, 2, 1)
	for i := range lasers {
		lasers[i].Label = []string{"×2 dbl PB–SQ", "×2 dbl SB–PQ", "×1 B–S"}[i%3]
	}
	lasers[1].State = game.Spent
	d := game.Display{
		Title: "I1 Kennedy", Subtitle: "Guided missile cruiser", Silhouette: game.Warship,
		Groups: []game.Group{
			{Name: "Lasers", Role: game.Weapons, Boxes: lasers},
			{Name: "Power plant", Role: game.Power, Boxes: boxes(31, 4, 5)},
			{Name: "Hull", Role: game.Structure, Boxes: boxes(3, 0, 9)},
			{Name: "After minor breach", Role: game.Structure, Boxes: boxes(12, 0, 0)},
			{Name: "After major breach", Role: game.Structure, Boxes: boxes(24, 0, 0)},
		},
	}
	for i, name := range []string{
		"Active sensors", "Passive sensors", "Computer", "Drive", "Hangar", "Missile bay",
		"Bridge crew", "Fire control", "Remote pilots", "Engineers", "Damage control", "Screens",
	} {
		d.Groups = append(d.Groups, game.Group{Name: name, Role: game.Systems, Boxes: boxes(1+i%3, (i+1)%4/3, i%5/4)})
	}
	for _, f := range [][2]string{
		{"Hex", "0916 facing B"}, {"Movement", "9"}, {"Sensors", "active, on"}, {"Passive range", "10"}, {"Active range", "16"},
		{"Crew quality", "+1"}, {"Radiated signature", "3 (6)"}, {"Radial reflected", "6"}, {"Lateral reflected", "7"},
		{"Radial profile", "−1"}, {"Lateral profile", "+1"}, {"Armor", "2"}, {"Targeting", "+2"}, {"Missiles", "16 of 20"},
	} {
		d.Facts = append(d.Facts, game.Fact{Name: f[0], Value: f[1]})
	}
	return d
}

func bogey() game.Display {
	return game.Display{Title: "N3", Subtitle: "Not detected", Side: 1, Silhouette: game.Bogey, Facts: []game.Fact{{Name: "Hex", Value: "3416 facing F"}}}
}
