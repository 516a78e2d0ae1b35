package starcruiser

import (
	"slices"

	"hexfleet/game/hex"
)

// A trial is one place that the search has reached.
type trial struct {
	helm
	passed bool
	prior  int // its place in the list of trials
	by     move
}

// visits are the most points with which the search has come to each place. They are a grid, since a map took most of its time.
type visits struct {
	corner hex.Hex
	width  int
	best   []uint8 // one more than the points, so that 0 is a place not yet reached
}

// waysToStand in one hex are six facings, each passed or not, and fresh or not.
const waysToStand = 6 * 2 * 2

func newVisits(start helm) visits {
	width := 2*start.points + 1
	return visits{hex.Hex{Col: start.Hex.Col - start.points, Row: start.Hex.Row - start.points}, width, make([]uint8, width*width*waysToStand)}
}

// improve records a trial, and reports whether it is the best yet at its place.
func (v visits) improve(t trial) bool {
	at := ((t.Hex.Col-v.corner.Col)*v.width+t.Hex.Row-v.corner.Row)*waysToStand + int(t.Facing)
	if t.passed {
		at += 6
	}
	if t.fresh {
		at += 12
	}
	if int(v.best[at]) > t.points {
		return false
	}
	v.best[at] = uint8(t.points + 1)
	return true
}

// search tries every place within reach, and gives the moves to the best.
func (r *rules) search(start helm, a aim) (moves []move) {
	trials := make([]trial, 1, 8*start.points*start.points) // about as many as there will be
	trials[0] = trial{helm: start, passed: a.through == nil || *a.through == start.Hex}
	visited := newVisits(start)
	visited.improve(trials[0])
	best, least := 0, r.rate(trials[0], a)
	for i := 0; i < len(trials); i++ {
		for _, m := range []move{ahead, left, right} {
			h, ok := r.after(trials[i].helm, m)
			next := trial{h, trials[i].passed || *a.through == h.Hex, i, m}
			if !ok || !onMap(trials[i].Hex) || !onMap(h.Hex) && !a.leaves || !visited.improve(next) {
				continue
			}
			trials = append(trials, next)
			if rating := r.rate(next, a); rating < least {
				best, least = len(trials)-1, rating
			}
		}
	}
	for ; best > 0; best = trials[best].prior {
		moves = append(moves, trials[best].by)
	}
	slices.Reverse(moves)
	return moves
}

func (r *rules) rate(t trial, a aim) int {
	switch {
	case !onMap(t.Hex):
		return -t.points
	case !t.passed:
		return 100*perHex + r.approach(t.pose, *a.through) - t.points
	}
	return a.rate(t.pose) - t.points
}
