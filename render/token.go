package render

import (
	"hexfleet/game"
	"hexfleet/game/hex"
)

// A token is one thing drawn on the map: a unit, or several alike that share a hex.
type token struct {
	units  []game.Counter // the first stands for them all
	home   point          // the centre of its hex
	at     point
	radius float64
	shared bool // with other tokens in its hex
}

func small(c game.Counter) bool {
	return c.Silhouette == game.Missile || c.Silhouette == game.Shuttle || c.Silhouette == game.Fighter
}

func (t token) small() bool { return small(t.units[0]) }

// reach takes in the bow's pointer, which stands outside a ship's shields.
func (t token) reach() float64 {
	if t.small() {
		return t.radius
	}
	return t.radius * 1.12
}

func (t token) touches(r rect) bool { return r.nearest(t.at).to(t.at) < t.reach() }

// A likeness is what units must have in common to share a token.
type likeness struct {
	livery     int
	small      bool
	silhouette game.Silhouette
	facing     hex.Direction
	id         game.UnitID
}

// tokensOf sorts one hex's units into tokens, merging ever less alike ones until few enough are left.
func tokensOf(units []game.Counter) (tokens []token) {
	for coarseness, most := range []int{3, 7, 2 * len(liveries)} {
		tokens = nil
		for _, alike := range groupBy(units, func(c game.Counter) likeness { return likenessOf(c, coarseness) }) {
			tokens = append(tokens, token{units: alike})
		}
		if len(tokens) <= most {
			break
		}
	}
	return tokens
}

func likenessOf(c game.Counter, coarseness int) likeness {
	like := likeness{livery: liveryIndex(c.Side), small: small(c)}
	if coarseness < 2 {
		like.silhouette = c.Silhouette
		if !like.small {
			like.id = c.ID
		}
	}
	if coarseness < 1 {
		like.facing = c.Facing
	}
	return like
}

// groupBy keeps the order in which keys first appear, so that pictures do not depend on map order.
func groupBy[T game.Counter | game.Waypoint | game.Box, K comparable](items []T, key func(T) K) (groups [][]T) {
	index := map[K]int{}
	for _, item := range items {
		at, seen := index[key(item)]
		if !seen {
			at, index[key(item)] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], item)
	}
	return groups
}
