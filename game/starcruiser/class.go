package starcruiser

import (
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// A class is a blank status sheet.
type class struct {
	ID         game.ClassID
	Name       string
	Aliases    []string
	Kind       kind
	Source     game.Source
	Silhouette game.Silhouette
	Kafer      bool
	Points     int

	Move      int
	Radiated  []int  // masked and then unmasked, or the one figure
	Reflected [2]int // by view
	Profile   [2]int
	Computer  int
	Armor     int
	Screens   int
	Hull      [3]int // the hits for a minor breach, a major one, and destruction
	Plant     [2]int // the hits that stop it, and that put it beyond repair
	Engineers int
	Bridge    int
	Spares    int // vacant computer stations

	Active, Passive []int
	TTAs            int
	Links           int
	Mounts          []mount
	Magazines       []magazine

	parts []part
}

type kind string

const (
	shipKind      kind = "ship"
	freighterKind kind = "freighter"
	fighterKind   kind = "fighter"
	remoteKind    kind = "remote"
)

// A mount is so many like weapons.
type mount struct {
	Count     int
	Damage    int
	Targeting int
	Strikes   int // if more than one
	Rounds    int // if it is a submunition launcher
	Arc       arc
	Double    bool
	Jack      bool
	UTES      bool
	Warhead   bool
}

// An arm is a kind of weapon, as orders name it.
type arm string

const (
	beams        arm = "beams"
	submunitions arm = "submunitions"
	warhead      arm = "warhead"
)

func (m *mount) arm() arm {
	switch {
	case m.Warhead:
		return warhead
	case m.Rounds > 0:
		return submunitions
	}
	return beams
}

func (m *mount) strikes() int { return max(1, m.Strikes) }

// String is the mount as a status sheet gives it: "×2 +1 dbl".
func (m *mount) String() string {
	text := fmt.Sprint("×", m.Damage)
	if m.Strikes > 1 {
		text = fmt.Sprint(m.Strikes, text)
	}
	if m.Targeting != 0 {
		text += fmt.Sprintf(" %+d", m.Targeting)
	}
	traits := words.Phrases{text}
	traits.Add(m.Double, "dbl")
	traits.Add(m.Jack, "jack")
	traits.Add(m.UTES, "UTES")
	return strings.Join(traits, " ")
}

// A magazine is a missile bay, a missile pack or a hangar deck.
type magazine struct {
	Kind location
	Load map[game.ClassID]int
}

func (m *magazine) capacity() (n int) {
	for _, count := range m.Load {
		n += count
	}
	return n
}

// A part is one thing on the sheet that can be damaged and repaired.
type part struct {
	kind     location
	name     string
	rating   int // of a sensor
	weapon   *mount
	magazine *magazine
}

// assemble lists the class's parts. Their order is part of the save format.
func (k *class) assemble() {
	k.parts = nil
	add := func(n int, p part) { k.parts = append(k.parts, slices.Repeat([]part{p}, n)...) }
	for _, l := range []location{powerPlant, drive, computer, lifeSupport} {
		if k.Kind != remoteKind {
			add(1, part{kind: l})
		}
	}
	add(min(k.Screens, 1), part{kind: screenGenerator})
	for _, rating := range k.Active {
		add(1, part{kind: activeSensor, rating: rating})
	}
	for _, rating := range k.Passive {
		add(1, part{kind: passiveSensor, rating: rating})
	}
	add(k.TTAs, part{kind: tta})
	add(k.Links, part{kind: communicator})
	for i, m := range k.Mounts {
		add(m.Count, part{kind: weaponMount, weapon: &k.Mounts[i]})
	}
	for i, m := range k.Magazines {
		add(1, part{kind: m.Kind, magazine: &k.Magazines[i]})
	}
	k.nameParts()
}

func (k *class) nameParts() {
	total, seen := map[location]int{}, map[location]int{}
	for _, p := range k.parts {
		total[p.kind]++
	}
	for i, p := range k.parts {
		seen[p.kind]++
		if k.parts[i].name = strings.TrimPrefix(string(p.kind), "weapon "); total[p.kind] > 1 || p.weapon != nil {
			k.parts[i].name += fmt.Sprint(" ", seen[p.kind])
		}
	}
}

func (k *class) carries(a arm) bool {
	return slices.ContainsFunc(k.Mounts, func(m mount) bool { return m.arm() == a })
}

func (k *class) armed() bool { return len(k.Mounts) > 0 }

// group is the word for this class and its like, in orders.
func (k *class) group() string {
	switch {
	case k.Kind != remoteKind:
		return string(k.Kind) + "s"
	case k.armed():
		return "missiles"
	}
	return "drones"
}

func (k *class) noun() string {
	if strings.HasPrefix(k.Name, "Kafer") {
		return k.Name
	}
	return strings.ToLower(k.Name)
}
