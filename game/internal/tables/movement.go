package tables

import "math/big"

// Impulses is a movement chart, which spreads a speed evenly over the steps of a turn.
type Impulses struct {
	Steps  int
	Called string // what a step is
	Top    int    // the highest speed
	Shown  []int  // the speeds that the printed chart has, if not all of them
}

// TurnModes gives the hexes that each class must enter between turns.
type TurnModes struct {
	Top     int
	Classes []TurnClass
}

// A TurnClass lists its speeds for turn mode 1, 2 and so on.
type TurnClass struct {
	Name    string
	Aliases []string
	Speeds  Spans
}

// TurnMode is 0 below the first bracket.
func (c TurnClass) TurnMode(speed int) int { return c.Speeds.Find(speed) + 1 }

// MoveCosts gives the energy for each speed.
type MoveCosts struct {
	Top       int    // the highest speed that warp power can buy
	OnImpulse int    `yaml:"on_impulse"` // the speed that impulse power can add
	Scale     int    // the hexes of the base game that one point of speed stands for
	Fractions bool   // whether part of a point may be paid
	Costs     []Cost // of one hex of the base game
	Maneuvers []struct {
		Name  string
		Hexes int
	}
}

// Energy is the exact price of so many hexes of the base game.
func Energy(cost *big.Rat, hexes int) *big.Rat {
	return new(big.Rat).Mul(cost, big.NewRat(int64(hexes), 1))
}

// RoundUp is a price in whole points.
func RoundUp(energy *big.Rat) int {
	return int((energy.Num().Int64() + energy.Denom().Int64() - 1) / energy.Denom().Int64())
}
