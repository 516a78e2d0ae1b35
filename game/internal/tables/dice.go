package tables

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"hexfleet/game"
	"hexfleet/game/dice"
)

// Dice are what is rolled on a chart, written d6, 2d6 or d10.
type Dice struct{ Count, Sides int }

var diceForm = regexp.MustCompile(`^([1-3]?) ?d ?(\d{1,3})$`)

// UnmarshalText reads dice as charts print them. It takes only a few, since Chance tries every way that they can fall.
func (d *Dice) UnmarshalText(text []byte) error {
	parts := diceForm.FindStringSubmatch(plain(string(text)))
	if parts != nil {
		d.Count, _ = strconv.Atoi(cmp.Or(parts[1], "1"))
		d.Sides, _ = strconv.Atoi(parts[2])
	}
	if parts == nil || d.Sides < 2 || d.Sides > 100 || d.Count > 1 && d.Sides > 20 {
		return game.Refuse("%s is not dice such as `d6` or `2d6`: one die of 2 to 100 sides, or two or three of up to 20.", game.Quote(string(text)))
	}
	return nil
}

// MarshalText writes dice for a save.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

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
