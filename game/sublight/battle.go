package sublight

import (
	"encoding/json"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/flow"
)

// A battle is the whole saved state. Its field names are the save format.
type battle struct {
	Version int
	position
	Steps   flow.Stack[step]
	Stop    int
	Asked   []question
	Result  *game.Result
	Serials map[string]int // the last number given to each code
	Flashes []flash
}

// A question is open until every seat asked has sealed an answer.
type question struct {
	Seat    game.Seat
	Reasons []string
	Sealed  draft
}

// A referee is a battle with dice in hand.
type referee struct {
	*battle
	env *game.Env
}

func (r referee) d6() int { return r.env.Dice.Roll(6) }

func (r referee) announce(format string, args ...any) { r.tell(game.Everyone, format, args...) }

func (r referee) tell(to game.Audience, format string, args ...any) {
	r.env.Reports = append(r.env.Reports, game.Report{To: to, When: r.clock(), Text: fmt.Sprintf(format, args...)})
}

var errOver = game.Refusal("This battle has ended.")

func (b *battle) Apply(env *game.Env, seat game.Seat, order game.Order) error {
	q := b.questionFor(seat)
	switch {
	case b.Result != nil:
		return errOver
	case q == nil:
		return game.Refuse("Your orders are locked until play next stops for you.")
	}
	side, _ := b.sideOf(seat)
	d, err := b.sideView(side).staffOf(seat).read(order)
	if err != nil {
		return err
	}
	q.Sealed = d
	referee{b, env}.resume()
	return nil
}

func (b *battle) Concede(env *game.Env, s game.Side) error {
	switch {
	case b.Result != nil:
		return errOver
	case b.Sides[s].Out != "":
		return game.Refuse("Your side is already out of the battle.")
	}
	r := referee{b, env}
	b.Sides[s].Conceded = true
	r.retire(s, "concedes")
	b.Asked = slices.DeleteFunc(b.Asked, func(q question) bool { return slices.Contains(b.Sides[s].Seats, q.Seat) })
	if r.settle(); b.Result == nil {
		r.resume()
	}
	return nil
}

func (b *battle) AgreeDraw(*game.Env) error {
	if b.Result != nil {
		return errOver
	}
	b.end(game.Result{Reason: "The players agree to a draw."})
	return nil
}

func (b *battle) questionFor(seat game.Seat) *question {
	if at := slices.IndexFunc(b.Asked, func(q question) bool { return q.Seat == seat }); at >= 0 {
		return &b.Asked[at]
	}
	return nil
}

func (b *battle) awaited() (seats []game.Seat) {
	for _, q := range b.Asked {
		if q.Sealed == nil {
			seats = append(seats, q.Seat)
		}
	}
	return seats
}

// resume opens all the sealed orders together once the last is in, and plays on.
func (r referee) resume() {
	if len(r.awaited()) > 0 {
		return
	}
	for _, q := range r.Asked {
		for id, o := range q.Sealed {
			r.unit(id).Secret.Orders = o
		}
	}
	r.Asked = nil
	r.playOn()
}

func (r referee) playOn() {
	r.Steps.Run(func() bool { return len(r.Asked) == 0 && r.Result == nil }, r.perform)
	r.Stop++
}

// A draft is one seat's orders, by unit.
type draft map[game.UnitID]orders

func (d draft) order() game.Order {
	order, _ := json.Marshal(d) // plain data, which always marshals
	return order
}
