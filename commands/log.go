package commands

import (
	"cmp"
	"fmt"

	"hexfleet/game"
	"hexfleet/render"
)

func logCommand(t *table) (response, error) { return t.showLog(t.number("turn"), 0) }

func logButton(t *table, c control) (response, error) {
	var turn, page int
	_, err := fmt.Sscan(c.text, &turn, &page)
	paging := err == nil
	answer, err := t.showLog(turn, page)
	answer.Replace = paging
	return answer, err
}

// showLog shows one page of a turn's reports, with the map that they led to.
// Turn 0 is the latest in which anything has happened.
func (t *table) showLog(turn, page int) (response, error) {
	v, now := t.view(), t.record.Clock.Turn
	if turn > now {
		return response{}, game.Refuse("Battle %d has reached only turn %d.", t.record.ID, now)
	}
	reports, err := t.tx.Reports(t.record.ID, cmp.Or(turn, now))
	pages := paginate(chronicle(reports, v))
	switch {
	case err != nil:
		return response{}, err
	case len(pages) == 0 && turn == 0 && now > 1:
		return t.showLog(now-1, 0)
	}
	turn = cmp.Or(turn, now)
	if len(pages) == 0 {
		pages = []string{fmt.Sprintf("Nothing has happened yet in turn %d.", turn)}
	}
	page = min(page, len(pages)-1)
	var row Row
	link := func(when bool, label string, turn, page int) {
		if when {
			row.Buttons = append(row.Buttons, t.control(logVerb).with(logVerb, fmt.Sprint(turn, page)).button(label, ""))
		}
	}
	link(turn > 1, fmt.Sprint("◂ Turn ", turn-1), turn-1, 0)
	link(page > 0, "Earlier", turn, page-1)
	link(page+1 < len(pages), "More", turn, page+1)
	link(turn < now, fmt.Sprintf("Turn %d ▸", turn+1), turn+1, 0)
	board, err := t.tx.FrameAfter(t.record, turn, v.Viewer)
	answer := say("%s", pages[page])
	answer.picture = mapPicture(board, render.MapOptions{})
	if len(row.Buttons) > 0 {
		answer.Rows = []Row{row}
	}
	return answer, err
}
