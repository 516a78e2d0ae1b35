package tables

import (
	"fmt"
	"strconv"
	"strings"

	"hexfleet/game/dice"
)

// Dice are what is rolled on a chart, written d6, 2d6 or d10.
type Dice struct{ Count, Sides int }

// UnmarshalText reads dice as charts print them.
func (d *Dice) UnmarshalText(text []byte) error {
	written := string(text)
	if strings.HasPrefix(written, "d") {
		written = "1" + written
	}
	if _, err := fmt.Sscanf(written, "%dd%d", &d.Count, &d.Sides); err != nil || d.Count < 1 || d.Sides < 2 {
		return fmt.Errorf("%q is not dice such as d6 or 2d6", text)
	}
	return nil
}

func (d Dice) String() string {
	if d.Count == 1 {
		return "d" + strconv.Itoa(d.Sides)
	}
	return fmt.Sprint(d.Count, "d", d.Sides)
}

// Totals are the results that can be rolled.
func (d Dice) Totals() Span { return Span{d.Count, d.Count * d.Sides} }

// Roll throws the dice and adds them up.
func (d Dice) Roll(from *dice.Stream) (total int) {
	for range d.Count {
		total += from.Roll(d.Sides)
	}
	return total
}

// Chance is the probability of a total.
func (d Dice) Chance(total int) (chance float64) {
	if d.Count == 0 && total == 0 {
		return 1
	}
	for face := 1; face <= d.Sides && d.Count > 0; face++ {
		chance += Dice{d.Count - 1, d.Sides}.Chance(total-face) / float64(d.Sides)
	}
	return chance
}
