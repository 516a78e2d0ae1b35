package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/staff"
)

var _ game.Editor = (*battle)(nil)

func (b *battle) Edit(env *game.Env, e game.Edit) (string, error) {
	if b.Result != nil {
		return "", staff.ErrOver
	}
	r, before := referee{b, env}, b.defeats()
	done, err := r.edit(e)
	if err != nil {
		return "", err
	}
	// A ship crippled in mid-impulse still gets its shot, unless the edit itself bears on who is beaten.
	if b.Result == nil && !slices.Equal(before, b.defeats()) {
		r.judge()
	}
	if b.Result == nil {
		r.reopen()
		r.resume()
	}
	return done, nil
}

// edit makes the change itself. Each kind refuses before it touches anything.
func (r referee) edit(e game.Edit) (string, error) {
	switch e.Kind {
	case game.MoveEdit:
		return r.editPlace(e)
	case game.DamageEdit:
		return r.editDamage(e)
	case game.RepairEdit:
		return r.editRepair(e)
	case game.AddEdit:
		return r.editAdd(e)
	case game.RemoveEdit:
		return r.editRemove(e)
	case game.TerrainEdit:
		return r.editTerrain(e)
	case game.OptionEdit:
		return r.editOption(e)
	case game.EndEdit:
		return r.editEnd(e)
	}
	return "", game.Refuse("There is no edit called %s. The choices are move, damage, repair, add, remove, terrain, option and end.", game.Quote(string(e.Kind)))
}

// defeats says, for each side still in the battle, why it can fight no longer, if so.
func (p *position) defeats() (reasons []string) {
	for _, s := range p.standing() {
		reasons = append(reasons, p.beaten(s))
	}
	return reasons
}

// reopen puts the stop's questions again, to the seats that still command something and those whose plans the edit has upset.
func (r referee) reopen() {
	for i, q := range r.Asked {
		for id, o := range q.Sealed {
			r.unit(id).Secret.Unsealed = &o
		}
		r.Asked[i].Sealed = nil
	}
	r.Asked = slices.DeleteFunc(r.Asked, func(q question) bool { return len(r.commandedBy(q.Seat)) == 0 })
	views := r.sideViews()
	for _, u := range r.matching((*unit).takesOrders) {
		view := views[u.Side]
		if news := view.tidy(view.unit(u.ID), u.orders()); len(news) > 0 && u.orders().Standing.Wake.Plan {
			r.alsoAsk(u.Seat, news...)
		}
	}
}

// alsoAsk brings a seat into the present stop, or gives it more reasons.
func (b *battle) alsoAsk(seat game.Seat, reasons ...string) {
	var seats []game.Seat
	for _, s := range b.Sides {
		seats = append(seats, s.Seats...)
	}
	b.Asked.AlsoAsk(seats, seat, reasons...)
}

// loseStrays settles the seekers and decoys that depended on a unit which has just moved or gone.
func (r referee) loseStrays() {
	r.checkWeasels()
	r.checkGuidance()
	r.expireAimless()
}

func (r referee) editEnd(e game.Edit) (string, error) {
	result, done, err := staff.Award(r.sideNames(), e.Winners)
	if err == nil {
		r.end(result)
	}
	return done, err
}
