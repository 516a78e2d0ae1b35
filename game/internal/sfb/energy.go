package sfb

import "fmt"

// Energy is power, in fractions small enough to count every cost exactly.
type Energy int

// Point is one point of power.
const Point Energy = 120

// Points is n points of power.
func Points(n int) Energy { return Energy(n) * Point }

// Whole is the number of whole points in e.
func (e Energy) Whole() int { return int(e / Point) }

func (e Energy) String() string {
	quarter, ok := map[Energy]string{0: "", Point / 4: "¼", Point / 2: "½", 3 * Point / 4: "¾"}[e%Point]
	switch {
	case !ok:
		return fmt.Sprintf("%.2f", float64(e)/float64(Point))
	case e > 0 && e < Point:
		return quarter
	}
	return fmt.Sprint(e.Whole(), quarter)
}
