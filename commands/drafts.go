package commands

import (
	"fmt"
	"strings"

	"hexfleet/game"
	"hexfleet/render"
	"hexfleet/store"
)

func teamCommand(t *table) (response, error) {
	me := t.seat()
	mates := filter(t.record.Seats, func(s store.Seat) bool { return s.Side == me.Side && s.Seat != me.Seat })
	if len(mates) == 0 {
		return response{}, game.Refuse("You have no team-mate in battle %d.", t.record.ID)
	}
	return t.showDrafts(t.view(), mates)
}

// showDrafts gives some seats' orders in words, and their courses on a viewer's map.
func (t *table) showDrafts(v game.View, seats []store.Seat) (response, error) {
	lines := []string{fmt.Sprintf("**%v**", v.Board.Clock)}
	for _, seat := range seats {
		c, err := t.consoleOf(seat.Seat)
		if err != nil {
			return response{}, err
		}
		heading := fmt.Sprintf("\nSeat %d, %s: ", seat.Seat, holder(seat))
		if c.prompt() == nil {
			lines = append(lines, heading+"not asked at this stop.")
			continue
		}
		preview, err := c.prompt().Staff.Preview(c.order())
		if err != nil {
			return response{}, err
		}
		lines = append(lines, heading+map[bool]string{true: "sealed", false: "a draft, not yet committed"}[c.sealed()])
		for _, s := range filter(preview.Units, func(s game.Summary) bool { return c.summaryText(s) != "" }) {
			lines = append(lines, fmt.Sprintf("**%s** · %s", c.titleOf(s.Unit), c.summaryText(s)))
			for _, line := range filter(s.Lines, func(l game.Line) bool { return l.Topic == game.StandingOrders && len(seats) == 1 }) {
				lines = append(lines, "Standing orders: "+line.Text)
			}
		}
		v.Board.Courses = append(v.Board.Courses, preview.Courses...)
	}
	answer := say("%s", strings.Join(lines, "\n"))
	answer.picture = mapPicture(v.Board, render.MapOptions{})
	return answer, nil
}
