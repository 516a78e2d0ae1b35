package render

import (
	"slices"
	"strconv"

	"hexfleet/game"
	"hexfleet/game/campaign"
)

// A star is a system as it is drawn: its worth on its owner's shape, with badges at its sides.
type star struct {
	campaign.Sighting
	at     point
	radius float64
	stale  bool
}

var neutralLivery = livery{ink: white.tone(-2), marker: sunburst}

func sunburst(r rect) polygon {
	g := make(polygon, 16)
	for i := range g {
		g[i] = r.centre().out(float64(i)*22.5, r.size().x*(0.6-0.17*float64(i%2)))
	}
	return g
}

// ownerOf is Nobody if the viewer does not know.
func ownerOf(s campaign.Sighting) game.Side {
	if s.Owner < 0 || s.Seen <= 0 && !s.Home {
		return campaign.Nobody
	}
	return s.Owner
}

func isStale(m campaign.Map, s campaign.Sighting) bool {
	return s.Seen > 0 && slices.Contains(m.Fog, s.Hex)
}

func (t *theatre) planStars() (stars []star) {
	for _, s := range t.Systems {
		if s.Seen <= 0 {
			s.System = campaign.System{Name: s.Name, Hex: s.Hex, Owner: ownerOf(s), Home: s.Home}
		}
		radius := t.zoom() * 0.42
		stars = append(stars, star{s, point{t.at(s.Hex).x, t.underNumber(s.Hex) + radius*1.15}, radius, isStale(t.Map, s)})
	}
	return stars
}

func (s star) livery() livery {
	if owner := ownerOf(s.Sighting); owner != campaign.Nobody {
		return liveryOf(owner)
	}
	return neutralLivery
}

func (s star) body() rect { return s.at.square(s.radius) }

// badge is the place for a mark on the left (-1) or the right (1).
func (s star) badge(side float64) rect {
	return s.at.plus(point{side * s.radius * 1.78, 0}).square(s.radius * 0.54)
}

// boxes is what no label may cover.
func (s star) boxes() []rect {
	boxes := []rect{s.body()}
	if s.Home {
		boxes = append(boxes, s.badge(-1))
	}
	if s.Base {
		boxes = append(boxes, s.badge(1))
	}
	return boxes
}

func (s star) current() bool { return s.Seen > 0 && !s.stale }

// drawGlow repeats the shape, since a round glow would blur it on a phone.
func (s star) drawGlow(c canvas) {
	if !s.current() {
		return
	}
	for i, reach := range []float64{1.42, 1.24} {
		c.fill(s.livery().marker(s.at.square(s.radius*reach)), s.livery().ink.tone(-10-4*i))
	}
}

// draw fills the shape only if what it says is current.
func (s star) draw(c canvas) {
	l, figure, worth := s.livery(), space, strconv.Itoa(s.Worth)
	shape := l.marker(s.body())
	if s.current() {
		c.fill(shape, l.ink.tone(1))
	} else {
		figure = l.ink.tone(2)
		c.fill(shape, l.ink.tone(-14))
		c.outline(shape, pen{ink: l.ink.tone(-1), width: max(3.5, s.radius/8)})
	}
	if s.Seen <= 0 {
		worth = "?"
	}
	f := bold(int(s.radius * 1.22))
	if len(worth) > 2 {
		f = bold(int(s.radius * 0.95))
	}
	c.centred(f.fit(worth, s.radius*2), s.at, f, figure)
	s.drawBadges(c)
}

func (s star) drawBadges(c canvas) {
	if s.Home {
		drawCrown(c, s.badge(-1))
	}
	if s.Base {
		drawTower(c, s.badge(1), s.Siege)
	}
}

func drawCrown(c canvas, r rect) {
	crown := polygon{{-0.8, 0.8}, {-1, -0.7}, {-0.42, -0.05}, {0, -1}, {0.42, -0.05}, {1, -0.7}, {0.8, 0.8}}
	drawEmblem(c, crown, r, amber)
}

func drawTower(c canvas, r rect, besieged bool) {
	tower := polygon{
		{-0.85, 1}, {-0.55, 0.6}, {-0.55, -0.1}, {-0.85, -0.35}, {-0.85, -1}, {-0.45, -1}, {-0.45, -0.6}, {-0.2, -0.6}, {-0.2, -1},
		{0.2, -1}, {0.2, -0.6}, {0.45, -0.6}, {0.45, -1}, {0.85, -1}, {0.85, -0.35}, {0.55, -0.1}, {0.55, 0.6}, {0.85, 1},
	}
	if !besieged {
		drawEmblem(c, tower, r, white)
		return
	}
	radius := r.size().x / 2
	c.fill(disc(r.centre(), radius*1.25), red.tone(1))
	c.fill(tower.placed(r.centre(), 0, radius*0.78), space)
}

// drawEmblem edges a shape in black, to part it from any course beneath.
func drawEmblem(c canvas, unit polygon, r rect, with ink) {
	g := unit.placed(r.centre(), 0, r.size().x/2)
	c.outline(g, pen{ink: space, width: 5})
	c.fill(g, with)
}

func (t *theatre) nameOf(s star) label {
	f := bold(t.typeSize() - 1)
	name := f.fit(f.legibleOr(s.Name, s.Hex.String()), float64(f.size)*11)
	return label{
		text: name, face: f, livery: livery{ink: s.livery().ink.tone(2)}, plain: true,
		anchor: s.at, standoff: s.radius + 1, prefer: 180,
	}
}
