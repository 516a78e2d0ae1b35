package render

import (
	"slices"

	"hexfleet/game"
)

// A part is one shape of a silhouette, which is drawn bow up within a circle of radius 1.
type part struct {
	tone   int // of the side's colour
	shapes []polygon
}

const (
	recess    = -11
	shadow    = -5
	plating   = 0
	highlight = 3
)

var silhouettes = map[game.Silhouette][]part{
	game.Federation: {
		pair(shadow, polygon{{0, 0.24}, {0.46, 0.46}, {0.46, 0.62}, {0, 0.44}}),
		spine(-2, polygon{{0.09, -0.1}, {0.16, 0.2}, {0.13, 0.55}, {0.06, 0.72}}),
		pair(plating, rounded(rect{point{0.34, 0.16}, point{0.55, 0.9}}, 0.1)),
		pair(highlight, disc(point{0.445, 0.26}, 0.105)),
		round(plating, -0.44, 0.54), round(shadow, -0.44, 0.33), round(plating, -0.44, 0.27), round(highlight, -0.44, 0.13),
	},
	game.Klingon: {
		spine(-2, polygon{{0.07, -0.7}, {0.1, 0.1}}),
		spine(plating, polygon{{0.1, -0.04}, {0.3, 0.06}, {0.74, 0.36}, {0.74, 0.6}, {0.3, 0.48}, {0.2, 0.66}}),
		pair(shadow, polygon{{0.28, 0.2}, {0.62, 0.41}, {0.62, 0.5}, {0.28, 0.39}}),
		pair(highlight, polygon{{0.63, 0.14}, {0.72, 0.04}, {0.8, 0.14}, {0.78, 0.74}, {0.65, 0.82}}),
		spine(highlight, polygon{{0.06, 0.12}, {0.13, 0.24}, {0.11, 0.54}}),
		spine(plating, polygon{{0.08, -1}, {0.17, -0.88}, {0.3, -0.76}, {0.28, -0.64}, {0.08, -0.56}}),
		round(highlight, -0.78, 0.1),
	},
	game.Romulan: {
		spine(plating, polygon{
			{0, -0.92}, {0.13, -0.68}, {0.12, -0.44}, {0.3, -0.24}, {0.62, -0.3}, {0.9, -0.52}, {1, -0.06}, {0.86, 0.3},
			{0.76, 0.14}, {0.64, 0.42}, {0.53, 0.24}, {0.4, 0.48}, {0.18, 0.34}, {0.3, 0.82}, {0.12, 0.74}, {0, 0.94},
		}),
		pair(shadow, polygon{{0.2, -0.06}, {0.64, -0.12}, {0.84, -0.26}, {0.86, 0}, {0.52, 0.08}, {0.2, 0.2}}),
		spine(highlight, polygon{{0, -0.76}, {0.1, -0.1}, {0, 0.56}}),
	},
	game.Kzinti: {
		spine(shadow, polygon{{0.2, -0.06}, {0.62, 0.12}, {0.62, 0.42}, {0.2, 0.5}}),
		pair(plating, polygon{{0.5, -0.74}, {0.72, -0.34}, {0.78, 0.2}, {0.66, 0.7}, {0.5, 0.5}, {0.55, -0.2}}),
		spine(plating, polygon{{0, -1}, {0.2, -0.66}, {0.26, -0.1}, {0.28, 0.6}, {0.16, 0.88}}),
		pair(recess, polygon{{0, 0.06}, {0.27, 0.2}, {0.27, 0.29}, {0, 0.15}}),
		pair(recess, polygon{{0, 0.32}, {0.28, 0.46}, {0.28, 0.55}, {0, 0.41}}),
		spine(highlight, polygon{{0, -0.74}, {0.11, -0.44}, {0.08, -0.14}}),
	},
	game.Gorn: {
		spine(shadow, polygon{{0.2, -0.4}, {0.24, -0.02}, {0.68, 0.22}, {0.68, 0.46}, {0.2, 0.5}}),
		pair(plating, polygon{{0.56, 0.04}, {0.66, -0.08}, {0.78, 0.04}, {0.78, 0.62}, {0.56, 0.7}}),
		spine(plating, polygon{{0.26, -0.96}, {0.56, -0.7}, {0.56, -0.4}, {0.28, -0.2}}),
		spine(plating, polygon{{0.16, 0.04}, {0.38, 0.26}, {0.38, 0.68}, {0.18, 0.92}}),
		spine(highlight, polygon{{0.14, -0.76}, {0.28, -0.58}, {0.14, -0.4}}),
		spine(shadow, polygon{{0.08, 0.28}, {0.18, 0.47}, {0.08, 0.68}}),
	},
	game.Boom: {
		spine(-2, polygon{{0.1, -0.4}, {0.14, 0.6}}),
		spine(plating, polygon{{0.14, 0.4}, {0.28, 0.58}, {0.26, 0.84}, {0.1, 0.76}}),
		spine(plating, polygon{{0.12, -0.9}, {0.26, -0.72}, {0.46, -0.54}, {0.42, -0.34}, {0.12, -0.22}}),
		round(highlight, -0.56, 0.16),
	},
	game.Station: {
		around(shadow, 6, polygon{{-0.07, 0}, {-0.07, -0.7}, {0.07, -0.7}, {0.07, 0}}),
		{plating, []polygon{band(point{}, 0.56, 0.76, 0, 360)}},
		around(highlight, 3, rounded(rect{point{-0.22, -0.94}, point{0.22, -0.5}}, 0.1)),
		round(plating, 0, 0.32), round(highlight, 0, 0.16),
	},
	game.Fighter: {
		spine(plating, polygon{{0, -1}, {0.2, -0.2}, {0.62, 0.2}, {0.72, -0.16}, {0.8, 0.6}, {0.24, 0.5}, {0.14, 0.8}}),
		spine(highlight, polygon{{0, -0.5}, {0.11, -0.04}, {0, 0.26}}),
	},
	game.Shuttle: {
		pair(shadow, rounded(rect{point{0.36, -0.1}, point{0.64, 0.78}}, 0.12)),
		spine(plating, polygon{{0.22, -0.84}, {0.42, -0.42}, {0.42, 0.64}}),
		spine(recess, polygon{{0.16, -0.6}, {0.27, -0.3}}),
	},
	game.Missile: {
		spine(plating, polygon{{0.2, 0}, {0.54, 0.6}, {0.54, 0.86}, {0.16, 0.62}}),
		spine(2, polygon{{0, -1.2}, {0.16, -0.88}, {0.24, -0.5}, {0.24, 0.64}}),
		spine(shadow, polygon{{0.24, -0.46}, {0.24, -0.34}}),
	},
	game.Warship: {
		spine(-2, polygon{{0.08, -0.6}, {0.08, 0.7}}),
		pair(shadow, polygon{{0.08, 0.14}, {0.6, 0.26}, {0.6, 0.42}, {0.08, 0.34}}), // radiators
		pair(shadow, polygon{{0.08, 0.4}, {0.6, 0.48}, {0.6, 0.64}, {0.08, 0.6}}),
		spine(plating, polygon{{0.1, 0.06}, {0.16, 0.14}, {0.16, 0.64}, {0.08, 0.72}}),
		spine(highlight, polygon{{0.08, 0.72}, {0.18, 0.83}, {0.22, 0.97}}),
		spine(-2, polygon{{0.44, -0.29}, {0.44, -0.17}}), // the spin habitat
		pair(plating, rounded(rect{point{0.32, -0.46}, point{0.57, 0}}, 0.09)),
		pair(highlight, rect{point{0.32, -0.28}, point{0.57, -0.18}}.outline()),
		round(plating, -0.23, 0.15),
		spine(plating, polygon{{0.03, -1.02}, {0.17, -0.8}, {0.19, -0.54}, {0.08, -0.44}}),
		spine(highlight, polygon{{0, -0.88}, {0.08, -0.74}, {0.08, -0.6}}),
	},
	game.Kafer: {
		pair(shadow, polygon{{0.12, 0.6}, {0.42, 0.5}, {0.44, 0.86}, {0.18, 0.95}}),
		pair(shadow, polygon{{0.5, -0.3}, {0.9, -0.34}, {0.68, -0.02}, {0.92, 0.14}, {0.66, 0.3}, {0.76, 0.58}, {0.4, 0.46}}),
		pair(highlight, polygon{{0.12, -1}, {0.42, -0.82}, {0.5, -0.5}, {0.24, -0.4}, {0.27, -0.74}}), // the jaws
		spine(recess, polygon{{0.4, -0.44}, {0.6, -0.1}, {0.54, 0.38}, {0.2, 0.7}}),
		spine(plating, polygon{{0, -0.7}, {0.22, -0.62}, {0.54, -0.42}, {0.62, -0.24}, {0, -0.1}}), // the carapace
		pair(plating, polygon{{0.04, -0.02}, {0.65, -0.16}, {0.68, 0.12}, {0.04, 0.3}}),
		pair(-2, polygon{{0.04, 0.38}, {0.66, 0.2}, {0.52, 0.52}, {0.04, 0.8}}),
		spine(highlight, polygon{{0, -0.5}, {0.14, -0.28}, {0.09, 0.2}, {0, 0.5}}),
	},
	game.Freighter: {
		spine(shadow, polygon{{0.12, -0.7}, {0.12, 0.7}}),
		pair(plating, cargoPod(-0.56)), pair(-2, cargoPod(-0.17)), pair(plating, cargoPod(0.22)),
		spine(highlight, polygon{{0.1, -0.98}, {0.22, -0.84}, {0.22, -0.66}}),
		spine(plating, polygon{{0.2, 0.63}, {0.2, 0.76}, {0.1, 0.8}}),
		spine(highlight, polygon{{0.1, 0.8}, {0.2, 0.97}}),
	},
	game.Drone: {
		spine(shadow, polygon{{0.62, 0.42}, {0.62, 0.68}}),
		spine(plating, polygon{{0.1, 0}, {0.24, 0.3}, {0.24, 0.84}}),
		{2, []polygon{band(point{0, -0.8}, 0.66, 0.98, 122, 238)}},
		spine(plating, polygon{{0.07, -0.7}, {0.07, 0}}),
		round(highlight, -0.76, 0.18),
	},
	game.Bogey: append(query(0.66), around(plating, 10, band(point{}, 0.93, 1.05, -10.5, 10.5))),
	game.Blip:  query(0.88),
}

