package game

// A Viewer is a seat's number, or one of the two onlookers.
type Viewer int

// The viewers who hold no seat.
const (
	Spectator Viewer = 0  // knows what every side knows
	Referee   Viewer = -1 // knows everything
)

// Viewer is the player in this seat.
func (s Seat) Viewer() Viewer { return Viewer(s) }

// A View is all that one viewer may know. Whatever a player receives is built from it.
type View struct {
	Viewer  Viewer
	Side    Side // of a seated viewer
	Board   Board
	Units   []Unit     // those with a display, in a public order
	Status  []string   // the position in words: ranges, bearings, facing shields
	Stop    int        // counts the times play has stopped; it names the open question
	Asking  string     // what the awaited seats are to do, as anyone may know it
	Awaited []Seat     // those yet to answer
	Out     []Side     // those that take no further part
	Prompt  *Prompt    // the viewer's own question, if any
	Result  *Result    // set once the battle is over
	Options []OptionID // the optional rules in force
}

// A Unit is something that a seat commands.
type Unit struct {
	ID      UnitID
	Name    string
	Seat    Seat
	Group   string // a word for it and its like: "fighters"
	Minor   bool   // carried by another, and so never meant unless named
	Display Display
}

// A Result is how a battle ended.
type Result struct {
	Winners []Side // none for a draw
	Decided bool   // by the fighting or an objective, not by the turn limit or agreement
	Reason  string
	Scores  []string // a line for each side
}
