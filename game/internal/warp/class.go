package warp

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
)

// A kind is what sort of unit a class is. Each system that launches something declares its own.
type kind string

const (
	shipKind kind = "ship"
	baseKind kind = "base"
)

type empireID string

type empire struct {
	Name  string
	Ships []string
}

// A class is a ship's display, or the few figures of something smaller.
type class struct {
	ID      game.ClassID
	Code    string // that its units' ids start with
	Name    string
	Aliases []string `json:",omitempty"`
	Source  game.Source
	Kind    kind
	Empire  empireID `json:",omitempty"`
	Points  int      `json:",omitempty"`

	Size      int    `json:",omitempty"`
	Turn      string `json:",omitempty"` // its class on the turn mode chart
	Move      rate   `json:",omitempty"` // the energy for one hex
	Breakdown int    `json:",omitempty"` // the least roll that breaks it down
	Explosion int    `json:",omitempty"`
	Crew      int    `json:",omitempty"`

	Shields       [6]int         `json:",omitzero"`
	Armor         []int          `json:",omitempty"` // one bank, or else forward and aft (ER-1.2)
	Boxes         map[box]int    `json:",omitempty"`
	Sensor        []int          `json:",omitempty"`
	Scanner       []int          `json:",omitempty"`
	DamageControl []int          `json:",omitempty" yaml:"damage control"`
	Mounts        []battery      `json:",omitempty"`
	Ratings       map[rating]int `json:",omitempty"`

	Speed     int `json:",omitempty"` // of a small unit
	Toughness int `json:",omitempty"` // the damage that destroys one

	mounts []mount
}

// A rating is a figure of a ship's that has no box, such as its cloak's cost. Each system declares its own.
type rating string

// A battery is so many mounts alike, as a file writes them.
type battery struct {
	mount `yaml:",inline"`
	Count int `json:",omitempty"`
}

// A mount is one weapon, or other box that is kept track of by itself.
type mount struct {
	Kind   deviceKind
	Arc    sfb.Arc `json:",omitzero"`
	Rating int     `json:",omitempty"` // a disruptor's reach, a strobe's strength, a rack's size
	Launch string  `json:",omitempty"` // which way a boomerang leaves it
	Option string  `json:",omitempty"` // where it is, if it is an option mount

	label string // "A" or "3"
}

// assemble lays the mounts out one by one, and numbers or letters them within their groups.
func (k *class) assemble() error {
	k.Kind, k.mounts = cmp.Or(k.Kind, shipKind), nil
	counts := map[string]int{}
	for _, b := range k.Mounts {
		d, known := devices()[b.Kind]
		if !known {
			return fmt.Errorf("%s has a mount of unknown kind %q", k.ID, b.Kind)
		}
		for range max(b.Count, 1) {
			m := b.mount
			if counts[d.group]++; d.hitAs == phaserHit {
				m.label = fmt.Sprint(counts[d.group])
			} else {
				m.label = string(rune('A' + counts[d.group] - 1))
			}
			k.mounts = append(k.mounts, m)
		}
	}
	return nil
}

func (k *class) duty() game.Duty {
	if k.Kind == baseKind {
		return game.StationDuty
	}
	return game.FleetDuty
}

// A rate is energy that a file writes as a fraction: 3/4.
type rate sfb.Energy

func (r *rate) UnmarshalText(text []byte) error {
	var cost tables.Cost
	if err := cost.UnmarshalText(text); err != nil {
		return err
	}
	exact := tables.Energy(cost.Rat, int(sfb.Point))
	if !exact.IsInt() {
		return game.Refuse("%s is not a move cost that can be counted exactly. Write a fraction, such as `2/3`.", game.Quote(string(text)))
	}
	*r = rate(exact.Num().Int64())
	return nil
}

func (r rate) MarshalText() ([]byte, error) {
	return []byte(big.NewRat(int64(r), int64(sfb.Point)).RatString()), nil
}

func (r rate) times(hexes int) sfb.Energy { return sfb.Energy(r) * sfb.Energy(hexes) }

// A box is a kind of box that is only counted.
type box string

const (
	leftWarp     box = "left warp"
	centreWarp   box = "centre warp"
	rightWarp    box = "right warp"
	impulseBox   box = "impulse"
	reactor      box = "apr"
	batteryBox   box = "battery"
	forwardHull  box = "forward hull"
	centreHull   box = "centre hull"
	aftHull      box = "aft hull"
	cargo        box = "cargo"
	bridge       box = "bridge"
	flagBridge   box = "flag"
	emergency    box = "emergency"
	auxiliary    box = "auxiliary"
	security     box = "security"
	lab          box = "lab"
	transporter  box = "transporter"
	tractorBox   box = "tractor"
	shuttleBay   box = "shuttle"
	probe        box = "probe"
	excess       box = "excess"
	sensorTrack  box = "sensor"
	scannerTrack box = "scanner"
	damconTrack  box = "damage control"
)

var (
	warpBoxes    = []box{leftWarp, centreWarp, rightWarp}
	powerBoxes   = slices.Concat(warpBoxes, []box{impulseBox, reactor, batteryBox})
	hullBoxes    = []box{forwardHull, centreHull, aftHull, cargo}
	controlBoxes = []box{bridge, flagBridge, emergency, auxiliary}
	systemBoxes  = slices.Concat(controlBoxes, []box{security, lab, transporter, tractorBox, shuttleBay, probe})
	interior     = slices.Concat(powerBoxes, hullBoxes, systemBoxes)
	tracks       = []box{sensorTrack, scannerTrack, damconTrack}
)

func (k *class) track(b box) []int {
	switch b {
	case sensorTrack:
		return k.Sensor
	case scannerTrack:
		return k.Scanner
	case damconTrack:
		return k.DamageControl
	}
	return nil
}

func (k *class) full(boxes ...box) (n int) {
	for _, b := range boxes {
		n += k.Boxes[b] + len(k.track(b))
	}
	return n
}
