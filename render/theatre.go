package render

import (
	"fmt"
	"math"
	"slices"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/hex"
)

const (
	longestTheatre = 30 // hexes, either way
	theatreMargin  = 14
	theatreFoot    = 44 // under the last row, for names
	theatreZoom    = 96 // the largest
)

// Theatre draws a campaign's whole map. The fleet in focus, if the map has it, stands out with its
// course. What lies off the map is left out, and a map with no hexes or far too many is an error.
func Theatre(m campaign.Map, focus campaign.FleetID) (Picture, error) {
	if min(m.Cols, m.Rows) < 1 || max(m.Cols, m.Rows) > longestTheatre {
		return Picture{}, fmt.Errorf("draw a theatre of %d by %d hexes: each must be from 1 to %d", m.Cols, m.Rows, longestTheatre)
	}
	t := planTheatre(m, focus)
	key := t.planKey()
	c := newCanvas(mapWidth, int(t.window.max.y+key.height()))
	defer c.release()
	t.draw(c.within(t.window))
	t.drawHeader(c)
	key.draw(c, t.window.max.y)
	return c.picture(theatreAlt(t.Map, focus))
}

// A theatre is a campaign's map, laid out.
type theatre struct {
	campaign.Map
	camera
	focus   campaign.FleetID
	stars   []star
	plates  []fleetPlate
	names   []label
	arrows  []arrow
	numbers numbering
}

func planTheatre(m campaign.Map, focus campaign.FleetID) *theatre {
	t := &theatre{Map: withinBounds(m), focus: focus}
	places := mapExtent(game.Board{Cols: m.Cols, Rows: m.Rows})
	zoom := math.Floor(min(theatreZoom, zoomToFit(places, point{mapWidth - 2*theatreMargin, tallestMap + 200})))
	top := t.headerHeight()
	grid := rect{point{0, top}, point{mapWidth, top + zoom*places.size().y + 2*theatreMargin}}
	t.camera = aim(grid, places.centre(), zoom)
	t.window.max.y += theatreFoot - theatreMargin
	t.stars = t.planStars()
	t.numbers = t.planNumbers()
	t.placeLabels()
	return t
}

// withinBounds is a copy of m with nothing off the map, and one system to a hex.
func withinBounds(m campaign.Map) campaign.Map {
	outside := func(h hex.Hex) bool { return !onMap(game.Board{Cols: m.Cols, Rows: m.Rows}, h) }
	systems := slices.DeleteFunc(slices.Clone(m.Systems), func(s campaign.Sighting) bool { return outside(s.Hex) })
	m.Systems = nil
	for _, same := range groupBy(systems, func(s campaign.Sighting) hex.Hex { return s.Hex }) {
		m.Systems = append(m.Systems, same[0])
	}
	m.Fleets = slices.DeleteFunc(slices.Clone(m.Fleets), func(f campaign.Marker) bool { return outside(f.Hex) })
	for i, f := range m.Fleets {
		if end := slices.IndexFunc(f.Course, outside); end >= 0 {
			m.Fleets[i].Course = f.Course[:end]
		}
	}
	m.Fog = slices.DeleteFunc(slices.Clone(m.Fog), outside)
	m.Clashes = slices.DeleteFunc(slices.Clone(m.Clashes), outside)
	return m
}

func (t *theatre) draw(c canvas) {
	t.drawGround(c)
	for _, s := range t.stars {
		s.drawGlow(c)
	}
	for _, a := range t.arrows {
		a.drawShaft(c)
	}
	t.drawTies(c)
	t.drawNumbers(c)
	for _, name := range t.names {
		c.fill(rounded(name.box, 10), space.faded(0.7))
		name.draw(c)
	}
	for _, s := range t.stars {
		s.draw(c)
	}
	for _, a := range t.arrows {
		a.drawHead(c)
	}
	for _, p := range t.plates {
		p.draw(c)
	}
}

// typeSize is the size of names and plates, in pixels.
func (t *theatre) typeSize() int { return int(clamp(t.zoom()*0.52, 29, 40)) }

// heart is the middle of the room that a hex has under its number.
func (t *theatre) heart(h hex.Hex) point { return t.at(h).plus(point{0, t.zoom() * 0.18}) }

// inside reports whether a point lies in a hex.
func (t *theatre) inside(h hex.Hex, p point) bool {
	off := p.minus(t.at(h))
	x, y := math.Abs(off.x)/t.step.x, math.Abs(off.y)/t.step.y
	return y <= 1 && 3*x+y <= 2
}
