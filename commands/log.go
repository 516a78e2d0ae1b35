package commands

import (
	"cmp"
	"fmt"

	"hexfleet/game"
	"hexfleet/render"
)

func logCommand(t *table) (response, error) { return t.showLog(t.number("turn"), 0) }

func logButton(t *table, c control) (response, error) { return turnLeaf(c, t.showLog) }

// turnLeaf opens a log or a diary or, on one already open, turns to the page that the control names.
func turnLeaf(c control, show func(turn, page int) (response, error)) (response, error) {
	var turn, page int
	_, err := fmt.Sscan(c.text, &turn, &page)
	paging := err == nil
	answer, err := show(turn, page)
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
	board, err := t.tx.FrameAfter(t.record, turn, v.Viewer)
	answer := say("%s", pages[page])
	answer.picture = mapPicture(board, render.MapOptions{})
	answer.Rows = leafButtons(t.control(logVerb), leaf{turn, turn, turn, now, page, len(pages)})
	return answer, err
}

// A leaf is one page of a log or a diary.
type leaf struct {
	asked       int // the turn that its other pages are asked for by
	from, to    int // the turns that they cover
	now         int
	page, pages int
}

func leafButtons(c control, l leaf) []Row {
	var row Row
	link := func(when bool, label string, turn, page int) {
		if when {
			row.Buttons = append(row.Buttons, c.with(c.verb, fmt.Sprint(turn, page)).button(label, ""))
		}
	}
	link(l.from > 1, fmt.Sprint("◂ Turn ", l.from-1), l.from-1, 0)
	link(l.page > 0, "Earlier", l.asked, l.page-1)
	link(l.page+1 < l.pages, "More", l.asked, l.page+1)
	link(l.to < l.now, fmt.Sprintf("Turn %d ▸", l.to+1), l.to+1, 0)
	if len(row.Buttons) == 0 {
		return nil
	}
	return []Row{row}
}
