package campaign

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// A View is all that one viewer may know. It is also the form in which a campaign is exported.
type View struct {
	Side      game.Side    `json:"side"` // or Nobody, or Referee
	Map       Map          `json:"map"`
	Brief     string       `json:"brief"`
	Source    game.Source  `json:"source"`
	Terms     Terms        `json:"terms"`
	Phase     Phase        `json:"phase"`
	Stop      int          `json:"-"` // counts the times play has stopped; it names the open question
	Optional  []game.Side  `json:"-"` // those that take part only if someone plays them
	Asked     []game.Side  `json:"-"` // those with something to decide
	Awaited   []game.Side  `json:"awaited"`
	Standings []Standing   `json:"standings"`
	Meetings  []Meeting    `json:"meetings"`
	Realms    []Realm      `json:"realms"` // the viewer's own or, for the Referee, all
	Result    *game.Result `json:"-"`
}

// A Realm is what one side has.
type Realm struct {
	Side     game.Side    `json:"side"`
	Treasury int          `json:"treasury"`
	Income   int          `json:"income"`
	Fleets   []Fleet      `json:"fleets"`
	Works    []Work       `json:"works"`
	Ashore   []string     `json:"captains_ashore"`
	Yard     []game.Class `json:"-"` // what it may build
	Room     int          `json:"-"` // for so many more ships
	Largest  int          `json:"-"` // the most ships in a fleet
	Revision int          `json:"-"` // counts its orders, so that a stale button can be told
}

// A Fleet is ships that move together.
type Fleet struct {
	ID    FleetID  `json:"id"`
	Hex   hex.Hex  `json:"hex"`
	Goal  *hex.Hex `json:"goal,omitempty"`
	Fixed bool     `json:"fixed"` // it has a station
	Ships []Ship   `json:"ships"`
}

// A Ship is one entry of a roster.
type Ship struct {
	game.Veteran
	Points     int    `json:"points"` // its class's
	Experience int    `json:"experience"`
	Fitness    int    `json:"fitness"` // the share that is undamaged, in per cent
	Crippled   bool   `json:"crippled"`
	Condition  string `json:"condition"` // its Wear in words
	Station    bool   `json:"-"`
}

// A Meeting is one that the viewer's own ships are at.
type Meeting struct {
	Hex         hex.Hex     `json:"hex"`
	Defender    game.Side   `json:"defender"`
	Enemies     []Presence  `json:"enemies"`
	Withdrawing []game.Side `json:"withdrawing"` // of those whose choice the viewer knows
}

// A Presence is one side's ships at a Meeting.
type Presence struct {
	Side    game.Side      `json:"side"`
	Ships   int            `json:"ships"`
	Classes []game.ClassID `json:"classes,omitempty"` // unless the ruleset keeps them secret
	Points  int            `json:"points,omitempty"`  // likewise
}

// View is built by adding what a viewer knows. Once the war is over, everyone knows everything.
func (c *Campaign) View(viewer game.Side) View {
	switch c.Phase {
	case Over:
		viewer = Referee
	case Muster:
		viewer = Nobody
	}
	v := View{
		Side: viewer, Map: c.chart(viewer), Brief: c.Brief, Source: c.Source, Terms: c.Terms, Phase: c.Phase, Stop: c.Stop,
		Asked: c.asked(), Awaited: c.awaited(), Standings: slices.Clone(c.Standings), Result: c.Result,
	}
	for i, side := range c.Sides {
		if side.Optional {
			v.Optional = append(v.Optional, game.Side(i))
		}
		if s := game.Side(i); s == viewer || viewer == Referee && !side.Absent {
			v.Realms = append(v.Realms, c.realm(s))
		}
	}
	for _, m := range c.Meetings {
		if c.Phase == Meetings && (viewer == Referee || slices.Contains(m.Sides, viewer)) {
			v.Meetings = append(v.Meetings, c.meetingAs(viewer, m))
		}
	}
	return v
}

func (c *Campaign) chart(viewer game.Side) Map {
	m := Map{Title: c.Title, Clock: c.clock(), Cols: c.Cols, Rows: c.Rows, Sides: make([]string, len(c.Sides))}
	for i, side := range c.Sides {
		if !side.Absent {
			m.Sides[i] = side.Name
		}
		if s := game.Side(i); s == viewer || viewer == Referee {
			m.Fleets = append(m.Fleets, c.markers(s)...)
		}
	}
	if viewer != Referee {
		m.Fleets = append(m.Fleets, c.contacts(viewer)...)
	}
	for _, system := range c.Systems {
		m.Systems = append(m.Systems, c.sighting(viewer, system))
	}
	m.Fog = where(c.hexes(), func(h hex.Hex) bool { return !c.sees(viewer, h) })
	for _, each := range c.Meetings {
		if each.raging() || c.Phase == Meetings && (viewer == Referee || slices.Contains(each.Sides, viewer)) {
			m.Clashes = append(m.Clashes, each.Hex)
		}
	}
	return m
}

