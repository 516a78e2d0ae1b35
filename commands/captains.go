package commands

import (
	"cmp"
	"fmt"

	"hexfleet/game"
)

const captainsLabel = "Let the captains fight"

func (t *table) mayCallCaptains() (string, error) {
	if t.record.Campaign == 0 {
		return "", game.Refuse("That is for a campaign's battles, and battle %d is in none.", t.record.ID)
	}
	question := fmt.Sprintf("Have the computer fight the rest of %s, for both sides? Its losses are yours, and this cannot be undone.", t.heading())
	if others := filter(t.players(), func(user UserID) bool { return user != t.User }); len(others) > 0 {
		question += fmt.Sprintf(" It needs %s to agree.", mentions(others))
	}
	return question, cmp.Or(t.halted(), t.fullTable())
}

func (t *table) callCaptains() (response, error) { return t.propose(captainsProposal, "") }

// playOut has the computer captain fight the rest of a battle for every seat.
func (t *table) playOut(by string) error {
	stop := t.public().Stop
	if err := t.halted(); err != nil {
		return err
	}
	t.report(game.Everyone, "At the word of %s, the computer fights the rest of this battle for both sides.", by)
	for v := t.public(); v.Result == nil; v = t.public() {
		if err := t.answerFor(v.Awaited[0], t.viewOf(v.Awaited[0].Viewer()).Prompt.Staff.Advice()); err != nil {
			return err
		}
	}
	return t.playOn(stop)
}
