package commands

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hexfleet/game"
	"hexfleet/store"
)

// A decree is an act of a campaign's GM. It reads the options of its command, which a proposal stores until it is carried out.
type decree struct {
	allow warAccess
	ask   func(*war) (question string, refusal error) // if it cannot be taken back
	do    func(*war) (done string, err error)
}

// decrees are named as their commands are. The names are stored, so they never change.
var decrees = map[string]decree{
	"enrol":    {warOpen, nil, enrolNamed},
	"edit":     {warUnderWay, nil, editCampaign},
	"resolve":  {warUnderWay, mayResolve, resolveFront},
	"result":   {warUnderWay, mayEnterResult, enterResult},
	"force":    {warUnderWay, nil, forceTurn},
	"extend":   {warUnderWay, nil, func(w *war) (string, error) { return "Done.", w.clock().extend(w.options["by"]) }},
	"deadline": {warOpen, nil, setCampaignDeadline},
	"dismiss":  {warOpen, nil, dismiss},
	"content":  {warOpen, nil, takeUpContent},
	"handover": {warOpen, nil, handOver},
	"end":      {warOpen, mayEndCampaign, endCampaign},
}

// contested is true when the GM has a stake in a war that other people play too.
func (w *war) contested() bool {
	return w.record.State == store.Playing && w.hasPlayed(w.record.GM) && slices.ContainsFunc(w.players(), func(user UserID) bool { return user != w.record.GM })
}

// prying is true of the decrees whose answers tell of any side's secrets. One that is refused has changed nothing.
func prying(name string) bool { return name == "edit" || name == "result" }

// mustMoot is true if a decree has to be made in the open. The computer's secrets are kept as a person's are.
func (w *war) mustMoot(name string) bool {
	return w.contested() || w.hasPlayed(w.record.GM) && prying(name)
}

// assessors are those whose consent the GM of a contested war needs: every other player who is still in it and not on autopilot.
func (w *war) assessors() (users []UserID) {
	if w.contested() {
		for _, seat := range filter(w.record.Seats, func(s store.Seat) bool { return s.User != w.record.GM && present(s) && !w.isOut(s.Side) }) {
			users = append(users, seat.User)
		}
	}
	return users
}

func (w *war) decree(name string) (response, error) {
	d := decrees[name]
	switch err := d.allow(w); {
	case err != nil:
		return response{}, err
	case w.mustMoot(name):
		return w.moot(name)
	case d.ask == nil:
		done, err := d.do(w)
		return say("%s", done), err
	}
	question, err := d.ask(w)
	if err != nil {
		return response{}, err
	}
	c, err := w.table(name)
	return areYouSure(question, c.with(assentVerb, sure), "Do it"), cmp.Or(err, w.save())
}

// table stores a decree in place of any other, and gives the control that agrees to it.
// Its id is random, since the record's revision counts every side's secret orders.
func (w *war) table(name string) (control, error) {
	options := maps.Clone(w.options)
	delete(options, campaignOption.Name)
	body, err := json.Marshal(options)
	random, randomErr := w.random()
	w.record.Proposal = &store.Proposal{ID: int(random.Int32()), Kind: name, Value: string(body)}
	c := w.control(assentVerb)
	c.stop = w.record.Proposal.ID
	return c, cmp.Or(err, randomErr)
}

// moot puts a decree to the players, in the words that were typed. The campaign is not asked until they agree, since its refusals could tell of secrets.
func (w *war) moot(name string) (response, error) {
	if err := w.vet(name); err != nil {
		return response{}, err
	}
	c, err := w.table(name)
	if err != nil {
		return response{}, err
	}
	wording, err := w.proposed()
	if w.assessors() == nil {
		return areYouSure("No other player is here to consent, so the diary will tell everyone that you decided to "+wording+".", c.with(assentVerb, sure), "Do it"), cmp.Or(err, w.save())
	}
	return say("You play in this campaign, so that is put to the other players."), cmp.Or(err, w.proclaim(letter{
		Text:     fmt.Sprintf("The GM, who plays, proposes to %s. It needs %s.", wording, mentions(w.assessors())),
		Rows:     []Row{buttons(c.button("Agree", Danger), c.with(dissentVerb, "").button("Object", ""))},
		Mentions: w.assessors(),
	}))
}

// vet refuses a decree for any fault that common knowledge shows.
func (w *war) vet(name string) (err error) {
	switch name {
	case "edit":
		return w.campaign.Vet(w.edit())
	case "resolve", "result":
		_, _, err = w.front()
	}
	if winner := w.options["winner"]; err == nil && winner != "" && game.Fold(winner) != "draw" {
		_, err = w.public().Map.Side(winner)
	}
	return err
}

// proposed words the stored decree, and takes up its options.
func (w *war) proposed() (string, error) {
	w.options = map[string]string{}
	err := json.Unmarshal([]byte(w.record.Proposal.Value), &w.options)
	return w.wording(w.record.Proposal.Kind), err
}

// mayJudge lets the GM confirm or drop a decree that needs no consent, and the assessors one that does.
func (w *war) mayJudge(c control) error {
	switch p := w.record.Proposal; {
	case p == nil || p.ID != c.stop:
		return game.Refuse("That has been settled, or has lapsed.")
	case w.User != w.record.GM && !slices.Contains(w.assessors(), w.User):
		return game.Refuse("That is not yours to decide.")
	}
	return nil
}

func assent(w *war, c control) (response, error) {
	var wording string
	return confirm(c, "Agree", func() (question string, err error) {
		if err = w.mayJudge(c); err == nil {
			wording, err = w.proposed()
		}
		return "Agree to let the GM " + wording + "?", err
	}, func() (response, error) {
		p := w.record.Proposal
		p.Agreed = append(p.Agreed, w.User)
		if undecided := filter(w.assessors(), func(user UserID) bool { return !slices.Contains(p.Agreed, user) }); len(undecided) > 0 {
			return say("It still needs %s.", mentions(undecided)), w.save()
		}
		return w.enact(wording)
	})
}

// enact keeps from the players, and from a GM who plays, what was done, or why not, since either could tell of secrets.
func (w *war) enact(wording string) (response, error) {
	name := w.record.Proposal.Kind
	d := decrees[name]
	if w.record.Proposal = nil; !w.mustMoot(name) {
		done, err := d.do(w)
		return say("%s", done), err
	}
	before := len(w.diary)
	if w.assessors() == nil {
		w.report(game.Everyone, "**With nobody here to consent**, the GM, who plays, decides to %s.", wording)
	} else {
		w.report(game.Everyone, "**With every player's consent**, the GM decides to %s.", wording)
	}
	_, err := d.do(w)
	switch _, refused := errors.AsType[game.Refusal](err); {
	case refused && prying(name):
		w.diary = w.diary[:before]
		return say("The rules do not allow that as it was typed, so it is dropped. Check each name; if two sides have a ship of one name, put its side first."),
			w.proclaim(letter{Text: fmt.Sprintf("The rules do not let the GM %s, so the proposal is dropped and nothing was changed.", wording)})
	case refused:
		err = game.Refuse("The rules do not allow that as it was typed, so nothing was changed. The GM can try again.")
	}
	return say("It is done. `/campaign history` has what you may know of it."), err
}

func dissent(w *war, c control) (response, error) {
	if err := w.mayJudge(c); err != nil {
		return response{}, err
	}
	w.record.Proposal = nil
	return say("The proposal is dropped."), w.proclaim(letter{Text: mention(w.User) + " objects, so the proposal is dropped."})
}
