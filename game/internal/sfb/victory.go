package sfb

import (
	"math"
	"strings"
)

// A Loss is what has befallen a unit. Only its worst counts.
type Loss int

// The losses, in the order of their chart.
const (
	Damaged Loss = iota
	DrivenOff
	Crippled
	Destroyed
	Captured
)

// Score is what a loss earns the enemy, in per cent of the unit's points.
func (c Charts) Score(l Loss) int { return c.table("victory", 1).Rows[l][1].Int() }

// Wins reports whether a level of that name is a win.
func Wins(level string) bool { return strings.HasSuffix(strings.ToLower(level), "victory") }

// A Level is a degree of victory or defeat.
type Level struct {
	Name string
	Won  bool
}

// Victory is the level that one score earns against another.
func (c Charts) Victory(own, enemy int) Level {
	percent := 100
	switch {
	case enemy > 0:
		percent = 100 * own / enemy
	case own > 0:
		percent = math.MaxInt
	}
	name := string(c.table("victory", 0).At(percent)[1])
	return Level{name, Wins(name)}
}
