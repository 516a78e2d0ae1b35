package render

import (
	"strconv"

	"hexfleet/game"
)

// A fan is one unit's firing arcs. It shows directions and says nothing of range.
type fan struct {
	at      point
	radius  float64
	heading float64
	ink     ink
	arcs    []game.Arc
}

func (p panel) fan() (f fan) {
	unit, ok := find(p.board, p.options.Arcs)
	if !ok || !p.window.holds(p.at(unit.Hex)) {
		return f
	}
	f = fan{at: p.at(unit.Hex), radius: clamp(p.zoom()*7, 230, 430), heading: degrees(unit.Facing), ink: liveryOf(unit.Side).ink}
	for _, a := range unit.Arcs {
		if a.Weapons > 0 && -360 <= a.From && a.From < a.To && a.To <= 720 {
			f.arcs = append(f.arcs, a)
		}
	}
	return f
}

func (f fan) span(a game.Arc) (from, to float64) {
	return f.heading + float64(a.From), f.heading + float64(min(a.To, a.From+360))
}

// drawArcs shades each wedge more brightly the more weapons bear there.
func (p panel) drawArcs(c canvas) {
	f, most := p.fan(), 1
	for _, a := range f.arcs {
		most = max(most, a.Weapons)
	}
	for _, a := range f.arcs {
		from, to := f.span(a)
		c.fill(append(curve(f.at, f.radius, from, to), f.at), f.ink.faded(0.04+0.22*float64(a.Weapons)/float64(most)))
	}
	for _, a := range f.arcs {
		from, to := f.span(a)
		edge := curve(f.at, f.radius, from, to)
		if to-from < 360 {
			edge = append(edge, f.at)
		}
		c.outline(edge, pen{ink: f.ink.tone(-5), width: 3})
	}
}

// arcLabels counts the weapons in each wedge, as far out along its middle as the window allows.
func (p panel) arcLabels() (labels []label) {
	f := p.fan()
	for _, a := range f.arcs {
		from, to := f.span(a)
		distance := f.radius * 0.82
		for distance > 0 && !p.window.grown(-44).holds(f.at.out((from+to)/2, distance)) {
			distance -= 10
		}
		labels = append(labels, label{
			text: "×" + strconv.Itoa(a.Weapons), face: bold(40), livery: livery{f.ink.tone(-1), softSquare, false},
			anchor: f.at.out((from+to)/2, distance), prefer: (from + to) / 2,
		})
	}
	return labels
}

func softSquare(r rect) polygon { return rounded(r, 10) }
