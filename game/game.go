// Package game is the contract between a ruleset and everything above it. Nothing here or below it
// does I/O or reads a clock. Only this module's rulesets implement its interfaces.
package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game/dice"
)

// A Side is a team, counted from 0.
type Side int

// A Seat is one player's command, counted from 1.
type Seat int

// A UnitID is a unit's short name on the map and in orders, such as D6 or M3.
type UnitID string

// A Ruleset is one of the games that the bot referees.
type Ruleset interface {
	Catalogue() Catalogue
	// Start sets a battle up and runs it to its first question.
	Start(*Env, Setup) (Battle, error)
	// Load restores what Battle.Save wrote, in this or any earlier release.
	Load([]byte) (Battle, error)
}

// A Battle is a game in progress. A method that returns a Refusal has changed nothing.
type Battle interface {
	// Apply seals a seat's answer to its prompt, in place of any earlier one.
	// The last answer awaited runs the battle on to its next question.
	Apply(*Env, Seat, Order) error
	// Concede takes a side out of the battle.
	Concede(*Env, Side) error
	// AgreeDraw ends the battle with no winner.
	AgreeDraw(*Env) error
	// View is all that a viewer may know.
	View(Viewer) View
	// Check tests the invariants. It runs before every commit.
	Check() error
	Save() ([]byte, error)
}

// An Order is a seat's whole answer to a prompt, as JSON in a form that only its ruleset reads.
type Order = json.RawMessage

// An Env lends a battle its dice and collects what it has to say.
type Env struct {
	Dice     dice.Stream
	Reports  []Report
	Attempts []Attempt
	// Disclosed is set once play has drawn on a secret of anyone but the seat that answered last, so that what
	// followed, or did not, could tell them of it. An answer that leads to that, or to a roll, cannot be taken back.
	Disclosed bool
}

// A Report tells of one event.
type Report struct {
	To   Audience
	When Clock
	Text string
	// About is the ids of the counters that a note describes, if it is of no use once they have all gone.
	// They are parted by spaces, so that a Report stays comparable.
	About string `json:",omitempty"`
}

// Stale reports whether all that a report is about has left the board.
func (r Report) Stale(b Board) bool {
	return r.About != "" && !slices.ContainsFunc(b.Counters, func(c Counter) bool { return slices.Contains(strings.Fields(r.About), string(c.ID)) })
}

// An Audience is the set of sides that may read a report. The zero value is nobody.
type Audience int64

// Everyone includes spectators.
const Everyone Audience = -1

// RefereeOnly holds no side, so players read it only once the battle is over.
const RefereeOnly Audience = 1 << 62

// Only is the audience of one side.
func Only(s Side) Audience { return 1 << s }

// Includes reports whether the owner of v may read what is meant for a.
func (a Audience) Includes(v View) bool {
	switch v.Viewer {
	case Spectator:
		return a == Everyone
	case Referee:
		return a != 0
	}
	return a&Only(v.Side) != 0
}

// A Clock is a moment of game time.
type Clock struct {
	Turn  int    `json:"turn"`
	Phase string `json:"phase"` // as players say it: "impulse 3"
}

func (c Clock) String() string { return fmt.Sprintf("Turn %d, %s", c.Turn, c.Phase) }
