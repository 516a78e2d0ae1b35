// Package export is the JSON record of a finished battle, and the check on its dice. Fields may be added, but never changed.
package export

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"hexfleet/game"
	"hexfleet/game/dice"
)

// Format is the version of Battle.
const Format = 1

// A Battle is everything that happened in one, secrets included.
type Battle struct {
	Format   int             `json:"format"`
	Number   int64           `json:"battle"`
	Ruleset  game.RulesetID  `json:"ruleset"`
	Scenario game.ScenarioID `json:"scenario"`
	Title    string          `json:"title"`
	Sides    []string        `json:"sides"`
	Seats    []Seat          `json:"seats"`
	Winners  []game.Side     `json:"winners"`
	Reason   string          `json:"reason"`

	Seed       string     `json:"seed"`
	SeedSHA256 string     `json:"seed_sha256"`
	Rolled     uint64     `json:"dice_rolled"`
	FirstDie   uint64     `json:"first_die"` // 0, unless the battle began under a release that kept no dice
	Dice       []dice.Die `json:"dice"`

	Journal []Entry      `json:"journal"`
	Reports []Report     `json:"reports"`
	Frames  []game.Board `json:"frames"`
}

// A Seat is who held a place at the end.
type Seat struct {
	Seat game.Seat `json:"seat"`
	Side game.Side `json:"side"`
	User string    `json:"user"` // empty for the computer
}

// An Entry is one thing that someone did.
type Entry struct {
	At     time.Time       `json:"at"`
	User   string          `json:"user"`
	Seat   game.Seat       `json:"seat"`
	Action string          `json:"action"`
	Body   json.RawMessage `json:"body,omitempty"` // an order, in its ruleset's own form, or a GM's edit
	Rolled uint64          `json:"dice_rolled"`
}

// A Report is one line of the log.
type Report struct {
	Clock  game.Clock  `json:"clock"`
	Public bool        `json:"public"`
	Sides  []game.Side `json:"sides"` // that could read it
	Text   string      `json:"text"`
}

// Verify checks the seed against its hash, and recomputes every roll from it.
func (b Battle) Verify() error {
	if b.Format != Format {
		return fmt.Errorf("this is not an export of format %d", Format)
	}
	bytes, err := hex.DecodeString(b.Seed)
	if err != nil || len(bytes) != len(dice.Seed{}) {
		return errors.New("its seed is not 64 hexadecimal digits")
	}
	seed := dice.Seed(bytes)
	if seed.Hash() != b.SeedSHA256 {
		return fmt.Errorf("its seed has the SHA-256 %s, not %s", seed.Hash(), b.SeedSHA256)
	}
	for i, d := range b.Dice {
		switch n := b.FirstDie + uint64(i); {
		case d.N != n || d.Sides < 1:
			return fmt.Errorf("roll %d is missing", n)
		case d.Face != seed.Roll(n, d.Sides):
			return fmt.Errorf("roll %d is recorded as %d on a d%d, and the seed gives %d", n, d.Face, d.Sides, seed.Roll(n, d.Sides))
		}
	}
	if listed := b.FirstDie + uint64(len(b.Dice)); listed != b.Rolled {
		return fmt.Errorf("%d dice were rolled, and it lists %d", b.Rolled, listed)
	}
	if b.FirstDie > 0 && len(b.Dice) == 0 {
		return fmt.Errorf("it lists none of its %d rolls", b.Rolled)
	}
	for _, e := range b.Journal {
		if e.Rolled > b.Rolled {
			return fmt.Errorf("its journal has reached roll %d, and it lists %d", e.Rolled, b.Rolled)
		}
	}
	return nil
}

// ReportOf spells out which of so many sides a report was for.
func ReportOf(r game.Report, sides int) Report {
	report := Report{Clock: r.When, Public: r.To == game.Everyone, Text: r.Text}
	for side := range game.Side(sides) {
		if r.To&game.Only(side) != 0 {
			report.Sides = append(report.Sides, side)
		}
	}
	return report
}
