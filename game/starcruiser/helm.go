package starcruiser

import (
	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// A move is one use of movement points.
type move string

const (
	ahead move = "ahead"
	left  move = "left"
	right move = "right"
)

// A helm is a vessel part-way through its move.
type helm struct {
	pose
	points int  // left to spend
	fresh  bool // just launched, so that turns cost nothing yet
}

// helm is how a vessel stands for its next step, in this phase or in its next.
func (u *vessel) helm() helm {
	if u.stopped() != "" || u.Depth > 0 {
		return helm{pose: u.pose}
	}
	return helm{u.pose, u.class.Move - u.Secret.Spent, u.Secret.Fresh}
}

// after is the helm once a move is made. It cannot be if the points run out or a star is in the way.
func (r *rules) after(h helm, m move) (next helm, ok bool) {
	next, cost := h, 1
	switch m {
	case left:
		next.Facing = h.Facing.Turn(-1)
	case right:
		next.Facing = h.Facing.Turn(1)
	default:
		next.Hex, next.fresh = h.Hex.Step(h.Facing), false
		if r.inWell(h.Hex) || r.inWell(next.Hex) {
			cost = 2 // once, even between two such hexes (ruling)
		}
	}
	if !next.fresh {
		next.points -= cost
	}
	return next, next.points >= 0 && !r.starAt(next.Hex)
}

// fly follows a plot as far as it is legal, and says why it goes no further.
func (r *rules) fly(u *vessel, plot []move) (h helm, flown int, err error) {
	h = u.helm()
	for _, m := range plot {
		next, ok := r.after(h, m)
		switch {
		case u.stopped() != "":
			err = game.Refuse("%s cannot move or turn: %s.", u, u.stopped())
		case u.Depth > 0:
			err = game.Refuse("%s must climb to orbit before it can move. Say `take off`.", u)
		case r.starAt(next.Hex):
			err = game.Refuse("Nothing may enter the star in %v. Turn before it.", next.Hex)
		case !onMap(next.Hex):
			err = game.Refuse("That leaves the map at %v. To leave the battle, say `withdraw`.", h.Hex)
		case !ok:
			err = game.Refuse("%s has %s to spend, which gets it only to %v. A turn or a hex costs 1, or 2 by a planet or a star.",
				u, words.Plural(u.helm().points, "movement point"), h.pose)
		}
		if err != nil {
			return h, flown, err
		}
		h, flown = next, flown+1
	}
	return h, flown, nil
}

// poses lists where a vessel is after each move of a legal route.
func (r *rules) poses(u *vessel, route []move) (all []helm) {
	h := u.helm()
	for _, m := range route {
		h, _ = r.after(h, m)
		all = append(all, h)
	}
	return all
}
