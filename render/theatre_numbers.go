package render

import (
	"slices"

	"hexfleet/game/hex"
)

// A numbering is where the hexes' numbers go. Each belongs at the top of its hex, but gives way
// to a label by moving down.
type numbering []hexNumber

type hexNumber struct {
	hex   hex.Hex
	spots []rect // that are still free, best first
}

// What it costs a label, in pixels of straying, to move a number or to leave it no place.
const (
	movedNumberToll = 22
	lostNumberToll  = 400
)

func (t *theatre) numberFace() face { return regular(int(min(t.zoom()*0.52, 37))) }

// underNumber is the height at which a hex is clear of a number at its top.
func (t *theatre) underNumber(h hex.Hex) float64 {
	return t.at(h).y - t.zoom()*0.91 + 2*t.numberFace().drop() + 4
}

func (t *theatre) planNumbers() (n numbering) {
	f := t.numberFace()
	size := point{f.width("0000"), 2*f.drop() + 2}
	reach := t.zoom()*0.91 - size.y/2
	for _, h := range t.everyHex() {
		number := hexNumber{hex: h}
		for _, down := range []float64{-1, -0.66, -0.33, 0, 0.33, 0.66, 1} {
			number.spots = append(number.spots, rectAround(t.at(h).plus(point{0, down * reach}), size))
		}
		n = append(n, number)
	}
	return n
}

// yield gives up the spots that a box covers.
func (n numbering) yield(box rect) {
	for i := range n {
		n[i].spots = slices.DeleteFunc(n[i].spots, box.overlaps)
	}
}

func (n numbering) toll(box rect) (cost float64) {
	for _, number := range n {
		switch {
		case len(number.spots) == 0 || !number.spots[0].overlaps(box):
		case slices.ContainsFunc(number.spots, func(spot rect) bool { return !spot.overlaps(box) }):
			cost += movedNumberToll
		default:
			cost += lostNumberToll
		}
	}
	return cost
}

func (n numbering) under(box rect) bool { return n.toll(box) > 0 }

func (t *theatre) drawNumbers(c canvas) {
	for _, number := range t.numbers {
		if len(number.spots) > 0 {
			g, box := t.groundOf(number.hex), number.spots[0]
			c.fill(rounded(box.grown(1), 8), g.fill.faded(0.88)) // dims a course that runs beneath
			c.centred(number.hex.String(), box.centre(), t.numberFace(), g.number)
		}
	}
}
