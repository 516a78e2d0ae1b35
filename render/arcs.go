package render

import (
	"slices"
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

// labelArcs counts the weapons in each wedge. A count outside its wedge would mislead,
// so one that finds no room inside is left out.
func (p panel) labelArcs(l *labeller) {
	f := p.fan()
	for _, a := range f.arcs {
		count := label{text: plural(a.Weapons, "weapon"), face: bold(34), livery: livery{ink: teal.tone(-4), shape: softSquare}}
		spots := f.spots(a)
		if at := slices.IndexFunc(spots, func(at point) bool { return l.free(rectAround(at, count.size()).grown(10)) }); at >= 0 {
			count.anchor = spots[at]
			l.place(count, 0)
		}
	}
}

// spots is places inside a wedge, the best for a label first.
func (f fan) spots(a game.Arc) (spots []point) {
	from, to := f.span(a)
	for _, across := range []float64{0.5, 0.35, 0.65, 0.2, 0.8} {
		for _, distance := range []float64{380, 320, 440, 260, 500, 560, 620, 200, 140} {
			spots = append(spots, f.at.out(from+(to-from)*across, distance))
		}
	}
	return spots
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func softSquare(r rect) polygon { return rounded(r, 10) }
