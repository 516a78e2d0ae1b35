package render

import "hexfleet/game"

// A livery is how a side is told apart: by colour, and for those who cannot rely on colour,
// by the shape of its plates and whether they are solid.
type livery struct {
	ink    ink
	shape  func(rect) polygon
	solid  bool
	marker func(rect) polygon // the shape again, as it suits a square
}

var liveries = [...]livery{
	{azure, pill, true, pill},
	{coral, pointed, false, diamond},
	{sand, slanted, true, slanted},
	{violet, rect.outline, false, rect.outline},
}

func liveryIndex(s game.Side) int { return int(uint(s) % uint(len(liveries))) }
func liveryOf(s game.Side) livery { return liveries[liveryIndex(s)] }

func pill(r rect) polygon { return rounded(r, r.size().y/2) }

func pointed(r rect) polygon {
	tip, y := r.size().y*0.4, r.centre().y
	return polygon{{r.min.x, y}, {r.min.x + tip, r.min.y}, {r.max.x - tip, r.min.y}, {r.max.x, y}, {r.max.x - tip, r.max.y}, {r.min.x + tip, r.max.y}}
}

func diamond(r rect) polygon {
	return polygon{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}.placed(r.centre(), 0, r.size().x*0.6)
}

func slanted(r rect) polygon {
	lean := min(r.size().y*0.3, r.size().x*0.2)
	return polygon{{r.min.x + lean, r.min.y}, {r.max.x, r.min.y}, {r.max.x - lean, r.max.y}, {r.min.x, r.max.y}}
}

func plateSize(text string, f face) point {
	height := float64(f.size) * 1.3
	return point{max(height, f.width(text)+height*0.72), height}
}

// plate writes a name on the side's own shape.
func (l livery) plate(c canvas, r rect, text string, f face) {
	c.fill(l.shape(r), l.ink)
	if l.solid {
		c.centred(text, r.centre(), f, space)
		return
	}
	c.fill(l.shape(r.grown(-float64(f.size)/10)), l.ink.tone(-14))
	c.centred(text, r.centre(), f, white)
}
