package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/words"
)

// A past is what a campaign's ship brought to a battle. It never changes, so views share it.
type past struct {
	Captain  string
	Crew     game.Grade
	Crippled bool
	// Crated counts the craft that had no bay left to fly from. They sit the battle out.
	Crated map[game.ClassID]int `json:",omitempty"`
}

func (p *past) crated() (n int) {
	for _, craft := range p.Crated {
		n += craft
	}
	return n
}

// age makes a new ship the veteran that it stands for, and fills its bays.
func (b *battle) age(u *unit, v game.Veteran) {
	wear := b.Rules.fit(u.class, v.Wear)
	for _, s := range lasting {
		if hits := wear[s.fitting()]; hits > 0 {
			u.Hits[s] = hits
		}
	}
	for _, s := range []system{laser, launcher} {
		for i := range u.weapons(s) {
			u.weapons(s)[i].Lost = wear[weaponFitting(s, i)] > 0
		}
	}
	u.Name, u.CrewLost, u.Secret.Batteries = v.Name, wear[crewFitting], sfb.Points(u.left(battery))
	u.Past = &past{Captain: v.Captain, Crew: v.Crew, Crippled: u.crippled(), Crated: map[game.ClassID]int{}}
	u.stowMissiles(u.class.missileStock() - wear[missilesFitting])
	b.berthWings(u, wear)
	b.armFighters(u, b.Rules.fighterMissileStock(u.class)-wear[fighterMissilesFitting])
}

// stowMissiles shares a stock evenly between the working racks, and keeps the rest as reloads.
func (u *unit) stowMissiles(stock int) {
	s := u.Secret
	clear(s.Racks)
	for range rackSize {
		for i, w := range u.Launchers {
			if !w.Lost && stock > 0 {
				s.Racks[i].Missiles++
				stock--
			}
		}
	}
	s.Reloads = stock
}

func (b *battle) berthWings(ship *unit, wear game.Wear) {
	for _, w := range b.Rules.wings(ship.class) {
		for range w.full - wear[w.fitting] {
			if len(b.carriedBy(ship)) < ship.left(shuttleBay) {
				b.embark(ship, w.class)
			} else {
				ship.Past.Crated[w.class.ID]++
			}
		}
	}
}

func (p *position) armFighters(ship *unit, stock int) {
	for _, f := range p.aboard(ship, fighterKind) {
		loaded := min(stock, f.rackSize())
		f.Secret.Racks[0].Missiles, stock = loaded, stock-loaded
	}
	ship.Secret.FighterMissiles = stock
}

// veterans are the ships that a campaign sent, in its order.
func (p *position) veterans() []*unit {
	return p.matching(func(u *unit) bool { return u.Past != nil })
}

// reportWear tells everyone what each ship lacks at the start, except for its missiles, which are its side's secret.
func (r referee) reportWear() {
	for _, u := range r.veterans() {
		var open, spent, secret []string
		wear := r.wearOf(u)
		for _, f := range r.Rules.fittings(u.class) {
			gone := slices.Repeat([]string{string(f.ID)}, wear[f.ID])
			switch {
			case f.ID == missilesFitting || f.ID == fighterMissilesFitting:
				secret = append(secret, gone...)
			case f.Supply:
				spent = append(spent, gone...)
			default:
				open = append(open, gone...)
			}
		}
		switch {
		case u.crippled():
			r.announce("%s comes in **crippled** by old damage: %s.", u.title(), words.Tally(open))
		case len(open) > 0:
			r.announce("%s comes in with old damage: %s.", u.title(), words.Tally(open))
		}
		if len(spent) > 0 {
			r.announce("%s comes in short of %s.", u.title(), words.Tally(spent))
		}
		if len(secret) > 0 {
			r.tell(game.Only(u.Side), "%s is short of %s.", u.title(), words.Tally(secret))
		}
	}
}

// muster sets a veteran on a table of its own.
func (c *library) muster(v game.Veteran) (*battle, *unit, error) {
	b := c.newBattle(scenario{}, game.Setup{})
	k, err := b.Rules.campaignClass(v.Class)
	if err != nil {
		return nil, nil, err
	}
	u := newUnit(k, 0, 0, sfb.Helm{})
	u.ID, u.ShieldsUp = game.UnitID(k.Code), true
	b.Turn, b.Units = 1, []*unit{u}
	b.age(u, v)
	return b, u, nil
}

// Inspect shows a ship as its owner would see it, less what only a battle can say.
func (c *library) Inspect(v game.Veteran) (game.Condition, error) {
	b, u, err := c.muster(v)
	if err != nil {
		return game.Condition{}, err
	}
	d := b.display(u)
	d.Facts = slices.Concat(u.soundness(), u.company(), u.stores())
	return game.Condition{Display: d, Crippled: u.crippled()}, nil
}
