package sublight

import (
	"slices"

	"hexfleet/game"
)

// The captain's doctrine: close fast, launch every rack at once from near enough that few lasers can answer,
// and spend on the enemy ship only the lasers that defence can spare.
const (
	missileRange     = 2
	lateMissileRange = 10
	laserRange       = 4
	lateLaserRange   = 10
	fighterRange     = 14
	shuttleRange     = 2
	safeToReload     = 22
)

func within(hexes int) *int { return &hexes }

// advise completes a unit's orders. It keeps whatever the player has decided, as far as that is still legal.
func (p *position) advise(u *unit) orders {
	o := u.orders().clone()
	p.fillIn(u, &o, slices.Concat(subjects[game.MoveOrders], subjects[game.FireOrders]))
	if p.Stage == allocating {
		p.advisePower(u, &o)
	}
	p.tidy(u, &o)
	return o
}

// fillIn advises on those of some subjects that the player has not claimed.
func (p *position) fillIn(u *unit, o *orders, open []subject) {
	target := p.prey(u)
	for _, s := range open {
		switch {
		case o.owns(s):
		case s == courseSubject:
			o.Course.Goal = p.adviseGoal(u, target)
		case target == nil:
			o.setVolleys(s)
		case s == laserSubject:
			o.setVolleys(s, p.adviseLasers(u, target)...)
		case s == missileSubject:
			o.setVolleys(s, p.adviseMissiles(u, target)...)
		case s == craftSubject:
			o.setVolleys(s, p.adviseLaunches(u, target)...)
		}
	}
}

// sortieOrders are what a craft does until its player says otherwise.
func (p *position) sortieOrders(craft *unit, target game.UnitID) orders {
	o := orders{Standing: craft.orders().Standing, Power: allocation{Speed: craft.class.Speed}}
	p.fillIn(craft, &o, []subject{courseSubject, laserSubject, missileSubject})
	if target != "" && !craft.on(research) {
		o.Course.Goal.Target = target
		for i := range o.Fire {
			o.Fire[i].Target = target
		}
	}
	return o
}

// prey is the enemy worth most for the distance: near, hurt, and still in the fight.
func (p *position) prey(u *unit) *unit {
	candidates := p.enemies(u, (*unit).isShip)
	if len(candidates) == 0 {
		return p.target(u, "")
	}
	cost := func(e *unit) int {
		left, full := e.interiorBoxes()
		cost := u.rangeTo(e) + 8*left/full
		if e.crippled() && !p.Rules.has(optionDeath) {
			cost += 20
		}
		if e.Class == p.Sides[e.Side].Defends {
			cost -= 4
		}
		return cost
	}
	return slices.MinFunc(candidates, func(a, b *unit) int { return cost(a) - cost(b) })
}

func (p *position) adviseGoal(u, target *unit) goal {
	home := p.find(u.Mother)
	switch {
	case u.is(baseKind) || target == nil:
		return goal{}
	case u.on(research) && len(p.Rules.Planets) > 0, u.isShip() && p.shouldSurvey(u):
		return goal{Kind: goTo, Hex: p.Rules.Planets[0]}
	case u.is(fighterKind) && u.loadedMissiles() == 0 && home != nil && home.Secret.FighterMissiles > 0 && len(p.guidedBy(u)) == 0:
		return goal{Kind: land}
	case u.is(boomKind), u.crippled() && u.left(laser)+u.left(launcher) == 0, u.crippled() && !p.Rules.has(optionDeath):
		return goal{Kind: withdraw}
	}
	return goal{Kind: closeOn, Target: target.ID}
}

func (p *position) shouldSurvey(u *unit) bool {
	working := slices.ContainsFunc(p.researchers(), func(craft *unit) bool { return craft.Mother == u.ID })
	return p.Rules.Survey > 0 && len(p.Rules.Planets) > 0 && u.left(lab) > 0 && len(p.craftFor(u, researchShuttle)) > 0 && !working
}

func (p *position) adviseLasers(u, target *unit) []volley {
	switch {
	case u.left(laser) == 0:
		return nil
	case u.isCraft():
		return []volley{{Arm: lasers, Target: target.ID, Within: within(laserRange)}}
	}
	var volleys []volley
	if craft := first(p.enemies(u, (*unit).isCraft)); craft != nil && craft != target && u.rangeTo(craft) <= lateLaserRange {
		volleys = append(volleys, volley{Arm: lasers, Spare: true, Count: 3, Target: craft.ID, Within: within(laserRange)})
	}
	return append(volleys,
		volley{Arm: lasers, Spare: true, Target: target.ID, Within: within(laserRange)},
		volley{Arm: lasers, Spare: true, Within: within(lateLaserRange), From: impulses})
}

func (p *position) adviseMissiles(u, target *unit) []volley {
	if u.left(launcher) == 0 || p.weaselOf(target) != nil {
		return nil
	}
	volleys := []volley{{Arm: missiles, Target: target.ID, Within: within(missileRange)}}
	if u.is(fighterKind) {
		return volleys
	}
	return append(volleys, volley{Arm: missiles, Target: target.ID, Within: within(lateMissileRange), From: impulses})
}

func (p *position) adviseLaunches(u, target *unit) (volleys []volley) {
	send := func(a arm, v volley) {
		if v.Arm, v.Target = a, target.ID; len(p.craftFor(u, a)) > 0 {
			volleys = append(volleys, v)
		}
	}
	send(fighters, volley{Within: within(fighterRange)})
	send(suicideShuttle, volley{Within: within(1)})
	send(scatterPack, volley{Within: within(scatterOpensAt), OpensAt: scatterOpensAt})
	send(wildWeasel, volley{Within: within(3)})
	switch {
	case p.Rules.Survey == 0:
		send(laserShuttle, volley{Within: within(shuttleRange)})
	case p.shouldSurvey(u) && u.Helm.Hex.Distance(p.Rules.Planets[0]) <= hexesPerPoint:
		send(researchShuttle, volley{Count: 1})
	}
	return volleys
}
