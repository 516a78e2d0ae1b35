package campaign

import (
	"hexfleet/game"
	"hexfleet/game/hex"
)

// The sides that are not sides.
const (
	Nobody  game.Side = -1 // owns the neutral systems, and sees what a spectator does
	Referee game.Side = -2 // sees everything
)

// A Map is the theatre of war, as one viewer knows it.
type Map struct {
	Title   string     `json:"title"`
	Clock   game.Clock `json:"clock"`
	Cols    int        `json:"cols"`
	Rows    int        `json:"rows"`
	Sides   []string   `json:"sides"` // names, by Side; empty for one that takes no part
	Systems []Sighting `json:"systems"`
	Fleets  []Marker   `json:"fleets"`
	Fog     []hex.Hex  `json:"fog"`     // where a fleet could be without the viewer's knowing
	Clashes []hex.Hex  `json:"clashes"` // where fleets have met
}

// A System is a star that can be owned.
type System struct {
	Name    string             `json:"name"`
	Hex     hex.Hex            `json:"hex"`
	Owner   game.Side          `json:"owner"`
	Worth   int                `json:"worth"` // its income each turn, and its weight in the standings
	Base    bool               `json:"base"`
	Home    bool               `json:"home"`            // its owner is out of the war if it falls
	Siege   bool               `json:"siege,omitempty"` // an enemy has held it for a turn, and its base holds out
	Terrain []game.TerrainKind `json:"terrain,omitempty"`
}

// A Sighting is a system as it was when last scouted.
type Sighting struct {
	System
	Seen int `json:"seen"` // the turn; if it is 0, only the name, the hex and whose home it is are known
}

// A FleetID is a fleet's name on the map and in orders: its side's letter, and a number.
type FleetID string

// A Marker is a fleet of the viewer's, or else all the ships that another side has in one hex.
type Marker struct {
	ID     FleetID   `json:"id,omitempty"` // empty for another side's
	Side   game.Side `json:"side"`
	Hex    hex.Hex   `json:"hex"`
	Ships  int       `json:"ships"`
	Course []hex.Hex `json:"course,omitempty"` // the hexes that it is to enter; Speed of them in each turn
}

// Speed is how many hexes a fleet moves in a turn.
const Speed = 2

// The largest theatre, which is still legible on a phone.
const (
	mostCols    = 16
	mostRows    = 14
	mostSystems = 40
	mostSides   = 4
)
