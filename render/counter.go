package render

import (
	"slices"

	"hexfleet/game"
)

// drawStackedHexes lights the true hex of every token that is not drawn at its centre.
func (p panel) drawStackedHexes(c canvas) {
	lit := map[point]bool{}
	for _, t := range p.tokens {
		if t.at.to(t.home) < p.zoom()/3 && !t.shared {
			continue
		}
		if !lit[t.home] {
			lit[t.home] = true
			c.fill(p.hexagon(t.home), slate.tone(-13))
			c.outline(p.hexagon(t.home), pen{ink: quietInk, width: 3})
		}
		if t.at.to(t.home) > p.zoom() {
			c.line(t.home, t.at, pen{ink: quietInk, width: 3})
			c.dot(t.home, 5, quietInk)
		}
	}
}

func (t token) draw(c canvas, focus game.UnitID) {
	unit := t.units[0]
	livery, heading := liveryOf(unit.Side), degrees(unit.Facing)
	if t.small() {
		t.drawSmallCraft(c, livery)
	} else {
		c.fill(disc(t.at, t.radius*0.9), livery.ink.tone(-14))
		drawSilhouette(c, unit.Silhouette, t.at, heading, t.radius*0.72, livery.ink)
		drawShields(c, unit.Shields, t.at, heading, t.radius*0.92, t.radius*0.17)
		bow := polygon{{0, -1.17}, {0.2, -0.94}, {-0.2, -0.94}}.placed(t.at, heading, t.radius)
		c.outline(bow, pen{ink: space, width: 3})
		c.fill(bow, white)
	}
	if focus != "" && slices.ContainsFunc(t.units, func(u game.Counter) bool { return u.ID == focus }) {
		drawBrackets(c, t.at.square(t.radius*0.98))
	}
}

// drawSmallCraft sets a craft on its side's shape, since it may have no label to say whose it is.
func (t token) drawSmallCraft(c canvas, l livery) {
	base := t.at.square(t.radius * 0.94)
	c.fill(l.shape(base), l.ink.tone(-6))
	c.fill(l.shape(base.grown(-max(1.5, t.radius/12))), l.ink.tone(-14))
	unit := t.units[0]
	heading := degrees(unit.Facing)
	formation := formations[min(len(t.units), len(formations))-1]
	for _, at := range formation.places.placed(t.at, heading, t.radius) {
		drawSilhouette(c, unit.Silhouette, at, heading, t.radius*formation.size, l.ink)
	}
}

// formations show one, two or many craft on a token.
var formations = [...]struct {
	places polygon
	size   float64
}{
	{polygon{{0, 0}}, 0.86},
	{polygon{{-0.3, 0}, {0.3, 0}}, 0.68},
	{polygon{{-0.44, 0.16}, {0.44, 0.16}, {0, -0.2}}, 0.6},
}

func drawBrackets(c canvas, r rect) {
	g := r.outline()
	for i, corner := range g {
		c.path([]point{corner.lerp(g[(i+3)%4], 0.17), corner, corner.lerp(g[(i+1)%4], 0.17)}, pen{ink: white, width: 5})
	}
}

// drawShields draws each shield as thick as it is strong, and a cross where one is down.
func drawShields(c canvas, shields []game.Gauge, at point, heading, radius, thickest float64) {
	const halfSpan = 25.5
	for i, shield := range shields[:min(len(shields), 6)] {
		middle := heading + 60*float64(i)
		switch {
		case shield.Left > 0:
			thickness := thickest * (0.25 + 0.75*fraction(shield))
			c.fill(band(at, radius-thickness, radius, middle-halfSpan, middle+halfSpan), gaugeInk(shield))
		case shield.Full > 0:
			c.cross(at.out(middle, radius-thickest/2).square(thickest*0.7), pen{ink: red.tone(1), width: thickest * 0.55})
		}
	}
}

func fraction(g game.Gauge) float64 { return clamp(float64(g.Left)/max(float64(g.Full), 1), 0, 1) }

func gaugeInk(g game.Gauge) ink {
	switch left := fraction(g); {
	case left > 2.0/3:
		return green
	case left > 1.0/3:
		return amber
	}
	return red.tone(1)
}

func drawGauge(c canvas, r rect, g game.Gauge) {
	c.block(r.grown(2), space)
	c.block(r, slate.tone(-9))
	if g.Left > 0 {
		c.block(rectAt(r.min, point{r.size().x * fraction(g), r.size().y}), gaugeInk(g))
	}
}
