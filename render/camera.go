package render

import (
	"iter"
	"math"

	"hexfleet/game"
	"hexfleet/game/hex"
)

var root3 = math.Sqrt(3)

// A camera shows part of the map in a window of the picture.
type camera struct {
	window rect
	origin point // where place 0,0 falls in the picture
	step   point // pixels to a column, and to half a row
}

// Hexes smaller than this, from centre to side, are too fine to draw.
const finestGrid = 5

// place is where a hex lies, in columns across and half rows down.
func place(h hex.Hex) point { return point{float64(h.Col), 2*float64(h.Row) - float64(h.Col&1)} }

// extent is the places that some hexes span. There must be at least one.
func extent(hexes []hex.Hex) rect {
	places := make(polygon, len(hexes))
	for i, h := range hexes {
		places[i] = place(h)
	}
	return places.bounds()
}

func bounded(b game.Board) bool { return b.Cols > 0 && b.Rows > 0 }

func onMap(b game.Board, h hex.Hex) bool {
	return !bounded(b) || h.Col >= 1 && h.Col <= b.Cols && h.Row >= 1 && h.Row <= b.Rows
}

// mapExtent is the places inside a bounded map's edge.
func mapExtent(b game.Board) rect {
	return rect{point{1.0 / 3, 0}, point{float64(b.Cols) + 2.0/3, 2*float64(b.Rows) + 1}}
}

// zoomToFit is the largest hex, from centre to side, that shows an extent in so much room.
func zoomToFit(places rect, room point) float64 {
	return min(room.x/root3/max(places.size().x, 1), room.y/max(places.size().y, 1))
}

// aim centres a place in a window. Hexes land on whole pixels, so that one stamp draws them all
// and the encoder finds the same bytes again and again.
func aim(window rect, at point, zoom float64) camera {
	c := camera{window: window, step: point{zoom * root3, zoom}}
	if zoom >= finestGrid {
		c.step = point{math.Floor(math.Floor(zoom) * root3), math.Floor(zoom)}
	}
	return c.panned(window.centre().minus(c.project(at)))
}

func (c camera) panned(by point) camera {
	c.origin = c.origin.plus(point{math.Round(by.x), math.Round(by.y)})
	return c
}

// hugging pans as little as it can to leave one of the places and the room wholly inside the other.
func (c camera) hugging(places, room rect) camera {
	low, high := room.min.minus(c.project(places.min)), room.max.minus(c.project(places.max))
	return c.panned(rect{low, low}.including(high).nearest(point{}))
}

func (c camera) project(p point) point { return c.origin.plus(point{p.x * c.step.x, p.y * c.step.y}) }

func (c camera) unproject(p point) point {
	return point{(p.x - c.origin.x) / c.step.x, (p.y - c.origin.y) / c.step.y}
}

func (c camera) at(h hex.Hex) point { return c.project(place(h)) }

// zoom is the distance from a hex's centre to its side.
func (c camera) zoom() float64 { return c.step.y }

// lineWidth is the width of a trail, which other lines are measured by.
func (c camera) lineWidth() float64 { return clamp(c.zoom()/9, 3.5, 7) }

// hexagon's corners run clockwise, so that side d joins corners d and d+1.
func (c camera) hexagon(centre point) polygon {
	x, y := c.step.x/3, c.step.y
	return polygon{{-x, -y}, {x, -y}, {2 * x, 0}, {x, y}, {-x, y}, {-2 * x, 0}}.placed(centre, 0, 1)
}

// hexes yields every hex that shows in the window, and a few just outside it.
func (c camera) hexes() iter.Seq[hex.Hex] {
	first, last := c.unproject(c.window.min), c.unproject(c.window.max)
	left, top := int(first.x)-1, int(first.y/2)-1
	cols, rows := int(last.x-first.x)+4, int((last.y-first.y)/2)+4
	return func(yield func(hex.Hex) bool) {
		for i := range cols * rows {
			if !yield(hex.Hex{Col: left + i%cols, Row: top + i/cols}) {
				return
			}
		}
	}
}
