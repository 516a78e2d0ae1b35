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
)

// propose asks every player's consent, in place of any earlier proposal. An impartial GM needs none.
func (t *table) propose(kind, value string) (response, error) {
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
	if err := t.openProposal(c); err != nil {
		return response{}, err
	}
	p := t.record.Proposal
	switch {
	case slices.Contains(p.Agreed, t.User):
		return response{}, game.Refuse("You have already agreed. It still needs %s.", mentions(t.undecided()))
	case c.text != sure:
		l, err := t.describeProposal()
		answer = areYouSure("Agree to "+l.Text, c.with(agreeVerb, sure), "Agree")
		if p.Kind == rewindProposal && err == nil {
			answer.picture, err = t.pictureAt(l.Frame)
		}
		return answer, err
	}
	p.Agreed = append(p.Agreed, t.User)
	if t.note(agreeVerb, nil); len(t.undecided()) > 0 {
		answer, err = say("You have agreed. It still needs %s.", mentions(t.undecided())), t.saveRecord()
	} else {
		answer, err = say("Everyone has agreed, and it is done."), t.enact()
	}
	answer.Replace = true
	return answer, err
}

func object(t *table, c control) (response, error) {
	if err := t.openProposal(c); err != nil {
		return response{}, err
	}
	t.record.Proposal = nil
	t.note(objectVerb, nil)
	return say("The proposal is dropped."), t.proclaim(letter{Text: mention(t.User) + " objects, so the proposal is dropped."})
}
