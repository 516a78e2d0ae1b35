package render

import "hexfleet/game"

const (
	mostFrames  = 300 // which bounds the time spent drawing
	mostBetween = 11  // frames from one board to the next
	shortReplay = 8   // the most boards that get one framing and a slow pace
)

// Delays, in hundredths of a second.
const (
	stepDelay  = 16
	briskHold  = 30
	steadyHold = 90
	fireHold   = 40 // added for a board with shots or blasts
	lastHold   = 300
)

// A cel is one frame of a replay.
type cel struct {
	board game.Board
	index int // of the stored board that it shows or leads up to
	delay int
}

// frameBudget is lower for crowded boards, whose frames take longer to draw and more bytes to hold.
func frameBudget(boards []game.Board) int {
	const roomy = 16 // counters on an average board
	counters := 0
	for _, b := range boards {
		counters += len(b.Counters)
	}
	return max(shortReplay, mostFrames*roomy/max(roomy, counters/len(boards)))
}

// storyboard chooses a replay's frames, within a budget of at least two.
func storyboard(boards []game.Board, budget int) (cels []cel) {
	if len(boards) >= budget {
		for i := range budget {
			cels = append(cels, held(boards, i*(len(boards)-1)/max(budget-1, 1)))
		}
		return cels
	}
	moves, wants := make([]move, len(boards)-1), make([]int, len(boards)-1)
	for i := range moves {
		moves[i] = planMove(boards[i], boards[i+1])
		wants[i] = min(max(moves[i].steps()-1, 0), mostBetween)
	}
	cels = append(cels, held(boards, 0))
	for i, between := range ration(wants, budget-len(boards)) {
		for n := range between {
			cels = append(cels, cel{moves[i].partway(n+1, between+1), i + 1, stepDelay})
		}
		cels = append(cels, held(boards, i+1))
	}
	return cels
}

// held is the frame of a stored board.
func held(boards []game.Board, i int) cel {
	c := cel{boards[i], i, steadyHold}
	if len(boards) > shortReplay {
		c.delay = briskHold
	}
	if len(c.board.Shots)+len(c.board.Blasts) > 0 {
		c.delay += fireHold
	}
	if i == len(boards)-1 {
		c.delay = lastHold
	}
	return c
}

// ration hands out spare frames one by one, each to the move whose jumps are longest.
func ration(wants []int, spare int) []int {
	given := make([]int, len(wants))
	for range spare {
		best := -1
		for i, want := range wants {
			if given[i] < want && (best < 0 || (want+1)*(given[best]+1) > (wants[best]+1)*(given[i]+1)) {
				best = i
			}
		}
		if best < 0 {
			break
		}
		given[best]++
	}
	return given
}
