package game

// A Campaigner is a Ruleset whose ships can go on from one battle to the next. Every ruleset is one.
// Its Start takes a Setup with an Engagement, and gives a Battle that is a Debriefer.
type Campaigner interface {
	Ruleset
	// Fittings lists all that a ship of a class can lose or use up, and still lack when its next battle begins.
	Fittings(ClassID) []Fitting
	// Patch is a ship's wear once its own crew has mended what it can, as it does once after each battle.
	Patch(Veteran) Wear
	// Inspect shows a ship as it would enter a battle.
	Inspect(Veteran) (Condition, error)
}

// A Debriefer is a Battle that began from an Engagement.
type Debriefer interface {
	// Debrief says what has become of each ship, in the Engagement's order. A unit that the GM added is left out.
	// A side that concedes has surrendered: every ship that it still has on the map is Lost.
	Debrief() [2][]Return
}

// An Engagement is a campaign's battle. It takes the place of a scenario, and a side that drives the other off has won it.
type Engagement struct {
	Place   string
	Terrain []TerrainKind // a ruleset lays out those that it has rules for
	Turns   int           // the last that is played
	Sides   [2]Contingent // the attacker first
}

// A Contingent is one side of an Engagement. Its ships are in the order of its Force's Classes.
type Contingent struct {
	Name  string
	Ships []Veteran
}

// A Veteran is a ship with a past.
type Veteran struct {
	Class   ClassID `json:"class"`
	Name    string  `json:"name"`
	Captain string  `json:"captain"`
	Crew    Grade   `json:"crew"`
	Wear    Wear    `json:"wear,omitempty"`
}

// A Grade is how good a crew is.
type Grade string

// The grades.
const (
	GreenCrew   Grade = "green"
	RegularCrew Grade = "regular"
	VeteranCrew Grade = "veteran"
	EliteCrew   Grade = "elite"
)

// A FittingID names a Fitting as players do, in lower case: "hull", "laser 2". It is stored, so it never changes.
type FittingID string

// A Fitting is a system, a part of the crew, or a store of ammunition.
type Fitting struct {
	ID     FittingID
	Full   int
	Supply bool // it is used up, rather than damaged
}

// Wear is how much of each Fitting is gone. It has no zeros. Since a class can change in a later release,
// a ruleset ignores a fitting that it does not know, and any amount beyond Full.
type Wear map[FittingID]int

// A Condition is how a ship stands between battles.
type Condition struct {
	Display  Display
	Crippled bool
}

// A Return is how a ship came out of a battle.
type Return struct {
	Fate Fate
	Wear Wear
}

// A Fate is where a battle left a ship.
type Fate string

// The fates.
const (
	Fit      Fate = "fit"      // on the map, and able to fight
	Crippled Fate = "crippled" // on the map, and at the mercy of whoever holds it
	Escaped  Fate = "escaped"  // it left the map, or the GM took it off
	Lost     Fate = "lost"     // destroyed, captured or surrendered
)

// A Duty is what a class does in a campaign. One with none, such as a fighter or a freighter, has no place in one by itself.
type Duty string

// The duties.
const (
	FleetDuty   Duty = "fleet"
	StationDuty Duty = "station" // it stays where it was built
)
