package gametest

import (
	"fmt"

	"hexfleet/game"
)

var (
	grades   = []game.Grade{game.GreenCrew, game.RegularCrew, game.VeteranCrew, game.EliteCrew}
	terrains = []game.TerrainKind{game.Planet, game.Asteroids, game.Star, game.NearStar, game.Debris}
)

// ruin is the wear of a ship with every fitting gone.
func (y *yard) ruin(class game.ClassID) game.Wear {
	wear := game.Wear{}
	for _, f := range y.rules.Fittings(class) {
		wear[f.ID] = f.Full
	}
	return wear
}

// wear draws an amount for about one fitting in so many.
func (y *yard) wear(class game.ClassID, oneIn int) game.Wear {
	wear := game.Wear{}
	for _, f := range y.rules.Fittings(class) {
		if y.rand.IntN(oneIn) == 0 {
			wear[f.ID] = 1 + y.rand.IntN(f.Full)
		}
	}
	return wear
}

// samples run from a new ship to a ruin.
func (y *yard) samples(class game.ClassID) []game.Wear {
	all := []game.Wear{nil, y.ruin(class)}
	for _, oneIn := range []int{8, 4, 3, 2, 2, 1} {
		all = append(all, y.wear(class, oneIn))
	}
	return all
}

func (y *yard) veteran(class game.ClassID, wear game.Wear) game.Veteran {
	return game.Veteran{Class: class, Name: "Stalwart", Captain: "Okafor", Crew: pick(y.rand, grades), Wear: wear}
}

// fleets draws two sides of lightly worn ships. Only the defender may have a station, and each side's first ship can fight.
func (y *yard) fleets(ships int) (sides [2][]game.Veteran) {
	classes := [2][]game.ClassID{classesOn(y.rules, game.FleetDuty), classesOn(y.rules, game.FleetDuty, game.StationDuty)}
	for s := range sides {
		for n := range ships {
			class := pick(y.rand, classes[s])
			v := y.veteran(class, y.wear(class, 6))
			v.Name, v.Crew = fmt.Sprintf("Stalwart %c%c", 'A'+s, 'A'+n), grades[(s+n+ships)%len(grades)]
			for tries := 0; n == 0 && y.inspect(v).Crippled && tries < 100; tries++ {
				v.Wear = y.wear(class, 6+tries)
			}
			sides[s] = append(sides[s], v)
		}
	}
	return sides
}

func engagement(turns int, terrain []game.TerrainKind, attackers, defenders []game.Veteran) game.Setup {
	e := &game.Engagement{
		Place: "Tau Ceti", Terrain: terrain, Turns: turns,
		Sides: [2]game.Contingent{{Name: "Raiders", Ships: attackers}, {Name: "Home Guard", Ships: defenders}},
	}
	setup := game.Setup{Engagement: e}
	for s, side := range e.Sides {
		force := game.Force{Seats: []game.Seat{game.Seat(s + 1)}}
		for _, v := range side.Ships {
			force.Classes = append(force.Classes, v.Class)
		}
		setup.Forces = append(setup.Forces, force)
	}
	return setup
}
