// Package sfb holds the base rules that the Star Fleet Battles rulesets share.
// Nothing here knows which of them is running.
package sfb

import (
	"math/bits"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/tables"
)

// An Arc is where a weapon can fire, named as on a ship display: FA+L.
type Arc struct {
	name     string
	bearings uint32
}

// DegreesPerBearing converts a hex.Bearing to an angle.
const DegreesPerBearing = 360 / hex.Bearings

// mostParts keeps a name short enough for its box on a display.
const mostParts = 4

// UnmarshalText reads arcs joined by plus signs, in any case.
func (a *Arc) UnmarshalText(text []byte) error {
	*a = Arc{name: strings.ToUpper(strings.ReplaceAll(string(text), " ", ""))}
	if strings.Count(a.name, "+") >= mostParts {
		return game.Refuse("A weapon's arc joins %d arcs at most. Use a wider one, such as `FX` or `360`.", mostParts)
	}
	known := tables.Builtin().Chart("arcs").Arcs
	for part := range strings.SplitSeq(a.name, "+") {
		at := slices.IndexFunc(known, func(arc tables.Arc) bool { return arc.Name == part })
		if at < 0 {
			var names []string
			for _, arc := range known {
				names = append(names, arc.Name)
			}
			return game.Refuse("There is no firing arc called %s. Join any of these with `+`: %s.", game.Quote(part), strings.Join(names, ", "))
		}
		for b := range hex.Bearing(hex.Bearings) {
			if known[at].Covers(b) {
				a.bearings |= 1 << b
			}
		}
	}
	return nil
}

// MarshalText writes the arc's name.
func (a Arc) MarshalText() ([]byte, error) { return []byte(a.name), nil }

func (a Arc) String() string { return a.name }

// Covers reports whether a bearing from the bow lies in the arc.
func (a Arc) Covers(b hex.Bearing) bool { return a.bearings&(1<<b) != 0 }

// Width is how many bearings the arc covers.
func (a Arc) Width() int { return bits.OnesCount32(a.bearings) }
