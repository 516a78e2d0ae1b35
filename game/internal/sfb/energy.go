package sfb

import (
	"math"
	"strconv"
)

// Energy is power, in fractions small enough to count every cost exactly.
type Energy int

// Point is one point of power.
const Point Energy = 120

// Points is n points of power.
func Points(n int) Energy { return Energy(n) * Point }

// Whole is the number of whole points in e.
func (e Energy) Whole() int { return int(e / Point) }

// String is a short decimal, since halves, thirds and fifths can meet on one form.
func (e Energy) String() string {
	return strconv.FormatFloat(math.Round(100*float64(e)/float64(Point))/100, 'f', -1, 64)
}
