package game

// An Attempt is a roll that a side wanted to succeed. Attempts are what a luck report counts.
type Attempt struct {
	To      Audience // those who may know its odds
	Side    Side
	Purpose string // as players say it: "to hit"
	Ways    int    // the faces that would have succeeded
	Sides   int
	Won     bool
}

// Try rolls one die for an attempt, and notes how it went against the odds. The attempt need give only To, Side and Purpose.
func (e *Env) Try(a Attempt, sides int, succeeds func(face int) bool) (face int) {
	face = e.Dice.Roll(sides)
	a.Sides, a.Won = sides, succeeds(face)
	for each := 1; each <= sides; each++ {
		if succeeds(each) {
			a.Ways++
		}
	}
	e.Attempts = append(e.Attempts, a)
	return face
}
