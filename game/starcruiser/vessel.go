package starcruiser

import (
	"fmt"
	"maps"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// A vessel is anything with a counter. Its state is split by who may know it.
type vessel struct {
	counter
	Sheet  *sheet   `json:",omitempty"` // known to its side, and to everyone while it is detected
	Secret *secrets `json:",omitempty"` // known to its side alone
	class  *class   // nil for a bogey
}

// A counter is what anyone at the table can see of a bogey.
type counter struct {
	ID   game.UnitID
	Side game.Side
	Seat game.Seat
	pose
	From     hex.Hex // where it was before its latest step
	Trail    []hex.Hex
	Launched bool
	Moved    bool // it has finished moving in this phase
	Depth    int  // turns of climb between it and orbit
	Fate     fate

	Lit        int // the detection phases for which it still illuminates
	Screened   bool
	Detected   bool
	SeenAs     game.ClassID  // what it was when last detected
	Committed  bool          // to detonate
	Assailants []game.UnitID // those that have fired at it in this phase
}

// A fate says what became of a vessel that is no longer in play.
type fate string

const (
	inPlay    fate = ""
	withdrawn fate = "withdrawn"
	destroyed fate = "destroyed"
	removed   fate = "removed" // by the GM
)

// A sheet is a vessel's class and condition.
type sheet struct {
	Class      game.ClassID
	Hull       int
	Parts      []wear // by the class's parts; any beyond those are continuing damage
	Casualties int    // among the engineers
	BridgeLost int
	SparesUsed int

	AllStop bool
	Adrift  bool // a remote object with no link

	Tuned, Drained, Draining int // screens
}

// wear is the state of one part.
type wear struct {
	Damage   int  `json:",omitempty"`
	Unmanned bool `json:",omitempty"` // its TAC station is lost
	Fired    bool `json:",omitempty"` // this turn
	Defended bool `json:",omitempty"` // in this detonation phase
	Expended int  `json:",omitempty"` // rounds
}

type secrets struct {
	Orders  orders
	Quality int
	Arousal arousal
	Stowed  []stowed
	Mother  game.UnitID
	Quarry  game.UnitID // what it was launched at
	Service *service    `json:",omitempty"`

	Spent int    // movement points, so far in this move
	Fresh bool   // just launched, and free to face any way
	Route []move // what is left of its move
	Woken bool   // it has stopped play in this phase

	Engaged []game.UnitID          // in this phase, each with a director
	Turned  map[game.UnitID]aspect // the side that it shows each target in its own hex
	Tried   []game.UnitID          // faint targets that it has rolled for in this turn
}

// stowed is a missile, drone or fighter aboard its ship.
type stowed struct {
	Class game.ClassID
	Berth int    // the part that holds it
	Sheet *sheet `json:",omitempty"` // if it is not as new
}

func (u *vessel) String() string { return string(u.ID) }

// title is its id and, as far as is known, what it is.
func (u *vessel) title() string {
	if u.bogey() {
		return u.String() + " bogey"
	}
	return u.String() + " " + u.class.Name
}

// ownTitle adds a veteran's name. On the whole table every name is known, so it is not for a public report.
func (u *vessel) ownTitle() string {
	if u.name() == "" {
		return u.title()
	}
	return fmt.Sprintf("%s %s (%s)", u, u.name(), u.class.noun())
}

func (u *vessel) bogey() bool    { return u.class == nil }
func (u *vessel) is(k kind) bool { return !u.bogey() && u.class.Kind == k }
func (u *vessel) remote() bool   { return u.is(remoteKind) }
func (u *vessel) inPlay() bool   { return u.Fate == inPlay }

func (u *vessel) rangeTo(other *vessel) int { return u.Hex.Distance(other.Hex) }

func newSheet(k *class) *sheet { return &sheet{Class: k.ID, Parts: make([]wear, len(k.parts))} }

func (s *sheet) clone() *sheet {
	if s == nil {
		return nil
	}
	twin := *s
	twin.Parts = slices.Clone(s.Parts)
	return &twin
}

func (s *secrets) clone() *secrets {
	twin := *s
	twin.Orders, twin.Stowed, twin.Route = s.Orders.clone(), slices.Clone(s.Stowed), slices.Clone(s.Route)
	twin.Engaged, twin.Tried, twin.Turned = slices.Clone(s.Engaged), slices.Clone(s.Tried), maps.Clone(s.Turned)
	for i, each := range s.Stowed {
		twin.Stowed[i].Sheet = each.Sheet.clone()
	}
	return &twin
}
