package commands

// A graveAct cannot be taken back, so it is a danger button and asks first.
type graveAct struct {
	label string
	ask   func(*table) (question string, refusal error)
	do    func(*table) (response, error)
}

var graveActs = map[verb]graveAct{
	leaveVerb:  {"Leave", (*table).mayLeave, (*table).leave},
	startVerb:  {"Start", (*table).mayStart, (*table).startEarly},
	cancelVerb: {"Call it off", (*table).mayCancel, (*table).cancel},
	resignVerb: {"Resign", (*table).mayResign, (*table).resign},
	drawVerb:   {"Agree to a draw", (*table).mayOfferDraw, (*table).agreeDraw},
	acceptVerb: {"Agree to a draw", (*table).mayAcceptDraw, (*table).agreeDraw},

	captainsVerb: {captainsLabel, (*table).mayCallCaptains, (*table).callCaptains},
	takeoverVerb: {"Take over", (*table).mayTakeOver, (*table).takeOver},
}

const sure = "sure"

func askFirst(v verb) handler {
	return func(t *table) (response, error) { return confirmed(t, t.control(v)) }
}

func confirmed(t *table, c control) (response, error) {
	act := graveActs[c.verb]
	return confirm(c, act.label, func() (string, error) { return act.ask(t) }, func() (response, error) { return act.do(t) })
}

// confirm asks the question or, if this press answers it, acts. Either way the act is checked afresh.
func confirm(c control, label string, ask func() (string, error), do func() (response, error)) (response, error) {
	question, err := ask()
	if err != nil {
		return response{}, err
	}
	if c.text == sure {
		answer, err := do()
		answer.Replace = true
		return answer, err
	}
	return areYouSure(question, c.with(c.verb, sure), label), nil
}

func areYouSure(question string, yes control, label string) response {
	answer := say("%s", question)
	answer.Rows = []Row{buttons(yes.button(label, Danger), yes.with(keepVerb, "").button("Never mind", ""))}
	return answer
}

func neverMind() response {
	answer := say("Nothing was changed.")
	answer.Replace = true
	return answer
}
