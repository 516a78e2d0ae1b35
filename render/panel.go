package render

import (
	"slices"

	"hexfleet/game"
)

// A panel is one view of the board, with a place settled for every counter and label.
type panel struct {
	camera
	board   game.Board
	options MapOptions
	tokens  []token
	labels  []label
	rose    rect // empty if there is none
	closeUp rect // the part that an inset shows, or empty
}

// planPanel lays out the main view, keeping its labels out of the reserved places.
func planPanel(b game.Board, o MapOptions, c camera, reserved ...rect) panel {
	p := panel{camera: c, board: b, options: o, tokens: arrange(b.Counters, c)}
	l := labeller{window: c.window, tokens: p.tokens, reserved: reserved}
	p.rose = l.reserveCorner(point{roseSize, roseSize}, p.busy)
	p.labels = p.nameAll(&l)
	return p
}

func planInset(b game.Board, o MapOptions, c camera) panel {
	inside := slices.DeleteFunc(slices.Clone(b.Counters), func(unit game.Counter) bool {
		return !c.window.grown(-c.zoom() / 2).holds(c.at(unit.Hex))
	})
	p := panel{camera: c, board: b, options: o, tokens: arrange(inside, c)}
	p.labels = p.nameAll(&labeller{window: c.window, tokens: p.tokens})
	return p
}

// busy reports whether a part of the panel shows a course or terrain.
func (p panel) busy(r rect) bool {
	for _, h := range surroundings(p.board, MapOptions{}) {
		if r.grown(p.zoom()).holds(p.at(h)) {
			return true
		}
	}
	return false
}

// nameAll places labels in order of importance, since the first get the best places.
func (p panel) nameAll(l *labeller) []label {
	courses := p.courseLabels()
	l.avoid = p.courseSpots()
	for _, t := range p.tokens {
		if !t.small() {
			l.place(t.label(p.zoom()), farReach)
		}
	}
	reach := nearReach // an overview names small craft only where there is room beside them
	if p.zoom() >= closeZoom {
		reach = farReach
	}
	for _, t := range p.tokens {
		if t.small() {
			l.place(t.label(p.zoom()), reach)
		}
	}
	l.avoid = nil
	for _, note := range slices.Concat(courses, p.arcLabels()) {
		l.place(note, nearReach)
	}
	return l.placed
}

// draw paints from the back to the front.
func (p panel) draw(c canvas) {
	if p.window.min.x > 0 { // an inset covers what the overview drew
		c.block(p.window, space)
	}
	p.drawArcs(c)
	p.drawGrid(c)
	p.drawTerrain(c)
	if p.closeUp != (rect{}) {
		c.outline(p.closeUp.outline(), pen{ink: white.tone(-6), width: 3, dash: 20})
	}
	p.drawStackedHexes(c)
	p.drawTrails(c)
	p.drawBlasts(c)
	p.drawCourses(c)
	p.drawShots(c)
	drawRose(c, p.rose)
	for _, l := range p.labels {
		l.drawLeader(c)
	}
	for _, t := range p.tokens {
		t.draw(c, p.options.Focus)
	}
	p.drawImpacts(c)
	for _, l := range p.labels {
		l.draw(c)
	}
}
