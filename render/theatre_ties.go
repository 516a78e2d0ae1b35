package render

import "slices"

// drawTies shows where each label belongs that could not lie in its own place.
func (t *theatre) drawTies(c canvas) {
	for _, name := range t.names {
		own := t.stars[slices.IndexFunc(t.stars, func(s star) bool { return s.at == name.anchor })]
		if !slices.ContainsFunc(own.boxes(), name.box.grown(t.zoom()/5).overlaps) {
			c.line(name.anchor, name.box.nearest(name.anchor), pen{ink: name.livery.ink.tone(-4), width: 4})
		}
	}
	for _, stack := range groupBy(t.plates, fleetPlate.hex) {
		pile := slices.DeleteFunc(slices.Clone(stack), t.adrift)
		if slices.ContainsFunc(pile, func(p fleetPlate) bool { return p.piled }) {
			drawTray(c, pile)
		}
		for _, p := range stack {
			if t.adrift(p) {
				drawTail(c, p)
			}
		}
	}
}

// adrift reports whether a plate would seem to be in another hex.
func (t *theatre) adrift(p fleetPlate) bool { return !p.piled && !t.inside(p.hex(), p.box.centre()) }

// drawTray backs a pile of plates, so that those below the hex go with those in it.
func drawTray(c canvas, pile []fleetPlate) {
	for i, with := range []ink{slate.tone(2), space} {
		for _, p := range pile {
			c.fill(rounded(p.box.grown(float64(7-3*i)), 12), with)
		}
	}
}

// drawTail points from a plate to the middle of its hex.
func drawTail(c canvas, p fleetPlate) {
	end, half := p.anchor, p.box.size().y*0.36
	root := p.box.grown(-p.box.size().y / 2).nearest(end)
	heading := root.angle(end)
	tail := polygon{root.out(heading-90, half), end.out(heading-90, 3), end.out(heading+90, 3), root.out(heading+90, half)}
	c.outline(tail, pen{ink: space, width: 5})
	c.fill(tail, p.livery.ink)
}
