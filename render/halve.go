package render

import (
	"image"
	"sync"
)

// midpoints gives the palette entry halfway between any two.
var midpoints = sync.OnceValue(func() *[256][256]uint8 {
	table := new([256][256]uint8)
	for a := range palette {
		table[a][a] = uint8(a)
		for b := range a {
			table[a][b] = closest(mix(palette[a], palette[b], 1, 2))
			table[b][a] = table[a][b]
		}
	}
	return table
})

// shoot draws a frame as a map and halves it, so that every measure chosen for a phone still holds.
func (s stage) shoot(frame cel) *image.Paletted {
	width, height := int(s.window.max.x), int(s.window.max.y)
	c := newCanvas(width, height)
	defer c.release()
	s.draw(c, frame)

	half, mid := image.NewPaletted(image.Rect(0, 0, width/2, height/2), filmPalette), midpoints()
	for y := range height / 2 {
		upper, lower := c.row(2*y, 0, width), c.row(2*y+1, 0, width)
		row := half.Pix[y*half.Stride:][:width/2]
		for x := range row {
			row[x] = mid[mid[upper[2*x]][upper[2*x+1]]][mid[lower[2*x]][lower[2*x+1]]]
		}
	}
	return half
}
