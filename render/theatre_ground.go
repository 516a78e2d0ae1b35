package render

import (
	"slices"

	"hexfleet/game/hex"
)

// A ground is the inks of a hex.
type ground struct{ fill, line, number ink }

var (
	sightGround = ground{slate.tone(-11), slate.tone(-7), slate.tone(1)}
	fogGround   = ground{space, slate.tone(-11), slate.tone(-1)}
	clashGround = ground{flame.tone(-12), flame, white}
)

func (t *theatre) groundOf(h hex.Hex) ground {
	switch {
	case slices.Contains(t.Clashes, h):
		return clashGround
	case slices.Contains(t.Fog, h):
		return fogGround
	}
	return sightGround
}

func (t *theatre) everyHex() []hex.Hex {
	all := make([]hex.Hex, t.Cols*t.Rows)
	for i := range all {
		all[i] = hex.Hex{Col: 1 + i/t.Rows, Row: 1 + i%t.Rows}
	}
	return all
}

func (t *theatre) drawGround(c canvas) {
	// Fog goes first, so that the brighter line wins where the two meet.
	for _, g := range []ground{fogGround, sightGround, clashGround} {
		for _, h := range t.everyHex() {
			if t.groundOf(h) == g {
				g.draw(c, t.hexagon(t.at(h)))
			}
		}
	}
}

func (g ground) draw(c canvas, hexagon polygon) {
	if g == clashGround {
		drawClash(c, hexagon)
		return
	}
	c.fill(hexagon, g.fill)
	c.outline(hexagon, pen{ink: g.line, width: 3})
}

// drawClash sets a hex's rim ablaze, and leaves its middle dark for what is there.
func drawClash(c canvas, hexagon polygon) {
	centre := hexagon.bounds().centre()
	spike := 1 + 26/hexagon.bounds().size().y
	var blaze, inner polygon
	for i, corner := range hexagon {
		for k, reach := range []float64{spike, 1, spike + 0.1, 1} {
			blaze = append(blaze, centre.lerp(corner.lerp(hexagon[(i+1)%6], float64(k)/4), reach))
		}
		inner = append(inner, centre.lerp(corner, 0.95))
	}
	c.fill(blaze, clashGround.line)
	c.fill(inner, clashGround.fill)
	c.outline(inner, pen{ink: amber.tone(2), width: 3})
}
