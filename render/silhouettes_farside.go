package render

import "hexfleet/game"

// farSideSilhouettes are the empires and weapons that only the 32-impulse game has.
var farSideSilhouettes = map[game.Silhouette][]part{
	game.Hydran: { // a spearhead
		pair(shadow, polygon{{0.3, 0.1}, {0.7, 0.34}, {0.7, 0.54}, {0.3, 0.48}}),
		pair(highlight, rounded(rect{point{0.56, 0.1}, point{0.76, 0.72}}, 0.09)),
		spine(plating, polygon{{0, -1}, {0.34, -0.44}, {0.46, 0.06}, {0.34, 0.6}, {0.16, 0.64}, {0.12, 0.94}}),
		spine(shadow, polygon{{0, -0.5}, {0.2, -0.1}, {0.2, 0.4}}),
		round(highlight, 0.06, 0.13),
	},
	game.Lyran: { // a catamaran
		spine(shadow, polygon{{0.4, -0.1}, {0.4, 0.44}}),
		pair(plating, polygon{{0.34, -0.94}, {0.56, -0.66}, {0.64, 0}, {0.6, 0.74}, {0.34, 0.86}, {0.26, -0.5}}),
		pair(highlight, polygon{{0.37, -0.7}, {0.48, -0.52}, {0.5, -0.1}, {0.37, -0.1}}),
		pair(recess, polygon{{0.32, 0.46}, {0.62, 0.4}, {0.62, 0.5}, {0.32, 0.56}}),
		spine(highlight, polygon{{0, -0.3}, {0.14, -0.04}, {0.12, 0.56}}),
	},
	game.Krebiz: { // a crab
		pair(shadow, polygon{{0.5, 0.14}, {0.96, 0.2}, {0.86, 0.4}, {0.5, 0.34}}),
		pair(shadow, polygon{{0.44, 0.42}, {0.78, 0.56}, {0.62, 0.76}, {0.3, 0.58}}),
		pair(-2, polygon{{0.44, -0.06}, {0.6, -0.42}, {0.8, -0.36}, {0.64, 0.1}}),
		pair(highlight, polygon{{0.8, -0.28}, {0.8, -0.6}, {0.48, -0.9}, {0.54, -0.58}, {0.24, -0.74}, {0.42, -0.34}}),
		spine(plating, polygon{{0.2, -0.32}, {0.5, -0.18}, {0.66, 0.12}, {0.5, 0.52}, {0.2, 0.76}}),
		spine(recess, polygon{{0.62, 0.16}, {0.59, 0.25}}), // the split in the armor
		round(highlight, -0.08, 0.14),
	},
	game.Argonian: { // a ring about a spindle
		{plating, []polygon{band(point{0, 0.14}, 0.5, 0.78, 0, 360)}},
		spine(shadow, polygon{{0.56, 0.06}, {0.56, 0.22}}),
		spine(-2, polygon{{0.12, 0.2}, {0.12, 0.7}}),
		spine(highlight, polygon{{0, -1.04}, {0.22, -0.52}, {0.2, 0.14}, {0, 0.44}}),
		round(shadow, -0.3, 0.1),
	},
	game.Indirigan: { // a crescent that trails its horns
		spine(shadow, polygon{{0.16, -0.2}, {0.2, 0.56}, {0.08, 0.8}}),
		spine(plating, polygon{{0, -0.9}, {0.44, -0.72}, {0.8, -0.32}, {0.92, 0.14}, {0.74, 0.66}, {0.62, 0.14}, {0.4, -0.14}, {0, -0.22}}),
		pair(shadow, polygon{{0.34, -0.54}, {0.66, -0.24}, {0.78, 0.16}, {0.56, -0.16}, {0.3, -0.38}}),
		spine(highlight, polygon{{0, -0.76}, {0.15, -0.48}, {0.07, 0.44}}),
	},
	game.Vektrean: { // a hammer
		pair(shadow, polygon{{0.14, 0.2}, {0.52, 0.56}, {0.52, 0.86}, {0.14, 0.68}}),
		spine(-2, polygon{{0.16, -0.4}, {0.24, 0.4}, {0.16, 0.92}}),
		spine(plating, polygon{{0, -0.86}, {0.7, -0.64}, {0.7, -0.3}, {0.2, -0.24}}),
		pair(highlight, rounded(rect{point{0.58, -0.72}, point{0.82, -0.1}}, 0.11)),
		spine(highlight, polygon{{0, -0.66}, {0.1, -0.46}, {0.07, 0.5}}),
	},
	game.Bolaar: { // a dart with its wings swept forward
		pair(plating, polygon{{0.12, 0.2}, {0.62, -0.12}, {0.78, -0.62}, {0.86, 0.06}, {0.4, 0.62}, {0.12, 0.7}}),
		pair(shadow, polygon{{0.24, 0.3}, {0.7, 0}, {0.38, 0.48}, {0.24, 0.52}}),
		spine(-2, polygon{{0, -1}, {0.14, -0.4}, {0.2, 0.5}, {0.3, 0.92}, {0, 0.74}}),
		spine(highlight, polygon{{0, -0.6}, {0.1, 0.2}, {0, 0.54}}),
	},
	game.Plasma: { // a ball of fire
		spine(plating, polygon{{0.56, -0.3}, {0.62, 0.6}, {0.28, 0.34}, {0, 1.14}}),
		round(plating, -0.36, 0.58), round(highlight, -0.4, 0.38),
	},
	game.Boomerang: {
		spine(2, polygon{{0, -0.9}, {0.24, -0.76}, {0.94, 0.36}, {0.82, 0.6}, {0.56, 0.54}, {0, -0.14}}),
	},
	game.Mine: {
		around(plating, 8, polygon{{-0.16, -0.4}, {0, -1.06}, {0.16, -0.4}}),
		round(2, 0, 0.6), round(recess, 0, 0.2),
	},
}
