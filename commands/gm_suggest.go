package commands

import (
	"slices"

	"hexfleet/game"
)

var suggestParts = atTable(refereeing, func(t *table, typed string) (items []Item, err error) {
	var e game.Edit
	if err := t.readUnit(&e); err != nil || e.Unit == "" {
		return nil, err
	}
	return matching(asItems(t.battle.(game.Editor).Parts(e.Unit)), typed), nil
})

func suggestFromCatalogue(names func(game.Catalogue) []string) suggester {
	return atTable(refereeing, func(t *table, typed string) ([]Item, error) {
		return matching(asItems(names(t.rules.Catalogue())), typed), nil
	})
}

func asItems(names []string) (items []Item) {
	for _, name := range names {
		items = append(items, Item{Value: name, Label: name})
	}
	return items
}

func classNames(c game.Catalogue) (names []string) {
	for _, k := range c.Classes {
		names = append(names, k.Name)
	}
	return names
}

func terrainNames(c game.Catalogue) (names []string) {
	for _, kind := range c.Terrain {
		names = append(names, string(kind))
	}
	return names
}

func optionNames(c game.Catalogue) (names []string) {
	for _, o := range c.Options {
		names = append(names, string(o.ID))
	}
	return names
}

func suggestSides(more ...string) suggester {
	return atTable(refereeing, func(t *table, typed string) ([]Item, error) {
		return matching(asItems(slices.Concat(t.public().Board.Sides, more)), typed), nil
	})
}
