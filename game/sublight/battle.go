package sublight

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/flow"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/staff"
)

// A battle is the whole saved state. Its field names are the save format.
type battle struct {
	Version int
	position
	Steps   flow.Stack[step]
	Stop    int
	Asked   staff.Questions[orders]
	Result  *game.Result
	Serials map[string]int // the last number given to each code
	Flashes sfb.Flashes

	factions map[game.Silhouette]faction // the library's, to name a unit that the GM adds
}

type (
	question = staff.Question[orders]
	draft    = staff.Draft[orders]
)

// A referee is a battle with dice in hand.
type referee struct {
	*battle
	env *game.Env
}

func (r referee) d6() int { return r.env.Dice.Roll(6) }

// try rolls a die that a unit's side wants to succeed. Every such roll is announced to all.
func (r referee) try(u *unit, purpose string, succeeds func(face int) bool) int {
	return r.env.Try(game.Attempt{To: game.Everyone, Side: u.Side, Purpose: purpose}, 6, succeeds)
}

func (r referee) announce(format string, args ...any) { r.tell(game.Everyone, format, args...) }

func (r referee) tell(to game.Audience, format string, args ...any) {
	r.env.Reports = append(r.env.Reports, game.Report{To: to, When: r.clock(), Text: fmt.Sprintf(format, args...)})
}

func (b *battle) Apply(env *game.Env, seat game.Seat, order game.Order) error {
	if b.Result != nil {
		return staff.ErrOver
	}
	if err := b.Asked.Seal(seat, order, b.officerOf); err != nil {
		return err
	}
	referee{b, env}.resume()
	return nil
}

func (b *battle) Concede(env *game.Env, s game.Side) error {
	switch {
	case b.Result != nil:
		return staff.ErrOver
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
		return staff.ErrOver
	}
	b.end(game.Result{Reason: "The players agree to a draw."})
	return nil
}

// resume opens all the sealed orders together once the last is in, and plays on.
func (r referee) resume() {
	if len(r.Asked.Awaited()) > 0 {
		return
	}
	for _, q := range r.Asked {
		for id, o := range q.Sealed {
			r.unit(id).Secret.Orders = o
		}
	}
	for _, u := range r.Units {
		if u.Secret != nil {
			u.Secret.Unsealed = nil
		}
	}
	r.Asked, r.env.Disclosed = nil, true
	r.playOn()
}

func (r referee) playOn() {
	r.Steps.Run(func() bool { return len(r.Asked) == 0 && r.Result == nil }, r.perform)
	r.Stop++
}
