package tables

import "strings"

// An Allocation is a damage allocation chart: a row for each roll, read from the left.
type Allocation struct {
	Dice Dice
	Rows [][]Entry // from the lowest roll up
}

// Row is the entries for a roll.
func (a Allocation) Row(roll int) []Entry { return a.Rows[roll-a.Dice.Count] }

// An Entry is a system that can take a hit.
type Entry struct {
	System string
	Once   bool // it takes only one hit in a volley; written with a star after its name
}

// UnmarshalText reads a system's name, and its star if it has one.
func (e *Entry) UnmarshalText(text []byte) error {
	e.System, e.Once = strings.CutSuffix(string(text), "*")
	return nil
}