func (c *Campaign) markers(s game.Side) (all []Marker) {
	for _, f := range c.Sides[s].Fleets {
		m := Marker{ID: f.ID, Side: s, Hex: f.Hex, Ships: len(f.Ships)}
		if f.Goal != nil {
			m.Course = c.course(f.Hex, *f.Goal)
		}
		all = append(all, m)
	}
	return all
}

func (c *Campaign) realm(s game.Side) Realm {
	side := c.Sides[s]
	r := Realm{
		Side: s, Treasury: side.Treasury, Income: worthOf(c.systemsOf(s)), Works: slices.Clone(side.Works), Ashore: slices.Clone(side.Ashore),
		Yard: c.yard(side), Room: side.room(), Largest: c.catalogue.MostUnits, Revision: side.Revision,
	}
	for _, f := range side.Fleets {
		shown := Fleet{ID: f.ID, Hex: f.Hex, Goal: f.Goal, Fixed: c.stationIn(f.Ships) != nil}
		for _, k := range f.Ships {
			shown.Ships = append(shown.Ships, Ship{k.Veteran, c.class(k.Class).Points, k.Experience, c.fitness(k), k.Crippled, c.describeWear(k), c.isStation(k)})
		}
		r.Fleets = append(r.Fleets, shown)
	}
	return r
}

func (c *Campaign) meetingAs(viewer game.Side, m *meeting) Meeting {
	shown := Meeting{Hex: m.Hex, Defender: m.Defender}
	for _, s := range m.Sides {
		if (s == viewer || viewer == Referee) && m.withdraws(s) {
			shown.Withdrawing = append(shown.Withdrawing, s)
		}
		if s == viewer {
			continue
		}
		p := Presence{Side: s}
		for _, k := range c.Sides[s].shipsAt(m.Hex) {
			if p.Ships++; !c.catalogue.HiddenForces {
				p.Classes, p.Points = append(p.Classes, k.Class), p.Points+c.class(k.Class).Points
			}
		}
		slices.Sort(p.Classes)
		shown.Enemies = append(shown.Enemies, p)
	}
	return shown
}

// Reads reports whether the viewer may read a diary entry.
func (v View) Reads(r game.Report) bool {
	return r.To == game.Everyone || v.Side == Referee || v.Side != Nobody && r.To&game.Only(v.Side) != 0
}

// Place is a hex as players speak of it: a system's name, or else its number.
func (m Map) Place(h hex.Hex) string {
	if at := slices.IndexFunc(m.Systems, func(s Sighting) bool { return s.Hex == h }); at >= 0 {
		return m.Systems[at].Name
	}
	return h.String()
}

// Side finds a side that takes part, by its name or its number from 1.
func (m Map) Side(typed string) (game.Side, error) {
	if at := slices.IndexFunc(m.Sides, func(name string) bool { return name != "" && game.Fold(name) == game.Fold(typed) }); at >= 0 {
		return game.Side(at), nil // even if it is another side's plural
	}
	name, err := named("side", typed, where(m.Sides, func(name string) bool { return name != "" }), func(name string) []string {
		return []string{name, name + "s", "the " + name, "the " + name + "s", string(rune('1' + slices.Index(m.Sides, name)))}
	})
	return game.Side(slices.Index(m.Sides, name)), err
}

// Inspect is the record sheet of one of the ships in a viewer's roster.
func (c *Campaign) Inspect(viewer game.Side, name string) (game.Display, error) {
	var sides []*side
	for _, r := range c.View(viewer).Realms {
		sides = append(sides, c.Sides[r.Side])
	}
	k, err := c.shipNamed(shipsOf(sides), name)
	if err != nil {
		return game.Display{}, err
	}
	condition, err := c.rules.Inspect(k.Veteran)
	condition.Display.Side = c.ownerOf(k)
	return condition.Display, err
}

func (c *Campaign) ownerOf(k *ship) game.Side {
	return game.Side(slices.IndexFunc(c.Sides, func(s *side) bool { return s.fleetOf(k) != nil }))
}
