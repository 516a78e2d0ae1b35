package render

import (
	"slices"

	"hexfleet/game/campaign"
	"hexfleet/game/hex"
)

// An arrow is a fleet's course.
type arrow struct {
	points  []point // the fleet's hex, each that it passes through, and the tip
	pen     pen
	focused bool
}

// With more courses than this, they are drawn fine so as not to bury the map.
const manyCourses = 12

// planArrows lists the focus last, to be drawn on top.
func (t *theatre) planArrows(l *labeller) (arrows []arrow) {
	moving := slices.DeleteFunc(focusFirst(t.Fleets, t.focus), func(f campaign.Marker) bool { return len(f.Course) == 0 })
	for _, f := range moving {
		a := arrow{pen: pen{ink: liveryOf(f.Side).ink, width: t.zoom() / 9}, focused: inFocus(f, t.focus)}
		switch {
		case a.focused:
			a.pen = pen{ink: white, width: t.zoom() / 6.5}
		case len(moving) > manyCourses:
			a.pen = pen{ink: a.pen.ink.tone(-2), width: t.zoom() / 12}
		}
		// Each side keeps to its own lane, so that opposed courses both show.
		lane := point{}.out(45+90*float64(liveryIndex(f.Side)), t.zoom()/9)
		for _, h := range slices.Concat([]hex.Hex{f.Hex}, f.Course) {
			a.points = append(a.points, t.heart(h).plus(lane))
		}
		t.land(l, &a, f.Course[len(f.Course)-1], arrows)
		arrows = append(arrows, a)
	}
	slices.Reverse(arrows)
	return arrows
}

// land moves an arrow's tip to where its head is clear: short of what the goal holds or, if that
// would leave the hex, to one side of it.
func (t *theatre) land(l *labeller, a *arrow, goal hex.Hex, others []arrow) {
	last := len(a.points) - 1
	from, middle := a.points[last-1], a.points[last]
	for _, aside := range []point{{}, {0.8, -0.3}, {-0.8, -0.3}, {0.8, 0.1}, {-0.8, 0.1}, {0.6, 0.6}, {-0.6, 0.6}} {
		if aside.x*(middle.x-from.x) > t.zoom()/2 {
			continue // on the far side, it would seem to point at the next hex
		}
		aim := middle.plus(aside.times(t.zoom()))
		for back := 0.0; back < 1; back += 0.03 {
			if a.points[last] = aim.lerp(from, back); !t.inside(goal, a.points[last]) {
				break
			}
			if head := a.headBox(); l.free(head) && !t.numbers.under(head) && !slices.ContainsFunc(others, a.muddles) {
				return
			}
		}
	}
	a.points[last] = t.at(goal).out(middle.angle(from), t.zoom()*0.9)
}

func (a arrow) tip() point { return a.points[len(a.points)-1] }

func (a arrow) heading() float64 { return a.points[len(a.points)-2].angle(a.tip()) }

func (a arrow) headLength() float64 { return 14 + a.pen.width*2.4 }

func (a arrow) headBox() rect {
	return a.tip().out(a.heading(), -a.headLength()*0.55).square(a.headLength() * 0.42)
}

// muddles reports whether two heads overlap, unless they are so alike that one serves for both.
func (a arrow) muddles(b arrow) bool {
	alike := a.pen == b.pen && a.points[len(a.points)-2] == b.points[len(b.points)-2]
	return !alike && a.headBox().overlaps(b.headBox())
}

func (a arrow) crosses(box rect) bool {
	for i := 1; i < len(a.points); i++ {
		for step := range 8 {
			if box.grown(a.pen.width).holds(a.points[i-1].lerp(a.points[i], float64(step)/8)) {
				return true
			}
		}
	}
	return false
}

// drawShaft draws this turn's move solid, with a dot where it ends, and the rest dashed.
func (a arrow) drawShaft(c canvas) {
	points := slices.Clone(a.points)
	points[len(points)-1] = a.tip().out(a.heading(), -a.headLength()*0.7)
	turn := min(campaign.Speed, len(points)-1)
	c.path(points[:turn+1], pen{ink: space.faded(0.6), width: a.pen.width + 5})
	c.path(points[:turn+1], a.pen)
	if turn < len(points)-1 {
		c.path(points[turn:], pen{ink: a.pen.ink, width: a.pen.width * 0.8, dash: 10 + a.pen.width*2.4})
		c.dot(points[turn], a.pen.width*1.35, a.pen.ink)
	}
}

func (a arrow) drawHead(c canvas) {
	head := polygon{{0, 0}, {0.48, 1}, {0, 0.8}, {-0.48, 1}}.placed(a.tip(), a.heading(), a.headLength())
	c.fill(head, a.pen.ink)
}
