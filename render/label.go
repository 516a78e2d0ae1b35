package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexfleet/game"
)

// A label is words on a plate, beside or on the thing that they name.
type label struct {
	text   string
	face   face
	livery livery
	hull   game.Gauge // drawn under the plate, unless it is zero

	anchor   point
	standoff float64 // how far from the anchor it must stay; 0 lets it sit there
	prefer   float64 // the direction to try first
	box      rect    // where the labeller put it
}

const gaugeHeight = 14 // with the gap above it

func (t token) label(zoom float64) label {
	unit := t.units[0]
	l := label{face: bold(40), livery: liveryOf(unit.Side), anchor: t.at, standoff: t.reach(), prefer: 180}
	switch {
	case t.small() && zoom < closeZoom/2:
		l.face = bold(24)
	case t.small():
		l.face = bold(33)
	case zoom < closeZoom:
		l.face = bold(36)
	}
	if t.shared {
		l.prefer = t.home.angle(t.at)
	}
	if len(t.units) == 1 && unit.Silhouette != game.Missile {
		l.hull = unit.Hull
	}
	const widest = 420
	ids := idsOf(t.units)
	if l.text = oneLine(abridge(ids)); l.face.width(l.text) > widest {
		l.text = l.face.fit(ids[0], widest*0.75)
		if len(ids) > 1 {
			l.text += fmt.Sprintf(" +%d", len(ids)-1)
		}
	}
	return l
}

func idsOf(units []game.Counter) (ids []string) {
	for _, unit := range units {
		ids = append(ids, string(unit.ID))
	}
	return ids
}

func (l label) size() point {
	size := plateSize(l.text, l.face)
	if l.hull.Full > 0 {
		size.y += gaugeHeight
	}
	return size
}

func (l label) plateBox() rect { return rectAt(l.box.min, plateSize(l.text, l.face)) }

// drawLeader ties a label to its anchor. The line runs under both.
func (l label) drawLeader(c canvas) {
	if !l.box.holds(l.anchor) {
		end := l.plateBox().grown(-float64(l.face.size) / 2).nearest(l.anchor)
		c.line(l.anchor, end, pen{ink: l.livery.ink, width: 4})
	}
}

func (l label) draw(c canvas) {
	l.livery.plate(c, l.plateBox(), l.text, l.face)
	if l.hull.Full > 0 {
		const indent = 10
		drawGauge(c, rect{point{l.box.min.x + indent, l.box.max.y - gaugeHeight + 4}, point{l.box.max.x - indent, l.box.max.y - 1}}, l.hull)
	}
}

// A serial is an id split into its stem and any number that ends it.
type serial struct {
	stem   string
	number int // -1 if there is none
}

func serialOf(id string) serial {
	stem := strings.TrimRight(id, "0123456789")
	number, err := strconv.Atoi(id[len(stem):])
	if err != nil || strconv.Itoa(number) != id[len(stem):] || strings.HasSuffix(stem, "-") {
		return serial{id, -1} // D6-2 and D6-3 would read badly as a run
	}
	return serial{stem, number}
}

// abridge lists ids briefly: M1, M2, M3 and M7 become "M1-3,7".
func abridge(ids []string) string {
	serials := make([]serial, len(ids))
	for i, id := range ids {
		serials[i] = serialOf(id)
	}
	slices.SortFunc(serials, func(a, b serial) int { return cmp.Or(cmp.Compare(a.stem, b.stem), cmp.Compare(a.number, b.number)) })
	serials = slices.Compact(serials)
	follows := func(i int) bool {
		return i > 0 && i < len(serials) && serials[i-1].stem == serials[i].stem && serials[i-1].number >= 0
	}
	runs := func(i int) bool { return follows(i) && serials[i].number == serials[i-1].number+1 }

	var out strings.Builder
	for i, s := range serials {
		switch {
		case runs(i) && runs(i+1):
			continue
		case runs(i):
			out.WriteString("-")
		case follows(i):
			out.WriteString(",")
		default:
			out.WriteString(" " + s.stem)
		}
		if s.number >= 0 {
			out.WriteString(strconv.Itoa(s.number))
		}
	}
	return strings.TrimSpace(out.String())
}
