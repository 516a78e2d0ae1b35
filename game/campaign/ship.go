package campaign

import (
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

type ship struct {
	game.Veteran
	Experience int
	Crippled   bool
	Fought     int // the turn of its last battle
}

type grade struct {
	name  game.Grade
	needs int // experience
}

var grades = []grade{{game.GreenCrew, 0}, {game.RegularCrew, regularExperience}, {game.VeteranCrew, 5}, {game.EliteCrew, 10}}

const (
	regularExperience = 2
	battleExperience  = 1
	victorsExperience = 2
)

// learn adds to a crew's experience, and reports whether its grade has risen.
func (k *ship) learn(experience int) (promoted bool) {
	was := k.Crew
	k.Experience += experience
	for _, g := range grades {
		if k.Experience >= g.needs {
			k.Crew = g.name
		}
	}
	return k.Crew != was
}

// commission gives a new ship a green crew or, under a captain who has lost one before, a regular one.
func (c *Campaign) commission(s *side, class game.ClassID) *ship {
	k := &ship{Veteran: game.Veteran{Class: class, Crew: game.GreenCrew, Name: s.ShipNames.next(namesOf(s.ships()))}}
	if len(s.Ashore) > 0 {
		k.Captain, s.Ashore = s.Ashore[0], s.Ashore[1:]
		k.learn(regularExperience)
		return k
	}
	var serving []string
	for _, other := range s.ships() {
		serving = append(serving, other.Captain)
	}
	k.Captain = s.CaptainNames.next(serving)
	return k
}

func (c *Campaign) class(id game.ClassID) game.Class {
	if at := slices.IndexFunc(c.catalogue.Classes, func(k game.Class) bool { return k.ID == id }); at >= 0 {
		return c.catalogue.Classes[at]
	}
	return game.Class{}
}

// fittings are remembered, since a ruleset builds a ship to list them and every view wants them for every ship.
func (c *Campaign) fittings(id game.ClassID) []game.Fitting {
	if c.fitted[id] == nil {
		c.fitted[id] = c.rules.Fittings(id)
	}
	return c.fitted[id]
}

func (c *Campaign) setWear(k *ship, wear game.Wear) error {
	k.Wear = wear
	condition, err := c.rules.Inspect(k.Veteran)
	k.Crippled = condition.Crippled
	return err
}

// fitness is the share of a ship that is undamaged, in per cent.
func (c *Campaign) fitness(k *ship) int {
	lost, full := 0, 0
	for _, f := range where(c.fittings(k.Class), func(f game.Fitting) bool { return !f.Supply }) {
		lost, full = lost+min(k.Wear[f.ID], f.Full), full+f.Full
	}
	return 100 * (full - lost) / max(full, 1)
}

// strength ranks ships for a place in the line of battle.
func (c *Campaign) strength(ships ...*ship) (total int) {
	for _, k := range where(ships, (*ship).canFight) {
		total += c.class(k.Class).Points * c.fitness(k)
	}
	return total
}

// describeWear is empty for a ship that is as new.
func (c *Campaign) describeWear(k *ship) string {
	var lost, used, all words.Phrases
	for _, f := range c.fittings(k.Class) {
		gone := min(k.Wear[f.ID], f.Full)
		lost.Add(gone > 0 && !f.Supply && f.Full == 1, "%s", f.ID)
		lost.Add(gone > 0 && !f.Supply && f.Full > 1, "%s %d/%d", f.ID, gone, f.Full)
		used.Add(gone > 0 && f.Supply, "%s %d/%d", f.ID, gone, f.Full)
	}
	all.Add(lost != nil, "lost %s", lost)
	all.Add(used != nil, "used %s", used)
	return strings.Join(all, "; ")
}

// describeState is describeWear as a sentence.
func (c *Campaign) describeState(k *ship) string {
	switch wear := c.describeWear(k); {
	case wear == "":
		return fmt.Sprintf("%s is as new.", k)
	case k.Crippled:
		return fmt.Sprintf("%s is **crippled**, and has %s.", k, wear)
	default:
		return fmt.Sprintf("%s has %s.", k, wear)
	}
}

func (k *ship) canFight() bool { return !k.Crippled }

func (k *ship) String() string { return fmt.Sprint(strings.ToUpper(string(k.Class)), " ", k.Name) }

func namesOf(ships []*ship) (names []string) {
	for _, k := range ships {
		names = append(names, k.Name)
	}
	return names
}
