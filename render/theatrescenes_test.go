package render

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/hex"
)

func system(name string, h hex.Hex, owner game.Side, worth int) campaign.Sighting {
	return campaign.Sighting{System: campaign.System{Name: name, Hex: h, Owner: owner, Worth: worth}, Seen: 5}
}

func home(s campaign.Sighting) campaign.Sighting {
	s.Home, s.Base = true, true
	return s
}

func fleet(id campaign.FleetID, side game.Side, ships int, from, to hex.Hex) campaign.Marker {
	f := campaign.Marker{ID: id, Side: side, Hex: from, Ships: ships}
	for from != to {
		d, _ := from.Bearing(to).Hexsides()
		from = from.Step(d)
		f.Course = append(f.Course, from)
	}
	return f
}

// war is a campaign of the usual size, as its GM sees it.
func war() campaign.Map {
	const nobody = campaign.Nobody
	m := campaign.Map{
		Title: "The Romulan War", Clock: game.Clock{Turn: 5, Phase: "orders"}, Cols: 13, Rows: 9, Sides: []string{"Earth", "Romulan", ""},
		Systems: []campaign.Sighting{
			home(system("Sol", at(2, 5), 0, 30)), system("Procyon", at(3, 3), 0, 10), system("Tau Ceti", at(3, 8), 0, 10),
			system("Alpha Centauri B", at(1, 2), 0, 5), system("Pollux", at(5, 2), 0, 10), system("Denebola", at(7, 5), 0, 25),
			home(system("Romulus", at(12, 5), 1, 30)), system("Achernar", at(11, 8), 1, 10), system("Zaurak", at(11, 3), 1, 10),
			system("Regulus", at(8, 2), 1, 10), system("Gamma Serpentis", at(13, 1), nobody, 15), system("Diphda", at(5, 9), nobody, 10),
			system("Ankaa", at(9, 9), 1, 10), system("Mizar", at(5, 6), nobody, 5), system("Kochab", at(9, 6), 1, 15),
			system("Eta Bootis", at(10, 1), nobody, 20),
		},
		Fleets: []campaign.Marker{
			fleet("E1", 0, 3, at(7, 5), at(7, 5)), fleet("E2", 0, 2, at(2, 5), at(8, 2)), fleet("E3", 0, 1, at(4, 7), at(5, 9)),
			fleet("E4", 0, 4, at(2, 5), at(2, 5)), fleet("E12", 0, 2, at(5, 4), at(7, 5)),
			fleet("R1", 1, 4, at(7, 5), at(7, 5)), fleet("R2", 1, 2, at(9, 4), at(9, 6)), fleet("R3", 1, 5, at(12, 5), at(9, 9)),
		},
		Clashes: []hex.Hex{at(7, 5)},
	}
	m.Systems[5].Base, m.Systems[5].Siege, m.Systems[14].Base = true, true, true
	return m
}

// seenBy is a map as a side knows it, which has scouted all but the far east.
func seenBy(m campaign.Map, side game.Side) campaign.Map {
	for _, h := range (&theatre{Map: m}).everyHex() {
		if !slices.ContainsFunc(m.Fleets, func(f campaign.Marker) bool { return f.Side == side && f.Hex.Distance(h) <= 2 }) &&
			!slices.ContainsFunc(m.Systems, func(s campaign.Sighting) bool {
				return s.Seen > 0 && s.Owner == side && side >= 0 && s.Hex.Distance(h) <= 1
			}) {
			m.Fog = append(m.Fog, h)
		}
	}
	for i, s := range m.Systems {
		if side == campaign.Nobody || s.Hex.Col > 10 {
			m.Systems[i].Seen = 0
		} else if slices.Contains(m.Fog, s.Hex) {
			m.Systems[i].Seen = 3
		}
	}
	m.Fleets = slices.DeleteFunc(m.Fleets, func(f campaign.Marker) bool { return slices.Contains(m.Fog, f.Hex) })
	for i, f := range m.Fleets {
		if f.Side != side {
			m.Fleets[i].ID, m.Fleets[i].Course = "", nil
		}
	}
	return m
}

