package starcruiser

import "slices"

// These read a status sheet, so none may be asked of a bogey.

func (u *vessel) part(i int) part {
	if i >= len(u.class.parts) {
		return part{kind: continuingDamage, name: string(continuingDamage)}
	}
	return u.class.parts[i]
}

// partsThat lists parts by their places on the sheet.
func (u *vessel) partsThat(test func(i int) bool) (found []int) {
	for i := range u.Sheet.Parts {
		if test(i) {
			found = append(found, i)
		}
	}
	return found
}

func (u *vessel) partsOf(l location) []int {
	return u.partsThat(func(i int) bool { return u.part(i).kind == l })
}

// working lists the parts of a kind that are undamaged and have an operator.
func (u *vessel) working(l location) []int {
	return u.partsThat(func(i int) bool { return u.part(i).kind == l && u.whole(i) && !u.Sheet.Parts[i].Unmanned })
}

func (u *vessel) whole(i int) bool { return u.Sheet.Parts[i].Damage == 0 }

func (u *vessel) damageTo(l location) (points int) {
	for i, w := range u.Sheet.Parts {
		if w.Damage > 0 && u.part(i).kind == l {
			points += w.Damage
		}
	}
	return points
}

// limit is the most damage that a part can take, or 0 if there is no end to it.
func (u *vessel) limit(i int) int {
	switch u.part(i).kind {
	case weaponMount, missilePack, tta, communicator:
		return 2
	case powerPlant:
		return u.class.Plant[1]
	case screenGenerator:
		return u.class.Screens
	}
	return 0
}

func (u *vessel) usedUp(i int) bool { return u.limit(i) > 0 && u.Sheet.Parts[i].Damage >= u.limit(i) }

// wrecked is beyond repair.
func (u *vessel) wrecked(i int) bool { return u.usedUp(i) && u.part(i).kind != screenGenerator }

// A breach is how far the hull has given way.
type breach int

const (
	sound breach = iota
	minorBreach
	majorBreach
	brokenUp
)

func (u *vessel) breach() breach {
	passed, _ := slices.BinarySearch(u.class.Hull[:], u.Sheet.Hull+1)
	return breach(passed)
}

func (u *vessel) armor() int {
	return [...]int{sound: u.class.Armor, minorBreach: (u.class.Armor + 1) / 2, brokenUp: 0}[u.breach()]
}

func (u *vessel) powered() bool { return u.remote() || u.damageTo(powerPlant) < u.class.Plant[0] }

// commanded is false while the computer is down, or for a remote object with no link.
func (u *vessel) commanded() bool { return !u.Sheet.Adrift && u.damageTo(computer) == 0 }

func (u *vessel) hasHelm() bool { return u.remote() || u.Sheet.BridgeLost < u.class.Bridge }

// stopped says why a vessel can neither move nor turn, or is empty.
func (u *vessel) stopped() string {
	switch {
	case u.Sheet.Adrift:
		return "it has no link"
	case !u.powered():
		return "its power plant is down"
	case !u.commanded():
		return "its computer is down"
	case u.damageTo(drive) > 0:
		return "its drive is damaged"
	case !u.hasHelm():
		return "its bridge is lost"
	}
	return ""
}

func (u *vessel) atAllStop() bool {
	return u.Sheet.AllStop || u.Sheet.Adrift || !u.powered() || u.Depth > 0
}

func (u *vessel) engineers() int { return u.class.Engineers - u.Sheet.Casualties }

// quality is the crew's modifier. Only its own side knows it.
func (u *vessel) quality() int {
	if u.damageTo(lifeSupport) > 0 {
		return u.Secret.Quality - 2
	}
	return u.Secret.Quality
}

// hasStation reports whether a part is run from the TAC. A fighter's pilot does without one.
func (u *vessel) hasStation(i int) bool {
	p := u.part(i)
	return !u.is(fighterKind) && (slices.Contains([]location{activeSensor, passiveSensor, tta, communicator}, p.kind) || p.weapon != nil && p.weapon.UTES)
}

// directors is how many targets it can engage in a phase. A remote object's operator aims at any number.
func (u *vessel) directors() int {
	if u.remote() {
		return dieSides
	}
	return len(u.working(tta)) + len(slices.DeleteFunc(u.working(weaponMount), func(i int) bool { return !u.part(i).weapon.UTES }))
}

// roundsLeft is 1 for a weapon that needs no ammunition.
func (u *vessel) roundsLeft(i int) int {
	return max(u.part(i).weapon.Rounds, 1) - u.Sheet.Parts[i].Expended
}
