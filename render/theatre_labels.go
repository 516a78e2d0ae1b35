package render

import (
	"cmp"
	"slices"
)

// What a place costs a label, in pixels of straying.
const (
	arrowheadToll = 150 // for covering one
	courseToll    = 8   // for each that it covers
	focusToll     = 40  // for covering the course in focus
	wrongStarToll = 60  // for lying against another hex's star
	hiddenTieToll = 120 // for a tie that a number would hide
)

// placeLabels seats what fleets it can in their own hexes, since that is what a player must not
// misread. Arrows then stop short of them, and names and the other fleets take the room that is left.
func (t *theatre) placeLabels() {
	l := &labeller{window: t.window}
	for _, s := range t.stars {
		for _, box := range s.boxes() {
			l.reserved = append(l.reserved, box.grown(-labelGap))
			t.numbers.yield(box)
		}
	}
	stacks := t.planPlates()
	for i := range stacks {
		stacks[i] = t.seat(l, stacks[i])
	}
	for i := range stacks {
		stacks[i] = t.pile(l, stacks[i])
	}
	t.arrows = t.planArrows(l)
	strays := t.hangNames(l)
	for _, p := range slices.Concat(stacks...) {
		if t.roam(l, &p.label) {
			t.plates = append(t.plates, p)
		}
	}
	slices.SortStableFunc(strays, func(a, b label) int { return cmp.Compare(b.size().x, a.size().x) })
	for _, name := range strays {
		if t.roam(l, &name) {
			t.names = append(t.names, name)
		}
	}
}

// seat puts plates in their hex, one under a star or two without, and returns the rest.
func (t *theatre) seat(l *labeller, stack []fleetPlate) (unseated []fleetPlate) {
	h := stack[0].hex()
	anchor, seats := t.heart(h), 2
	top := anchor.y - stack[0].size().y/2
	if at := slices.IndexFunc(t.stars, func(s star) bool { return s.Hex == h }); at >= 0 {
		anchor, seats, top = t.stars[at].at, 1, t.stars[at].body().max.y+1
	} else if len(stack) > 1 {
		top = t.underNumber(h) + 2
	}
	for _, p := range stack {
		p.anchor, p.standoff, p.prefer = anchor, t.zoom()*0.5, 90
		if seats == 0 || !t.hang(l, &p.label, top, t.zoom()*0.5, lostNumberToll) {
			unseated = append(unseated, p)
			continue
		}
		t.plates, seats, top = append(t.plates, p), seats-1, p.box.max.y+labelGap+1
	}
	return unseated
}

// pile hangs plates under those that their hex has seated, while there is room, and returns the rest.
func (t *theatre) pile(l *labeller, stack []fleetPlate) []fleetPlate {
	for ; len(stack) > 0; stack = stack[1:] {
		p, bottom := stack[0], 0.0
		for _, above := range t.plates {
			if above.hex() == p.hex() {
				bottom = max(bottom, above.box.max.y)
			}
		}
		if p.piled = true; bottom == 0 || !t.hang(l, &p.label, bottom+labelGap+1, t.zoom()*0.5, lostNumberToll) {
			break
		}
		t.plates = append(t.plates, p)
	}
	return stack
}

// hangNames puts each name right under its star or else right beside it, and returns the rest.
func (t *theatre) hangNames(l *labeller) (strays []label) {
	for _, s := range t.stars {
		name := t.nameOf(s)
		top := max(s.body().max.y+3, t.underNumber(s.Hex)+t.zoom()-1) // clear of the numbers to either side
		if t.hang(l, &name, top, name.size().x*0.36, arrowheadToll) || t.flank(l, &name, s) {
			t.names = append(t.names, name)
		} else {
			strays = append(strays, name)
		}
	}
	return strays
}

// hang puts a label's top at a height below its anchor, sliding it as little as it can to either
// side, and reports whether there was a free place for less than the given toll.
func (t *theatre) hang(l *labeller, want *label, top, reach, dear float64) bool {
	size := want.size()
	for slide := 0.0; slide <= reach; slide += 6 {
		for _, x := range []float64{want.anchor.x + slide, want.anchor.x - slide} {
			if box := rectAt(point{x - size.x/2, top}, size); l.free(box) && t.toll(want.anchor, box) < dear {
				t.settle(l, want, box)
				return true
			}
		}
	}
	return false
}

// flank puts a name level with its star, outside any badges, and reports whether there was room.
func (t *theatre) flank(l *labeller, name *label, s star) bool {
	span, size := s.body().grown(s.radius*0.2), name.size()
	for _, box := range s.boxes() {
		span = span.including(box.min).including(box.max)
	}
	best, least := rect{}, float64(arrowheadToll)
	for rise := 0.0; rise <= s.radius; rise += 3 {
		for _, x := range []float64{span.max.x + 2, span.min.x - 2 - size.x} {
			box := rectAt(point{x, s.at.y - rise - size.y/2}, size)
			if cost := rise/2 + t.toll(s.at, box); cost < least && l.free(box) {
				best, least = box, cost
			}
		}
	}
	if least < arrowheadToll {
		t.settle(l, name, best)
	}
	return least < arrowheadToll
}

func (t *theatre) settle(l *labeller, want *label, box rect) {
	want.box = box
	l.placed = append(l.placed, *want)
	t.numbers.yield(box)
}

// roam gives a label the best place that is left, and reports whether there was any.
func (t *theatre) roam(l *labeller, want *label) bool {
	l.toll = func(box rect) float64 {
		cost := t.toll(want.anchor, box)
		if tie := box.nearest(want.anchor).lerp(want.anchor, 0.25); t.numbers.under(tie.square(4)) {
			cost += hiddenTieToll
		}
		return cost
	}
	if !l.place(*want, farReach) {
		return false
	}
	*want = l.placed[len(l.placed)-1]
	t.numbers.yield(want.box)
	return true
}

func (t *theatre) toll(anchor point, box rect) float64 {
	cost := t.numbers.toll(box)
	for _, s := range t.stars {
		if s.at != anchor && s.body().grown(s.radius).overlaps(box) {
			cost += wrongStarToll
		}
	}
	for _, a := range t.arrows {
		switch {
		case a.headBox().overlaps(box):
			cost += arrowheadToll
		case !a.crosses(box):
		case a.focused:
			cost += focusToll
		default:
			cost += courseToll
		}
	}
	return cost
}
