package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

const (
	sensorMargin = 90 // round the outermost hexes in reach, for their far sides and a label
	longestReach = 99 // bounds the work on an outline
)

// A lineStyle is a line cut into short pieces, of which so many are drawn and then so many left out.
// With none drawn, each piece is a dot.
type lineStyle struct {
	on, off int
	ink     ink
}

// reachStyles go to a unit's reaches in order: solid, dashed, dotted, long dashes.
var reachStyles = []lineStyle{{1, 0, teal.tone(1)}, {2, 2, amber.tone(1)}, {0, 1, violet.tone(1)}, {6, 2, white.tone(-2)}}

func reachesOf(unit game.Counter) []game.Reach {
	return slices.DeleteFunc(slices.Clone(unit.Sensors), func(r game.Reach) bool { return r.Hexes < 0 || r.Hexes > longestReach })
}

func reachText(r game.Reach) string { return oneLine(fmt.Sprint(r.Name, " ", r.Hexes)) }

// styleOf gives equal reaches the style of the first, since they share an outline.
func styleOf(r game.Reach, all []game.Reach) lineStyle {
	return reachStyles[slices.IndexFunc(all, func(other game.Reach) bool { return other.Hexes == r.Hexes })%len(reachStyles)]
}

// A hexside is one side of one hex.
type hexside struct {
	hex  hex.Hex
	side hex.Direction
}

// rim is the hexsides that enclose the hexes within a distance of a centre, in order clockwise.
func rim(centre hex.Hex, distance int) []hexside {
	at := hexside{centre, hex.A}
	for range distance {
		at.hex = at.hex.Step(hex.A)
	}
	sides := make([]hexside, 6*(2*distance+1))
	for i := range sides {
		sides[i] = at
		if next := at.hex.Step(at.side.Turn(1)); centre.Distance(next) <= distance {
			at = hexside{next, at.side.Turn(-1)}
		} else {
			at.side = at.side.Turn(1)
		}
	}
	return sides
}

// sensedHexes is the furthest hexes of the map that the chosen unit's sensors reach.
func sensedHexes(b game.Board, o MapOptions) (hexes []hex.Hex) {
	unit, _ := find(b, o.Sensors)
	for _, r := range reachesOf(unit) {
		for _, s := range rim(unit.Hex, r.Hexes) {
			if bounded(b) {
				s.hex = hex.Hex{Col: max(1, min(s.hex.Col, b.Cols)), Row: max(1, min(s.hex.Row, b.Rows))}
			}
			hexes = append(hexes, s.hex)
		}
	}
	return hexes
}

// reachOutline is the ends of each hexside of a reach's rim, less those beyond the map's edge.
func (p panel) reachOutline(centre hex.Hex, r game.Reach) (lines [][2]point) {
	for _, s := range rim(centre, r.Hexes) {
		if onMap(p.board, s.hex) {
			g := p.hexagon(p.at(s.hex))
			lines = append(lines, [2]point{g[s.side], g[s.side.Turn(1)]})
		}
	}
	return lines
}

func (p panel) drawReaches(c canvas) {
	unit, _ := find(p.board, p.options.Sensors)
	reaches := reachesOf(unit)
	for _, r := range reaches {
		styleOf(r, reaches).draw(c, p.reachOutline(unit.Hex, r), max(p.lineWidth()*1.2, 7))
	}
}

// draw runs a hairline through the gaps, so that they leave no doubt about any hex.
func (s lineStyle) draw(c canvas, lines [][2]point, width float64) {
	const piece = 20 // pixels
	for _, line := range lines {
		c.line(line[0], line[1], pen{ink: s.ink.tone(-11), width: 2.5})
	}
	n := 0
	for _, line := range lines {
		pieces := max(1, math.Round(line[0].to(line[1])/piece))
		for i := range int(pieces) {
			from, to := line[0].lerp(line[1], float64(i)/pieces), line[0].lerp(line[1], float64(i+1)/pieces)
			if s.on == 0 {
				c.dot(from, width*0.8, s.ink)
			} else if n%(s.on+s.off) < s.on {
				c.line(from, to, pen{ink: s.ink, width: width})
			}
			n++
		}
	}
}

// labelReaches sets each reach's name on its outline, as near the top as there is room.
// One whose outline is hidden or off the map is named beside the unit.
func (p panel) labelReaches(l *labeller) {
	unit, _ := find(p.board, p.options.Sensors)
	reaches, centre, f := reachesOf(unit), p.at(unit.Hex), bold(38)
	for _, r := range reaches {
		name := label{text: f.fit(reachText(r), 420), face: f, livery: livery{ink: styleOf(r, reaches).ink, shape: softSquare}}
		var spots []point
		for _, line := range p.reachOutline(unit.Hex, r) {
			spots = append(spots, line[0].lerp(line[1], 0.5))
		}
		slices.SortStableFunc(spots, func(a, b point) int { return cmp.Compare(math.Abs(centre.angle(a)), math.Abs(centre.angle(b))) })
		var others [][2]point
		for _, other := range reaches {
			if other.Hexes != r.Hexes {
				others = append(others, p.reachOutline(unit.Hex, other)...)
			}
		}
		name.anchor = p.reachAnchor(l, name.size(), append(spots, centre), others)
		l.place(name, farReach)
	}
}

// reachAnchor is the first free spot, and for choice one where the label touches no other outline or landmark.
func (p panel) reachAnchor(l *labeller, size point, spots []point, others [][2]point) point {
	free := slices.DeleteFunc(slices.Clone(spots), func(at point) bool { return !l.free(rectAround(at, size).grown(6)) })
	landmarks := p.landmarks()
	for _, at := range free {
		box := rectAround(at, size)
		if !slices.ContainsFunc(others, func(line [2]point) bool { return box.holds(line[0]) }) && !slices.ContainsFunc(landmarks, box.overlaps) {
			return at
		}
	}
	return append(free, spots[0])[0]
}
