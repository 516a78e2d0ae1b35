package game

import "hexfleet/game/hex"

// An Editor is a Battle that a GM can change. Every ruleset's battles are.
type Editor interface {
	// Edit makes one change, and reports whatever follows from it to those who can see that. A Refusal has changed nothing.
	// Play stays at the same stop, unless the battle ends or nobody is left to ask there. Its questions are open again, and
	// what had been sealed is their draft, as far as it is still legal. The result says what was done, and may hold secrets.
	Edit(*Env, Edit) (done string, err error)
	// Parts names what can be damaged or repaired on a unit.
	Parts(UnitID) []string
}

// An Edit is one change by the GM. Each kind uses only the fields that name it.
type Edit struct {
	Kind    EditKind       `json:"kind"`
	Unit    UnitID         `json:"unit,omitempty"`    // move, damage, repair, remove
	Class   ClassID        `json:"class,omitempty"`   // add: one of the Catalogue's Classes
	Seat    Seat           `json:"seat,omitempty"`    // add
	Hex     *hex.Hex       `json:"hex,omitempty"`     // add, terrain; move, unless it only turns
	Facing  *hex.Direction `json:"facing,omitempty"`  // add, move; optional
	Part    string         `json:"part,omitempty"`    // damage, where none rolls on the charts; repair, where none mends all
	Amount  int            `json:"amount,omitempty"`  // damage; repair, where 0 is all
	Terrain TerrainKind    `json:"terrain,omitempty"` // terrain: one of the Catalogue's, or none to clear the hex
	Option  OptionID       `json:"option,omitempty"`  // option
	On      bool           `json:"on,omitempty"`      // option
	Winners []Side         `json:"winners,omitempty"` // end: none for a draw
}

// An EditKind is what an Edit does.
type EditKind string

// The kinds of edit.
const (
	MoveEdit    EditKind = "move"
	DamageEdit  EditKind = "damage"
	RepairEdit  EditKind = "repair"
	AddEdit     EditKind = "add"
	RemoveEdit  EditKind = "remove" // it leaves the map, and scores for nobody
	TerrainEdit EditKind = "terrain"
	OptionEdit  EditKind = "option"
	EndEdit     EditKind = "end"
)
