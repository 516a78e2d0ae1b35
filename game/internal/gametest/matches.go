package gametest

import (
	"fmt"
	"slices"

	"hexfleet/game"
)

type match struct {
	name  string
	setup game.Setup
}

// matches covers a catalogue: each scenario plain and with every option, each option alone,
// literal pace, every class, the most sides, and several seats a side.
func matches(c game.Catalogue) (all []match) {
	add := func(name string, s game.Scenario, change func(*game.Setup)) {
		setup := s.Setup()
		change(&setup)
		all = append(all, match{name, setup})
	}
	var options []game.OptionID
	for _, o := range c.Options {
		options = append(options, o.ID)
		add("option "+string(o.ID), c.Scenarios[0], func(s *game.Setup) { s.Options = []game.OptionID{o.ID} })
	}
	for _, scenario := range c.Scenarios {
		add(string(scenario.ID), scenario, func(*game.Setup) {})
		add(string(scenario.ID)+" with options", scenario, func(s *game.Setup) { s.Options = options })
	}
	add("literal", c.Scenarios[0], func(s *game.Setup) { s.Literal = true })

	var classes []game.ClassID
	for i, k := range c.Classes {
		classes = append(classes, k.ID)
		if i%2 == 0 {
			rival := c.Classes[(i+1)%len(c.Classes)].ID
			add(fmt.Sprint(k.ID, " against ", rival), c.Scenarios[0], func(s *game.Setup) { s.Forces = deal([]game.ClassID{k.ID, rival}, 2, 1, 1) })
		}
	}
	for sides := 3; sides <= c.MostSides; sides++ {
		add(fmt.Sprint(sides, " sides"), c.Scenarios[0], func(s *game.Setup) { s.Forces = deal(classes[sides:], sides, 1, 1) })
	}
	backward := slices.Clone(classes)
	slices.Reverse(backward)
	add("two seats a side", c.Scenarios[0], func(s *game.Setup) { s.Forces = deal(backward, 2, min(3, c.MostUnits), 2) })
	return all
}

// deal shares classes out between the sides, going round them again if they run short.
func deal(classes []game.ClassID, sides, units, seats int) []game.Force {
	forces := make([]game.Force, sides)
	for n := range sides * units {
		force := &forces[n%sides]
		force.Classes = append(force.Classes, classes[n%len(classes)])
		if len(force.Seats) < seats {
			force.Seats = append(force.Seats, game.Seat(n+1))
		}
	}
	return forces
}