// greatWar is the largest campaign, with every fleet that it may have.
func greatWar() campaign.Map {
	m := campaign.Map{
		Title: "The War of the Four Crowns", Clock: game.Clock{Turn: 14, Phase: "meetings"}, Cols: 16, Rows: 14,
		Sides: []string{"Earth", "Romulan Star Empire", "Kzinti", "Gorn"},
	}
	names := []string{"Sol", "Achernar", "Beta Canum", "Vega", "Gamma Serpentis", "Mizar", "Tau Ceti", "Denebola", "天狼星", "Rigel", "Altair"}
	luck := scatter(7)
	roll := func(n int) int { return int(luck.next() * float64(n)) }
	quarter := func(h hex.Hex) game.Side { return game.Side((h.Col-1)/8 + (h.Row-1)/7*2) }
	for len(m.Systems) < 40 {
		h, n := at(1+roll(16), 1+roll(14)), len(m.Systems)
		if slices.ContainsFunc(m.Systems, func(s campaign.Sighting) bool { return s.Hex.Distance(h) < 2 }) {
			continue
		}
		s := system(names[n%len(names)], h, quarter(h), 5+5*roll(6))
		if s.Base = n%7 == 0; !slices.ContainsFunc(m.Systems, func(o campaign.Sighting) bool { return o.Owner == s.Owner }) {
			s = home(s)
		} else if n%5 == 1 {
			s.Owner = campaign.Nobody
		}
		m.Systems = append(m.Systems, s)
	}
	for i := range 80 {
		side := game.Side(i / 20)
		own := slices.DeleteFunc(slices.Clone(m.Systems), func(s campaign.Sighting) bool { return s.Owner != side })
		from := own[roll(len(own))].Hex
		if i%20 < 5 {
			from = own[0].Hex
		} else if i%2 == 0 {
			from = at(1+int(side)%2*7+roll(9), 1+int(side)/2*6+roll(8))
		}
		to := from
		if goal := m.Systems[roll(40)].Hex; goal.Distance(from) < 7 {
			to = goal
		}
		m.Fleets = append(m.Fleets, fleet(campaign.FleetID(fmt.Sprintf("%c%d", "ERKG"[side], i%20+1)), side, 1+roll(6), from, to))
	}
	for i, h := range []hex.Hex{m.Fleets[6].Hex, m.Fleets[48].Hex} {
		m.Fleets[39+40*i] = fleet(m.Fleets[39+40*i].ID, m.Fleets[39+40*i].Side, 3, h, h)
		m.Clashes = append(m.Clashes, h)
	}
	return m
}

// muster is a small map with too many fleets in a few hexes.
func muster() campaign.Map {
	m := campaign.Map{
		Title: "Border War", Clock: game.Clock{Turn: 9, Phase: "battles"}, Cols: 11, Rows: 9, Sides: []string{"Earth", "Romulan", "Kzinti", "Gorn"},
		Systems: []campaign.Sighting{
			home(system("Altair", at(1, 9), 0, 120)), system("Canopus", at(6, 5), 2, 30), system("Electra", at(6, 6), 3, 15),
			system("Вега", at(9, 2), 1, 5), system("天狼星", at(3, 2), campaign.Nobody, 10),
		},
		Clashes: []hex.Hex{at(6, 5), at(10, 7)},
	}
	for i := range 32 {
		h := []hex.Hex{at(6, 5), at(1, 9), at(6, 5), at(10, 7), at(6, 5)}[i%5]
		side := game.Side(i % 4)
		if h == at(1, 9) {
			side = 0
		}
		m.Fleets = append(m.Fleets, fleet(campaign.FleetID(fmt.Sprintf("%c%d", "ERKG"[side], i+1)), side, 1+i%3, h, h))
	}
	m.Fleets[6] = fleet("E7", 0, 12, at(1, 9), at(3, 2))
	m.Fleets = append(m.Fleets, fleet("R40", 1, 2, at(9, 1), at(9, 2)), fleet("R41", 1, 2, at(9, 2), at(9, 1)))
	return m
}
