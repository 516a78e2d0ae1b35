package sublight

import (
	"fmt"
	"strings"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

const (
	topSpeed        = 6 // Q2.0
	hexesPerPoint   = 3
	hetCost         = 2 // Q2.2
	mostHETs        = impulses / int(quarterTurn)
	mostTACs        = 3             // Q2.3, at a point each
	laserCost       = sfb.Point / 4 // Q3.1
	generalCost     = 2             // for a point of general reinforcement
	fastestRotation = 4
)

// An allocation is the energy form. Fire control and life support are free (Q2.6).
type allocation struct {
	Speed     int
	HETs      int
	TACs      int
	Rotation  int // of a base, in hexsides a turn
	Lasers    int // how many shots the capacitor is to hold
	Shields   bool
	General   int
	Specific  [6]int
	Repair    bool
	ECM, ECCM int
	Prepare   []mission
	Reload    int  // racks
	Recharge  bool // spare power goes to the batteries first
	Spare     spare
}

// spare says where power goes that nothing else needs: shield 1 to 6, or one of the constants.
type spare int

const (
	spareGeneral spare = 0
	spareUnused  spare = -1
)

type expense struct {
	name string
	cost sfb.Energy
}

func (u *unit) output() sfb.Energy { return sfb.Points(u.left(impulse) + u.left(apr)) }

// topSpeed is as fast as a unit can go, with the engines that it has left.
func (u *unit) topSpeed() int {
	if u.isCraft() {
		return u.class.Speed
	}
	return min(topSpeed, hexesPerPoint*u.left(impulse))
}

// thrust is the part of the allocation that only impulse engines can pay for.
func (a allocation) thrust() int {
	return (a.Speed+hexesPerPoint-1)/hexesPerPoint + hetCost*a.HETs + a.TACs
}

func (p *position) expenses(u *unit, a allocation) (lines []expense, total sfb.Energy) {
	specific := 0
	for _, points := range a.Specific {
		specific += points
	}
	for _, line := range []expense{
		{"movement", sfb.Points(a.thrust())},
		{"lasers", u.chargeFor(a)},
		{"shields", pointIf(a.Shields)},
		{"reinforcement", sfb.Points(generalCost*a.General + specific)},
		{"repair", pointIf(a.Repair)},
		{"electronic warfare", sfb.Points(a.ECM + a.ECCM)},
		{"shuttles", p.preparationCost(u, a.Prepare)},
	} {
		if line.cost > 0 {
			lines, total = append(lines, line), total+line.cost
		}
	}
	return lines, total
}

func (u *unit) chargeFor(a allocation) sfb.Energy {
	return max(0, sfb.Energy(a.Lasers)*laserCost-u.Secret.Capacitor)
}

func pointIf(on bool) sfb.Energy {
	if on {
		return sfb.Point
	}
	return 0
}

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
		return game.Refuse("%s flies at speed %d at most (%s).", u, u.class.Speed, u.class.Rule)
	case u.isCraft():
		return nil
	case u.is(baseKind) && a.thrust() > 0:
		return game.Refuse("A base cannot move or maneuver (QR1.2). On turn 1 it may set a rotation, as in `rotate 2`.")
	case a.Rotation != u.Rotation && (!u.is(baseKind) || p.Turn > 1):
		return game.Refuse("Only a base rotates, at a rate that it fixes on turn 1.")
	case a.Rotation > fastestRotation:
		return game.Refuse("A base rotates by at most %d hexsides a turn.", fastestRotation)
	case a.Speed > topSpeed:
		return game.Refuse("No ship may go faster than speed %d (Q2.0).", topSpeed)
	case a.HETs > mostHETs:
		return game.Refuse("HETs must be %d impulses apart, so a turn has room for %d (Q2.2).", quarterTurn, mostHETs)
	case a.TACs > mostTACs:
		return game.Refuse("A ship may make %d tactical maneuvers a turn at most (Q2.3).", mostTACs)
	case a.TACs > 0 && a.Speed > 0:
		return game.Refuse("Tactical maneuvers are for a ship at speed 0 (Q2.3). Say `speed 0, tac %d`, or `speed %d, no tac`.", a.TACs, a.Speed)
	case a.thrust() > u.left(impulse):
		return game.Refuse("That needs %d impulse power and %s has %d; APR and batteries cannot move a ship. Speeds 1–3 cost 1, speeds 4–6 cost 2 (Q2.0), a HET 2 (Q2.2) and a TAC 1 (Q2.3).",
			a.thrust(), u, u.left(impulse))
	}
	return nil
}

