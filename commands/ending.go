package commands

import (
	"cmp"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/store"
)

// contenders are the people whose sides are still fighting.
func (t *table) contenders() []store.Seat {
	out := t.public().Out
	return filter(t.record.Seats, func(s store.Seat) bool { return !s.Computer && !slices.Contains(out, s.Side) })
}

func (t *table) stillFighting() error {
	if !slices.Contains(t.contenders(), *t.seat()) {
		return game.Refuse("Your side is already out of battle %d.", t.record.ID)
	}
	return nil
}

func (t *table) hasTeamMate(seat *store.Seat) bool {
	return slices.ContainsFunc(t.contenders(), func(s store.Seat) bool { return s.Side == seat.Side && s.Seat != seat.Seat })
}

const surrenderTerms = "To resign is to surrender: **your side loses every ship that it still has on the map.** Ships get away by leaving it, with `/move withdraw`."

func (t *table) mayResign() (string, error) {
	if t.hasTeamMate(t.seat()) {
		return fmt.Sprintf("Resign from battle %d? The computer takes your ships, and your side fights on.", t.record.ID), t.stillFighting()
	}
	if t.record.Campaign != 0 && t.halted() == nil {
		return fmt.Sprintf("Resign battle %d? %s This cannot be undone.", t.record.ID, surrenderTerms), t.stillFighting()
	}
	return fmt.Sprintf("Resign battle %d? Your side loses, and this cannot be undone.", t.record.ID), t.stillFighting()
}

func (t *table) resign() (response, error) {
	stop := t.public().Stop
	t.note(resignVerb, nil)
	return say("You have resigned from battle %d.", t.record.ID), cmp.Or(t.giveUp(t.seat(), "resigns"), t.playOn(stop))
}

// giveUp concedes for a seat's side or, if a team-mate fights on, leaves its ships to the computer.
func (t *table) giveUp(seat *store.Seat, how string) error {
	if !t.hasTeamMate(seat) {
		return t.battle.Concede(t.env, seat.Side)
	}
	seat.Computer, seat.OffersDraw = true, false
	t.report(game.Everyone, "%s %s, and the computer takes their ships.", mention(seat.User), how)
	return nil
}

func (t *table) drawOffered() bool {
	return slices.ContainsFunc(t.contenders(), func(s store.Seat) bool { return s.OffersDraw })
}

func (t *table) mayOfferDraw() (string, error) {
	if t.seat().OffersDraw {
		return "", game.Refuse("You have already agreed to a draw. The offer stands until this turn ends.")
	}
	if t.record.Campaign != 0 && t.unopposed() && t.halted() == nil {
		return "", game.Refuse("In a campaign the computer agrees to no draw. You can fight on, let `/game captains` finish it, or `/game resign`. %s", surrenderTerms)
	}
	return fmt.Sprintf("Agree to a draw in battle %d? It ends once every player has; the computer never objects.", t.record.ID), cmp.Or(t.stillFighting(), t.fullTable())
}

var errNoOffer = game.Refusal("That offer of a draw has lapsed. `/game draw` makes a new one.")

func (t *table) mayAcceptDraw() (string, error) {
	if !t.drawOffered() {
		return "", errNoOffer
	}
	return t.mayOfferDraw()
}

func (t *table) agreeDraw() (response, error) {
	t.seat().OffersDraw = true
	t.note(drawVerb, nil)
	var undecided []UserID
	for _, seat := range filter(t.contenders(), func(s store.Seat) bool { return !s.OffersDraw }) {
		undecided = append(undecided, seat.User)
	}
	if len(undecided) == 0 {
		return say("Battle %d is drawn.", t.record.ID), t.playOn(0)
	}
	c := t.control(acceptVerb)
	c.stop = t.record.Revision
	offer := letter{
		Text:     fmt.Sprintf("%s offers a draw, until this turn ends. It needs %s.", mention(t.User), mentions(undecided)),
		Rows:     []Row{buttons(c.button("Accept the draw", Danger), c.with(declineVerb, "").button("Decline", ""))},
		Mentions: undecided,
	}
	return say("Your offer is posted. Play goes on meanwhile."), cmp.Or(t.saveRecord(), t.post(offer))
}

// drawIfAgreed ends the battle once nobody who is still fighting wants to go on, even if the last objector has just left.
func (t *table) drawIfAgreed() error {
	now := t.public()
	if now.Result != nil || now.Board.Clock.Turn != t.record.Clock.Turn || !t.drawOffered() || t.seatOnOffer() != nil ||
		slices.ContainsFunc(t.contenders(), func(s store.Seat) bool { return !s.OffersDraw }) {
		return nil
	}
	return t.battle.AgreeDraw(t.env)
}

func declineDraw(t *table, _ control) (response, error) {
	if !t.drawOffered() {
		return response{}, errNoOffer
	}
	if err := t.stillFighting(); err != nil {
		return response{}, err
	}
	for i := range t.record.Seats {
		t.record.Seats[i].OffersDraw = false
	}
	t.note(declineVerb, nil)
	return say("You fight on."), cmp.Or(t.saveRecord(), t.post(letter{Text: mention(t.User) + " wants no draw."}))
}
