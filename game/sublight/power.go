package sublight

import (
	"fmt"
	"strings"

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
	Reverse   bool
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

// braking is what a change of direction costs, in hexes of movement: all of last turn's speed.
func (u *unit) braking(a allocation) int {
	if a.Speed > 0 && a.Reverse != u.Helm.Reverse {
		return u.Speed
	}
	return 0
}

// thrust is the part of the allocation that only impulse engines can pay for.
func (u *unit) thrust(a allocation) int {
	return (a.Speed+u.braking(a)+hexesPerPoint-1)/hexesPerPoint + hetCost*a.HETs + a.TACs
}

func (p *position) expenses(u *unit, a allocation) (lines []expense, total sfb.Energy) {
	specific := 0
	for _, points := range a.Specific {
		specific += points
	}
	for _, line := range []expense{
		{"movement", sfb.Points(u.thrust(a))},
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

// capacitorSize is one shot for each laser left.
func (u *unit) capacitorSize() sfb.Energy { return sfb.Energy(u.left(laser)) * laserCost }

func (u *unit) chargeFor(a allocation) sfb.Energy {
	return max(0, sfb.Energy(a.Lasers)*laserCost-u.Secret.Capacitor)
}

func pointIf(on bool) sfb.Energy {
	if on {
		return sfb.Point
	}
	return 0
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
		u.Speed, u.Helm.Reverse = u.orders().Power.Speed, u.orders().Power.Reverse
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
	facts := []string{speedWords(u.Speed, u.Helm.Reverse)}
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