func (p *position) checkSystems(u *unit, a allocation) error {
	reinforced := a.General > 0 || a.Specific != [6]int{}
	switch {
	case a.Lasers > u.left(laser):
		return game.Refuse("%s has %s to charge (Q3.1).", u, plural(u.left(laser), "laser"))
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
		return game.Refuse("%s has %s with room, and %s in store (Q3.25).", u, plural(len(u.racksWithRoom()), "rack"), plural(u.Secret.Reloads, "reload"))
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

// A surplus is where the power goes that no line of the form takes. A negative recharge drains the batteries.
type surplus struct {
	recharge sfb.Energy
	general  int
	specific [6]int
	unused   sfb.Energy
}

func (p *position) surplus(u *unit, a allocation) (s surplus) {
	_, total := p.expenses(u, a)
	left := u.output() - total
	if left < 0 || a.Recharge {
		s.recharge = min(left, sfb.Points(u.left(battery))-u.Secret.Batteries)
	}
	points := (left - s.recharge).Whole()
	switch {
	case !a.Shields || a.Spare == spareUnused:
		s.unused = left - s.recharge
	case a.Spare != spareGeneral && u.Shields[a.Spare-1] > 0:
		s.specific[a.Spare-1] = points
	default:
		s.general = points / generalCost
		if odd := p.threatenedShield(u); u.Shields[odd] > 0 {
			s.specific[odd] = points % generalCost
		}
	}
	return s
}

func (p *position) threatenedShield(u *unit) hex.Direction {
	if enemy := p.target(u, ""); enemy != nil {
		return p.shieldFacing(u, enemy)
	}
	return 0
}

// revealPower spends each allocation, and announces the parts that others can see.
func (r referee) revealPower() {
	ships := r.ships()
	for _, u := range ships {
		r.spend(u, u.orders().Power)
	}
	for _, u := range r.matching((*unit).takesOrders) {
		u.Speed = u.orders().Power.Speed
	}
	var speeds []string
	for _, u := range ships {
		speeds = append(speeds, fmt.Sprintf("%s %s", u, strings.Join(u.announced(), ", ")))
	}
	if len(speeds) > 0 {
		r.announce("%s.", strings.Join(speeds, "; "))
	}
}

func (r referee) spend(u *unit, a allocation) {
	s, extra := u.Secret, r.surplus(u, a)
	s.Batteries += extra.recharge
	s.Capacitor += u.chargeFor(a)
	s.General = a.General + extra.general
	for i := range s.Specific {
		s.Specific[i] = a.Specific[i] + extra.specific[i]
	}
	u.ShieldsUp, u.ECM, u.ECCM, u.Rotation = a.Shields, a.ECM, a.ECCM, a.Rotation
	r.prepareShuttles(u, a.Prepare)
	u.reload(a.Reload)
}

func (u *unit) announced() []string {
	facts := []string{fmt.Sprint("speed ", u.Speed)}
	if u.is(baseKind) {
		facts[0] = fmt.Sprint("rotation ", u.Rotation)
	}
	if u.class.Shields > 0 && !u.ShieldsUp {
		facts = append(facts, "shields off")
	}
	if u.ECM+u.ECCM > 0 {
		facts = append(facts, fmt.Sprintf("ECM %d, ECCM %d", u.ECM, u.ECCM))
	}
	return facts
}
