package tables

import "hexfleet/game/hex"

// An Arc runs clockwise between two angles, in degrees from the bow.
type Arc struct {
	Name     string
	About    string
	From, To int
	Open     bool // a hex on its edge is outside it
}

// Covers reports whether a bearing from the bow lies in the arc.
func (a Arc) Covers(b hex.Bearing) bool {
	width, along := a.To-a.From, (int(b)*360/hex.Bearings-a.From+360)%360
	if width < 0 {
		width += 360
	}
	return along <= width && (!a.Open || along != 0 && along != width)
}
