package hex

import (
	"fmt"
	"strings"
)

// A Direction is one of the six hexsides. A is up, and B to F follow clockwise.
type Direction int

// The six directions.
const (
	A Direction = iota
	B
	C
	D
	E
	F
)

const letters = "ABCDEF"

// Turn is the direction so many hexsides clockwise; a negative number turns the other way.
func (d Direction) Turn(hexsides int) Direction { return Direction(mod(int(d)+hexsides, 6)) }

func (d Direction) String() string { return letters[d : d+1] }

// MarshalText writes the direction's letter.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a letter from A to F, in either case.
func (d *Direction) UnmarshalText(text []byte) error {
	letter := strings.ToUpper(strings.TrimSpace(string(text)))
	at := strings.Index(letters, letter)
	if len(letter) != 1 || at < 0 {
		return fmt.Errorf("%q is not a direction from A to F", text)
	}
	*d = Direction(at)
	return nil
}

// A Bearing is one of 24 positions clockwise from direction A. An even bearing is exactly on a multiple
// of 30 degrees, where arcs and shields meet; an odd one is anywhere between its two neighbours.
type Bearing int

// Bearings is how many there are.
const Bearings = 24

// Bearing is where other lies from h. The two must differ.
func (h Hex) Bearing(other Hex) Bearing {
	right, up := other.Col-h.Col, h.depth()-other.depth()
	b := quadrantBearing(abs(right), abs(up))
	if up < 0 {
		b = Bearings/2 - b
	}
	if right < 0 {
		b = Bearings - b
	}
	return b
}

func quadrantBearing(right, up int) Bearing {
	switch {
	case right == 0:
		return 0
	case up > 3*right:
		return 1
	case up == 3*right:
		return 2
	case up > right:
		return 3
	case up == right:
		return 4
	case up > 0:
		return 5
	}
	return 6
}

// From restates b as seen from a bow that points in direction d.
func (b Bearing) From(d Direction) Bearing { return Bearing(mod(int(b)-4*int(d), Bearings)) }

// Hexsides names the hexside that b crosses. The two results differ only when b runs through a corner.
func (b Bearing) Hexsides() (anticlockwise, clockwise Direction) {
	return A.Turn(int(b+1) / 4), A.Turn(int(b+2) / 4)
}

// Off is how many positions b lies from straight ahead, to either side.
func (b Bearing) Off() int { return int(min(b, Bearings-b)) }
