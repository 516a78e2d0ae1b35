package sfb

// What an enemy unit scores, in per cent of its points. Only its best case counts.
const (
	ScoreDamaged   = 10
	ScoreDrivenOff = 25
	ScoreCrippled  = 50
	ScoreDestroyed = 100
	ScoreCaptured  = 200 // a house value: the sources disagree
)

// A Level is a degree of victory or defeat.
type Level struct {
	Name string
	Won  bool
	from int // own score, in per cent of the enemy's
}

var levels = []Level{
	{"astounding victory", true, 500},
	{"decisive victory", true, 300},
	{"substantive victory", true, 200},
	{"tactical victory", true, 150},
	{"marginal victory", true, 110},
	{"draw", false, 91},
	{"marginal defeat", false, 67},
	{"tactical defeat", false, 50},
	{"brutal defeat", false, 33},
	{"crushing defeat", false, 20},
}

// Victory is the level that one score earns against another.
func Victory(own, enemy int) Level {
	percent := 100
	switch {
	case enemy > 0:
		percent = 100 * own / enemy
	case own > 0:
		return levels[0]
	}
	for _, level := range levels {
		if percent >= level.from {
			return level
		}
	}
	return Level{Name: "devastating defeat"}
}
