package tables

// Gunnery is Star Cruiser's roll to hit. High rolls are good.
type Gunnery struct {
	Dice   Dice
	Need   int
	Ranges []int // the modifier at each range that a weapon reaches
	Double int   // the modifier for a double mount
}

// Needs is the lowest roll that hits. The range must be within reach.
func (g Gunnery) Needs(distance, modifier int) int { return g.Need - g.Ranges[distance] - modifier }

// Reach is the longest range.
func (g Gunnery) Reach() int { return len(g.Ranges) - 1 }

// Chance is the probability of rolling at least so much.
func (g Gunnery) Chance(needs int) float64 {
	return float64(min(max(g.Dice.Sides+1-needs, 0), g.Dice.Sides)) / float64(g.Dice.Sides)
}

// Detection is how much of SensorReach a chart shows.
type Detection struct{ Ratings, Signatures Span }

// SensorReach is how far a Star Cruiser sensor finds a signature: its rating, and a hex more for each point over 1.
// A negative signature also takes a die roll.
func SensorReach(rating, signature int) int { return rating + max(0, signature-1) }
