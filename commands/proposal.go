package commands

import (
	"cmp"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/internal/period"
	"hexfleet/store"
)

// The kinds of proposal. They are stored, so they never change.
const (
	rewindProposal   = "rewind"
	gmProposal       = "gm"
	deadlineProposal = "deadline"
	editProposal     = "edit"
	captainsProposal = "captains"
)

// fleeting proposals are about the position as it stands, and lapse when play moves on.
var fleeting = []string{rewindProposal, editProposal, captainsProposal}

// fullTable keeps those who remain from settling things among themselves while a seat waits for its new player.
func (t *table) fullTable() error {
	if seat := t.seatOnOffer(); seat != nil && !t.impartial() {
		return game.Refuse("That needs every player, and seat %d is on offer to %s.", seat.Seat, mention(seat.KeptFor))
	}
	return nil
}

// propose asks every player's consent, in place of any other proposal. An impartial GM needs none.
func (t *table) propose(kind, value string) (response, error) {
	if err := cmp.Or(t.fullTable(), t.campaignAllows(kind)); err != nil {
		return response{}, err
	}
	if p := t.record.Proposal; p != nil && p.Kind == kind && p.Value == value && !t.impartial() {
		return t.consent()
	}
	t.record.Proposal = &store.Proposal{ID: t.record.Revision, Kind: kind, Value: value, Agreed: []UserID{t.User}}
	t.note(verb("propose "+kind), nil)
	if t.impartial() || len(t.undecided()) == 0 {
		return say("Done."), t.enact()
	}
	l, err := t.describeProposal()
	c := t.control(agreeVerb)
	c.stop = t.record.Proposal.ID
	l.Text, l.Mentions = fmt.Sprintf("%s proposes %s It needs %s.", mention(t.User), l.Text, mentions(t.undecided())), t.undecided()
	l.Rows = []Row{buttons(c.button("Agree", Danger), c.with(objectVerb, "").button("Object", ""))}
	return say("Your proposal is posted. Play goes on meanwhile."), cmp.Or(err, t.proclaim(l))
}

func (t *table) describeProposal() (letter, error) {
	switch p := t.record.Proposal; p.Kind {
	case rewindProposal:
		target, err := t.rewindTarget(p.Value)
		return letter{Text: fmt.Sprintf("going back to **%v**, shown here, with fresh dice.", target.Clock), Frame: target.Revision}, err
	case gmProposal:
		return letter{Text: mention(UserID(p.Value)) + " as GM, who could edit the battle and, unless they have held a seat, see every secret."}, nil
	case editProposal:
		e, err := decodeEdit(p.Value)
		return letter{Text: "an edit: " + typedEdit(e) + "."}, err
	case captainsProposal:
		return letter{Text: "letting the computer's captains fight the rest of this battle, for both sides."}, nil
	default:
		limit, err := period.Deadline(p.Value)
		return letter{Text: "a new rule. " + paceTerms(store.Pace{Limit: limit, Forfeit: t.record.Pace.Forfeit})}, err
	}
}

func (t *table) undecided() []UserID {
	return filter(t.players(), func(user UserID) bool { return !slices.Contains(t.record.Proposal.Agreed, user) })
}

func (t *table) enact() error {
	p := t.record.Proposal
	switch t.record.Proposal = nil; p.Kind {
	case rewindProposal:
		return t.rewind(p.Value)
	case gmProposal:
		return t.appoint(UserID(p.Value), "is now the GM")
	case editProposal:
		return t.agreedEdit(p.Value, len(p.Agreed) == 1)
	case captainsProposal:
		return t.playOut("its players")
	}
	return t.setDeadline(p.Value)
}

func (t *table) openProposal(c control) error {
	if p := t.record.Proposal; p == nil || p.ID != c.stop {
		return game.Refuse("That proposal has been settled, or has lapsed.")
	}
	return nil
}

// agree asks first, since a rewind or a GM's sight cannot be taken back.
func agree(t *table, c control) (answer response, err error) {
	if err := cmp.Or(t.openProposal(c), t.fullTable()); err != nil {
		return response{}, err
	}
	if c.text == sure || slices.Contains(t.record.Proposal.Agreed, t.User) {
		answer, err = t.consent()
		answer.Replace = true
		return answer, err
	}
	l, err := t.describeProposal()
	answer = areYouSure("Agree to "+l.Text, c.with(agreeVerb, sure), "Agree")
	if l.Frame > 0 && err == nil {
		answer.picture, err = t.pictureAt(l.Frame)
	}
	return answer, err
}

func (t *table) consent() (response, error) {
	p := t.record.Proposal
	if slices.Contains(p.Agreed, t.User) && len(t.undecided()) > 0 {
		return response{}, game.Refuse("You have already agreed. It still needs %s.", mentions(t.undecided()))
	}
	p.Agreed = append(p.Agreed, t.User)
	if t.note(agreeVerb, nil); len(t.undecided()) > 0 {
		return say("You have agreed. It still needs %s.", mentions(t.undecided())), t.saveRecord()
	}
	return say("Everyone has agreed. The thread has the outcome."), t.enact()
}

func object(t *table, c control) (response, error) {
	if err := t.openProposal(c); err != nil {
		return response{}, err
	}
	t.record.Proposal = nil
	t.note(objectVerb, nil)
	return say("The proposal is dropped."), t.proclaim(letter{Text: mention(t.User) + " objects, so the proposal is dropped."})
}
