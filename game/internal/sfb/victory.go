package sfb

import (
	"math"
	"strings"

	"hexfleet/game/internal/tables"
)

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
}

// Victory is the level that one score earns against another.
func Victory(own, enemy int) Level {
	percent := 100
	switch {
	case enemy > 0:
		percent = 100 * own / enemy
	case own > 0:
		percent = math.MaxInt
	}
	name := string(tables.Builtin().Table("victory").At(percent)[1])
	return Level{name, strings.HasSuffix(name, "victory")}
}
