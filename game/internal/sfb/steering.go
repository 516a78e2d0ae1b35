package sfb

import "math"

// LookAhead is how many moves a helmsman weighs.
const LookAhead = 3

// Steering is what a helmsman minds in choosing a move.
type Steering struct {
	Goal     Goal
	TurnMode int
	// Hazard and Shortfall rate where a ship would be after so many earlier moves. A hazard counts for more, the sooner it comes.
	Hazard, Shortfall func(at Helm, depth int) int
}

// Best is the first move of the cheapest course.
func (s Steering) Best(from Helm) Maneuver {
	move, _ := s.best(from, 0)
	return move
}

func (s Steering) best(from Helm, depth int) (move Maneuver, least int) {
	least = math.MaxInt
	for _, m := range Maneuvers {
		if !from.Can(m, s.TurnMode) {
			continue
		}
		to := from.After(m)
		cost := s.Hazard(to, depth)*(LookAhead-depth) + s.Shortfall(to, depth)
		if m != Ahead {
			cost += LookAhead - depth // other things equal, fly straight for as long as possible
		}
		if arrived := s.Goal.Kind == GoTo && to.Hex == s.Goal.Hex; depth+1 < LookAhead && !arrived {
			_, later := s.best(to, depth+1)
			cost += later
		}
		if cost < least {
			move, least = m, cost
		}
	}
	return move, least
}
