package commands

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/render"
)

// largestFile leaves room under Discord's 10 MiB.
const largestFile = 8 << 20

func replayCommand(t *table) (response, error) {
	v, err := t.hindsight()
	if err != nil {
		return response{}, err
	}
	turn, what := t.number("turn"), "the battle"
	boards, err := t.tx.Frames(t.record.ID, v.Viewer)
	if err != nil {
		return response{}, err
	}
	if turn > t.record.Clock.Turn {
		return response{}, game.Refuse("Battle %d has reached only turn %d.", t.record.ID, t.record.Clock.Turn)
	}
	if turn > 0 { // from the last map before the turn's first stop, if there is none at its start, to the first map after it
		from := max(0, slices.IndexFunc(boards, func(b game.Board) bool { return b.Clock.Turn >= turn }))
		if from > 0 && boards[from].Clock.Turn > turn {
			from--
		}
		if after := slices.IndexFunc(boards, func(b game.Board) bool { return b.Clock.Turn > turn }); after >= 0 {
			boards = boards[:after+1]
		}
		boards, what = boards[from:], fmt.Sprint("turn ", turn)
	}
	seen := map[game.Viewer]string{game.Referee: "with nothing hidden", game.Spectator: "as everyone saw it"}[v.Viewer]
	if seen == "" {
		seen = "as your side saw it"
	}
	answer := say("%s: %s, %s.", t.heading(), what, seen)
	answer.file = func() (File, error) {
		replay, err := render.Replay(boards, largestFile)
		return File{Name: "replay.gif", Alt: replay.Alt, Data: replay.GIF}, err
	}
	return answer, nil
}
