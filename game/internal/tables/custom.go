package tables

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

// With is a copy of the set that has these entries too. What is wrong it faults on the entry's node.
func (s Set) With(entries []*content.Node) Set {
	all := slices.Clone(s)
	for _, n := range entries {
		c, before := &Chart{Game: "This server", Entry: n}, n.Faults()
		if !content.Decode(n, c) {
			continue
		}
		content.Identify(n, &c.ID, c.Name)
		if old := s.Chart(c.ID); old != nil {
			c.Game, c.Short = old.Game, old.Short
		}
		if c.Source = game.Custom; n.Faults() == before {
			all = content.Overlay(all, c, func(c *Chart) ID { return c.ID })
		}
	}
	return all
}

// Originals are the built-in charts, in the form that With reads.
func Originals() (all []*content.Node) {
	for _, name := range games {
		all = append(all, content.Originals(files, name).Field("charts").Items()...)
	}
	return all
}