func cargoPod(y float64) polygon { return rounded(rectAt(point{0.1, y}, point{0.42, 0.32}), 0.06) }

// query is a question mark that reaches so far above and below the centre.
func query(size float64) []part {
	hook := append(curve(point{0, -0.42}, 0.58, -90, 150), point{0.17, 0.24}, point{0.17, 0.42}, point{-0.17, 0.42}, point{-0.17, 0.1}, point{-0.08, -0.06})
	hook = append(hook, curve(point{0, -0.42}, 0.25, 150, -90)...)
	return []part{{highlight, []polygon{hook.placed(point{}, 0, size)}}, round(highlight, 0.79*size, 0.22*size)}
}

// wedge stands in for a silhouette that has no drawing.
var wedge = []part{spine(plating, polygon{{0, -0.95}, {0.62, 0.72}, {0, 0.42}})}

func drawSilhouette(c canvas, s game.Silhouette, at point, heading, radius float64, colour ink) {
	parts, known := silhouettes[s]
	if !known {
		parts, known = farSideSilhouettes[s]
	}
	if !known {
		parts = wedge
	}
	if undetected(s) {
		heading = 0 // a question mark is read upright
	}
	for _, p := range parts {
		for _, shape := range p.shapes {
			c.fill(shape.placed(at, heading, radius), colour.tone(p.tone))
		}
	}
}

// spine is a shape on the centre line, given by its starboard half from bow to stern.
func spine(tone int, half polygon) part {
	return part{tone, []polygon{slices.Concat(half, mirrored(half))}}
}

// pair is a starboard shape and its twin to port.
func pair(tone int, g polygon) part { return part{tone, []polygon{g, mirrored(g)}} }

// round is a disc on the centre line.
func round(tone int, y, radius float64) part {
	return part{tone, []polygon{disc(point{}, 100).placed(point{0, y}, 0, radius/100)}}
}

// around repeats a shape evenly about the centre.
func around(tone, copies int, g polygon) part {
	p := part{tone: tone}
	for i := range copies {
		p.shapes = append(p.shapes, g.placed(point{}, float64(360*i/copies), 1))
	}
	return p
}

func mirrored(g polygon) (twin polygon) {
	for _, p := range slices.Backward(g) {
		twin = append(twin, point{-p.x, p.y})
	}
	return twin
}
