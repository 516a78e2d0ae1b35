package render

import (
	"strconv"

	"hexfleet/game"
)

// A fan is one unit's firing arcs. They fill the window, because an arc says nothing of range.
type fan struct {
	at      point
	radius  float64
	heading float64
	arcs    []game.Arc
}

func (p panel) fan() (f fan) {
	unit, ok := find(p.board, p.options.Arcs)
	if !ok || !p.window.holds(p.at(unit.Hex)) {
		return f
	}
	f = fan{at: p.at(unit.Hex), radius: p.window.size().length(), heading: degrees(unit.Facing)}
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
		c.fill(append(curve(f.at, f.radius, from, to), f.at), teal.faded(0.035+0.16*float64(a.Weapons)/float64(most)))
	}
	for _, a := range f.arcs {
		if from, to := f.span(a); to-from < 360 {
			c.path([]point{f.at.out(from, f.radius), f.at, f.at.out(to, f.radius)}, pen{ink: teal.tone(-4), width: 4})
		}
	}
}

// arcLabels counts the weapons in each wedge, some way out along its middle.
func (p panel) arcLabels() (labels []label) {
	f := p.fan()
	for _, a := range f.arcs {
		from, to := f.span(a)
		l := label{text: plural(a.Weapons, "weapon"), face: bold(34), livery: livery{ink: teal.tone(-4), shape: softSquare}, prefer: (from + to) / 2}
		for distance := 400.0; distance > 0; distance -= 10 {
			l.anchor = f.at.out(l.prefer, distance)
			if box := rectAround(l.anchor, l.size()).grown(2 * labelGap); p.window.holds(box.min) && p.window.holds(box.max) {
				break
			}
		}
		labels = append(labels, l)
	}
	return labels
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func softSquare(r rect) polygon { return rounded(r, 10) }
