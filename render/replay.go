package render

import (
	"errors"
	"fmt"
	"slices"

	"hexfleet/game"
)

// An Animation is a looping GIF, with a description.
type Animation struct {
	GIF []byte
	Alt string // at most 1024 characters
}

// Replay animates one viewer's boards, given in order, in at most so many bytes. To fit, it drops the
// frames between boards and then boards. It fails if there are none, or the first and last alone do not fit.
func Replay(boards []game.Board, mostBytes int) (Animation, error) {
	if len(boards) == 0 {
		return Animation{}, errors.New("replay: no boards")
	}
	set, fewest := planStage(boards), min(2, len(boards))
	for budget := frameBudget(boards); ; {
		cels := storyboard(boards, budget)
		data, err := encodeFilm(set, cels)
		switch {
		case err != nil:
			return Animation{}, fmt.Errorf("encode replay: %w", err)
		case len(data) <= mostBytes:
			return Animation{GIF: data, Alt: replayAlt(boards)}, nil
		case len(cels) <= fewest:
			return Animation{}, fmt.Errorf("replay: the shortest takes %d bytes, and the limit is %d", len(data), mostBytes)
		}
		// Aim low, since frames that are further apart differ more and so cost more.
		budget = max(fewest, int(0.85*float64(len(cels))*float64(max(mostBytes, 0))/float64(len(data))))
		if len(cels) > len(boards) {
			budget = max(budget, len(boards))
		}
	}
}

// replayAlt gives the span of a replay and how it ends.
func replayAlt(boards []game.Board) string {
	first, last := boards[0], boards[len(boards)-1]
	span := clockText(first.Clock)
	if last.Clock != first.Clock {
		span += " to " + clockText(last.Clock)
	}
	sentences := []string{fmt.Sprintf("Animated replay of %s. At the end:", span)}
	if len(last.Counters) == 0 {
		sentences = append(sentences, "No units are on the map.")
	}
	for _, unit := range last.Counters {
		if !small(unit) {
			sentences = append(sentences, describeShip(last, unit))
		}
	}
	for _, unit := range first.Counters {
		if _, there := find(last, unit.ID); !there && !small(unit) {
			sentences = append(sentences, fmt.Sprintf("%s (%s) is no longer on the map.", unit.ID, sideName(first, unit.Side)))
		}
	}
	return joinWithin(slices.Concat(sentences, describeSmallCraft(last), describeScene(last)), " ", longestAlt)
}
