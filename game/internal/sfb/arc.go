// Package sfb holds the base rules that the Star Fleet Battles rulesets share.
// Nothing here knows which of them is running.
package sfb

import (
	"fmt"
	"math/bits"
	"strings"

	"hexfleet/game/hex"
)

// An Arc is where a weapon can fire, named as on a ship display: FA+L.
type Arc struct {
	name     string
	bearings uint32
}

// spans run clockwise from the bow, in degrees. A hex on a boundary belongs to both arcs.
var spans = map[string][2]int{
	"RF": {0, 60}, "R": {60, 120}, "RR": {120, 180}, "LR": {180, 240}, "L": {240, 300}, "LF": {300, 360},
	"FA": {300, 420}, "FH": {270, 450}, "FX": {240, 480},
	"RA": {120, 240}, "RH": {90, 270}, "RX": {60, 300},
	"RS": {0, 180}, "LS": {180, 360}, "360": {0, 360},
	"AFT": {180, 180}, // the row of hexes dead astern
}

// DegreesPerBearing converts a hex.Bearing to an angle.
const DegreesPerBearing = 360 / hex.Bearings

// UnmarshalText reads arcs joined by plus signs, in any case.
func (a *Arc) UnmarshalText(text []byte) error {
	*a = Arc{name: strings.ToUpper(strings.ReplaceAll(string(text), " ", ""))}
	for part := range strings.SplitSeq(a.name, "+") {
		span, ok := spans[part]
		if !ok {
			return fmt.Errorf("%q is not a firing arc", part)
		}
		for degrees := span[0]; degrees <= span[1]; degrees += DegreesPerBearing {
			a.bearings |= 1 << (degrees % 360 / DegreesPerBearing)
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
