package sublight

import (
	"fmt"
	"strings"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// checkPower refuses an allocation that the unit cannot make.
func (p *position) checkPower(u *unit, a allocation) error {
	if err := p.checkSpeed(u, a); err != nil || u.isCraft() {
		return err
	}
	if err := p.checkSystems(u, a); err != nil {
		return err
	}
	if err := p.checkPreparation(u, a); err != nil {
		return err
	}
	lines, total := p.expenses(u, a)
	if total > u.output()+u.Secret.Batteries {
		var parts []string
		for _, line := range lines {
			parts = append(parts, fmt.Sprint(line.name, " ", line.cost))
		}
		return game.Refuse("That needs %v power (%s), but %s has %v, and %v in its batteries. Drop something in the same order, as in `no repair`.",
			total, strings.Join(parts, ", "), u, u.output(), u.Secret.Batteries)
	}
	return nil
}

func (p *position) checkSpeed(u *unit, a allocation) error {
	switch {
	case u.isCraft() && a.Speed > u.class.Speed:
		return game.Refuse("%s flies at speed %d at most (%s).", u, u.class.Speed, u.class.cite())
	case u.isCraft():
		return nil
	case u.is(baseKind) && u.thrust(a) > 0:
		return game.Refuse("A base cannot move or maneuver (QR1.2). On turn 1 it may set a rotation, as in `rotate 2`.")
	case a.Rotation != u.Rotation && (!u.is(baseKind) || p.Turn > 1):
		return game.Refuse("Only a base rotates, at a rate that it fixes on turn 1.")
	case a.Rotation > fastestRotation:
		return game.Refuse("A base rotates by at most %d hexsides a turn.", fastestRotation)
	case a.Speed > topSpeed:
		return game.Refuse("No ship may go faster than speed %d (Q2.0).", topSpeed)
	case a.Speed+u.braking(a) > topSpeed:
		return game.Refuse("To change direction, %s must first brake from speed %d, which leaves it speed %d at most this turn (Q2.0).",
			u, u.Speed, topSpeed-u.Speed)
	case a.HETs > mostHETs:
		return game.Refuse("HETs must be %d impulses apart, so a turn has room for %d (Q2.2).", quarterTurn, mostHETs)
	case a.TACs > mostTACs:
		return game.Refuse("A ship may make %d tactical maneuvers a turn at most (Q2.3).", mostTACs)
	case a.TACs > 0 && a.Speed > 0:
		return game.Refuse("Tactical maneuvers are for a ship at speed 0 (Q2.3). Say `speed 0, tac %d`, or `speed %d, no tac`.", a.TACs, a.Speed)
	case u.thrust(a) > u.left(impulse):
		return game.Refuse("That needs %d impulse power and %s has %d; APR and batteries cannot move a ship. Speeds 1–3 cost 1, speeds 4–6 cost 2 (Q2.0), a HET 2 (Q2.2) and a TAC 1 (Q2.3).",
			u.thrust(a), u, u.left(impulse))
	}
	return nil
}

func (p *position) checkSystems(u *unit, a allocation) error {
	reinforced := a.General > 0 || a.Specific != [6]int{}
	switch {
	case a.Lasers > u.left(laser):
		return game.Refuse("%s has %s to charge (Q3.1).", u, words.Plural(u.left(laser), "laser"))
	case u.class.Shields == 0 && (a.Shields || reinforced || a.Spare != spareGeneral):
		return game.Refuse("%s has no shields; only the CA and the D6 do (Q4.1).", u)
	case reinforced && !a.Shields:
		return game.Refuse("Shields must be up to be reinforced. Add `shields`, or `no reinforcement`.")
	case u.reinforcesFallenShield(a):
		return game.Refuse("A shield with no boxes left cannot be reinforced on its own. `general 1` covers all six.")
	case a.Repair && u.rating(damageTrack) == 0:
		return game.Refuse("%s has no damage control left to repair with (Q4.2).", u)
	case a.ECM+a.ECCM > 0 && !p.Rules.has(optionEW):
		return game.Refuse("Electronic warfare is not in use in this battle (Q3.3).")
	case a.ECM+a.ECCM > u.rating(sensor):
		return game.Refuse("ECM and ECCM together cannot exceed the sensor rating, %d (Q3.3).", u.rating(sensor))
	case a.Reload > len(u.racksWithRoom()):
		return game.Refuse("%s has %s with room, and %s in store (Q3.25).", u, words.Plural(len(u.racksWithRoom()), "rack"), words.Plural(u.Secret.Reloads, "reload"))
	}
	return nil
}

func (u *unit) reinforcesFallenShield(a allocation) bool {
	for i, points := range a.Specific {
		if points > 0 && u.Shields[i] == 0 {
			return true
		}
	}
	return false
}
