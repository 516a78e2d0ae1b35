package sublight

import "hexfleet/game"

var _ game.Debriefer = (*battle)(nil)

func (b *battle) Debrief() (returns [2][]game.Return) {
	for _, u := range b.veterans() {
		returns[u.Side] = append(returns[u.Side], game.Return{Fate: b.outcome(u), Wear: b.wearOf(u)})
	}
	return returns
}

// outcome is a ship's fate in a campaign's terms. A boom that gets away does not save it.
func (p *position) outcome(u *unit) game.Fate {
	switch {
	case u.Fate == destroyed || u.Fate == captured:
		return game.Lost
	case !u.onMap():
		return game.Escaped
	case p.Sides[u.Side].Conceded:
		return game.Lost
	case u.crippled():
		return game.Crippled
	}
	return game.Fit
}

// wearOf is all that a veteran lacks, once it has taken its craft back.
func (p *position) wearOf(u *unit) game.Wear {
	wear := game.Wear{
		crewFitting:            u.CrewLost,
		missilesFitting:        u.class.missileStock() - u.loadedMissiles() - u.Secret.Reloads,
		fighterMissilesFitting: p.Rules.fighterMissileStock(u.class) - u.Secret.FighterMissiles,
	}
	for _, s := range lasting {
		wear[s.fitting()] = u.Hits[s]
	}
	for _, s := range []system{laser, launcher} {
		for i, w := range u.weapons(s) {
			if w.Lost {
				wear[weaponFitting(s, i)] = 1
			}
		}
	}
	for _, w := range p.Rules.wings(u.class) {
		wear[w.fitting] = w.full - u.Past.Crated[w.class.ID]
		for _, craft := range p.matching(func(c *unit) bool { return c.Mother == u.ID && c.Class == w.class.ID && c.recoverable() }) {
			wear[w.fitting]--
			wear[fighterMissilesFitting] -= craft.loadedMissiles()
			if craft.on(scatter) {
				wear[missilesFitting] -= scatterLoad
			}
		}
	}
	return p.Rules.fit(u.class, wear)
}

// recoverable is true of a craft that was neither shot down nor used up, wherever the battle left it (house rule).
func (u *unit) recoverable() bool {
	return u.WentAboard || u.Fate != destroyed && u.Fate != expended
}
