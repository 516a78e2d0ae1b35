package sublight

import (
	"maps"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/sfb"
)

type kind string

const (
	shipKind    kind = "ship"
	baseKind    kind = "base"
	boomKind    kind = "boom"
	shuttleKind kind = "shuttle"
	fighterKind kind = "fighter"
	missileKind kind = "missile"
)

// A fate says where a unit is, if it is not on the map.
type fate string

const (
	inPlay     fate = ""
	aboard     fate = "aboard"
	disengaged fate = "disengaged"
	destroyed  fate = "destroyed"
	captured   fate = "captured"
	expended   fate = "expended" // used up by its own side, so it scores nothing
	removed    fate = "removed"  // by the GM, so it scores nothing
)

// A unit is anything with a counter. Its parts are split by who may know them.
type unit struct {
	public
	Errand *errand  `json:",omitempty"` // known to its side, and to those that have identified it
	Secret *secrets `json:",omitempty"` // known to its side alone; a missile has none
}

// public is what anyone at the table can see.
type public struct {
	ID     game.UnitID
	Name   string
	Class  game.ClassID
	class  *class
	Side   game.Side
	Seat   game.Seat
	Mother game.UnitID // the ship that carries or guides it
	Fate   fate
	Since  tick // when it was launched, landed or met its fate

	Helm     sfb.Helm
	Speed    int
	Trail    []hex.Hex
	Rotation int
	HETs     []tick
	TACs     int // made this turn

	Lasers    []weapon
	Launchers []weapon
	BayUsed   tick
	NoLock    bool
	ECM, ECCM int

	Shields   [6]int
	ShieldsUp bool
	Hits      map[system]int // boxes lost; for impulse engines, half boxes
	HurtAt    tick           // its latest internal hit
	CrewLost  int
	Mutiny    mutiny
	Boomless  bool

	Past       *past `json:",omitempty"` // of a ship that a campaign sent
	WentAboard bool  `json:",omitempty"` // a craft that left the map in its ship's bay
}

type secrets struct {
	Orders orders
	Watch  watch
	// Unsealed is the answer that an edit reopened at this stop. It is only a draft, and never changed in place.
	Unsealed *orders `json:",omitempty"`

	Capacitor sfb.Energy
	Batteries sfb.Energy
	General   int    // reinforcement left this turn
	Specific  [6]int // likewise

	Racks           []rack // by launcher
	Reloads         int
	FighterMissiles int

	Job    job
	Mended []mending // repairs that take effect at the end of this turn
}

// An errand is what a missile or shuttle is for.
type errand struct {
	Mission  mission
	Target   game.UnitID
	OpensAt  int // the range at which a scatter-pack opens
	Prepared int // turns spent preparing it
	KnownTo  game.Audience
}

type weapon struct {
	Lost    bool
	FiredAt tick
}

func newUnit(k *class, side game.Side, seat game.Seat, helm sfb.Helm) *unit {
	u := &unit{public: public{
		Class: k.ID, class: k, Side: side, Seat: seat, Helm: helm, Speed: k.Speed, Hits: map[system]int{},
		Lasers: make([]weapon, len(k.Lasers)), Launchers: make([]weapon, k.Launchers),
	}}
	if k.Kind == missileKind {
		return u
	}
	u.Secret = &secrets{
		Orders: orders{Standing: u.defaultStanding()}, Batteries: sfb.Points(k.Boxes[battery]),
		Racks: slices.Repeat([]rack{{Missiles: u.rackSize()}}, k.Launchers), FighterMissiles: k.FighterMissiles,
	}
	if u.isShip() {
		u.Secret.Reloads = k.reloads()
		u.Shields = [6]int(slices.Repeat([]int{k.Shields}, 6))
	} else {
		u.Errand = &errand{Mission: manned}
	}
	return u
}

func (p public) clone() public {
	p.Trail, p.HETs, p.Hits = slices.Clone(p.Trail), slices.Clone(p.HETs), maps.Clone(p.Hits)
	p.Lasers, p.Launchers = slices.Clone(p.Lasers), slices.Clone(p.Launchers)
	return p
}

func (s secrets) clone() *secrets {
	s.Orders, s.Racks, s.Mended = s.Orders.clone(), slices.Clone(s.Racks), slices.Clone(s.Mended)
	return &s
}

func (u *unit) is(k kind) bool { return u.class.Kind == k }

// isShip is true of anything with a full display: bases and booms too.
func (u *unit) isShip() bool { return u.is(shipKind) || u.is(baseKind) || u.is(boomKind) }

func (u *unit) isCraft() bool { return u.is(shuttleKind) || u.is(fighterKind) }

func (u *unit) onMap() bool { return u.Fate == inPlay }

// on reports whether the unit is known to be on a mission.
func (u *unit) on(m mission) bool { return u.Errand != nil && u.Errand.Mission == m }

// takesOrders is true of ships, and of craft with someone at the controls.
func (u *unit) takesOrders() bool {
	return u.onMap() && u.Secret != nil && (u.isShip() || u.on(manned) || u.on(research))
}

func (u *unit) orders() *orders { return &u.Secret.Orders }

func (u *unit) rangeTo(other *unit) int { return u.Helm.Hex.Distance(other.Helm.Hex) }

func (u *unit) title() string { return strings.TrimSpace(string(u.ID) + " " + u.Name) }

func (u *unit) String() string { return string(u.ID) }
