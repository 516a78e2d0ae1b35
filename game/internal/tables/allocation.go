package tables

import (
	"regexp"
	"strings"

	"hexfleet/game"
)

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

// systemForm has no symbol that Discord could take for a mention, a link or formatting.
var systemForm = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN '/+-]{0,19}$`)

// UnmarshalText reads a system's name, and its star if it has one.
func (e *Entry) UnmarshalText(text []byte) error {
	system, once := strings.CutSuffix(strings.TrimSpace(string(text)), "*")
	if e.System, e.Once = strings.Join(strings.Fields(system), " "), once; !systemForm.MatchString(e.System) {
		return game.Refuse("%s is not a system's name: up to 20 letters, digits, spaces and hyphens, then a star if it is hit only once.", game.Quote(string(text)))
	}
	return nil
}

// MarshalText writes an entry for a save.
func (e Entry) MarshalText() ([]byte, error) {
	if e.Once {
		return []byte(e.System + "*"), nil
	}
	return []byte(e.System), nil
}
