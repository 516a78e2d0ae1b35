package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
)

// labels are ships' names, each after its fleet's id if two sides have used it.
func (c *Campaign) labels(ships []*ship) []string {
	names := namesOf(ships)
	for i, k := range ships {
		if len(c.answering(ships, k.Name)) > 1 {
			names[i] = fmt.Sprint(c.Sides[c.ownerOf(k)].fleetOf(k), " ", k.Name)
		}
	}
	return names
}

// shipNamed takes a name, alone or after its class, fleet or side; or a class, if there is just one ship of it.
func (c *Campaign) shipNamed(ships []*ship, typed string) (*ship, error) {
	if named := c.answering(ships, typed); len(named) == 1 {
		return named[0], nil
	}
	return nil, c.noSuchShip(ships, typed)
}

func (c *Campaign) noSuchShip(ships []*ship, typed string) error {
	switch named := c.answering(ships, typed); {
	case len(ships) == 0:
		return game.Refuse("There is no ship to choose from.")
	case len(named) > 1 && game.Fold(named[0].Name) == game.Fold(typed):
		var choices []string
		for i, label := range c.labels(named) {
			choices = append(choices, fmt.Sprintf("`%s` for %s's", label, c.Sides[c.ownerOf(named[i])].Name))
		}
		return game.Refuse("More than one side has a ship called %s. Put its fleet first: %s.", named[0].Name, strings.Join(choices, ", or "))
	case len(named) > 1:
		return game.Refuse("%s could mean %s. Name one.", game.Quote(typed), strings.Join(c.labels(named), " or "))
	}
	if err := misspelt("ship", typed, namesOf(ships)); err != nil {
		return err
	}
	return game.Refuse("There is no ship called %s. The choices are %s.", game.Quote(typed), strings.Join(c.labels(ships), ", "))
}

// answering are the ships that some words could mean. A ship's own name comes before any other's alias.
func (c *Campaign) answering(ships []*ship, typed string) []*ship {
	if named := where(ships, func(k *ship) bool { return among([]string{k.Name}, typed) }); len(named) > 0 {
		return named
	}
	return where(ships, func(k *ship) bool {
		s := c.Sides[c.ownerOf(k)]
		return among([]string{k.String(), string(k.Class), s.Name + k.Name, string(s.fleetOf(k).ID) + k.Name}, typed)
	})
}

// leadingShip is the one named by as many of the first words as possible, or nil.
func (c *Campaign) leadingShip(ships []*ship, said []string) (k *ship, rest []string) {
	for n := min(len(said), longestName); n > 0; n-- {
		if named := c.answering(ships, strings.Join(said[:n], " ")); len(named) == 1 {
			return named[0], said[n:]
		}
	}
	return nil, said
}

// nearlyLeading refuses first words that could mean several ships, or are a misspelling of one. It is nil for any others.
func (c *Campaign) nearlyLeading(ships []*ship, said []string) error {
	for n := min(len(said), longestName); n > 0; n-- {
		if typed := strings.Join(said[:n], " "); len(c.answering(ships, typed)) > 1 {
			return c.noSuchShip(ships, typed)
		}
	}
	return misspelt("ship", said[0], namesOf(ships))
}

// shipsNamed reads a list. An "and" divides it, unless it is part of a name.
func (c *Campaign) shipsNamed(all []*ship, typed string) (ships []*ship, err error) {
	isAnd := func(word string) bool { return strings.EqualFold(word, "and") }
	for _, item := range strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(listMarks, r) }) {
		for said := strings.Fields(item); len(said) > 0; {
			k, rest := c.leadingShip(all, said)
			switch {
			case k == nil && isAnd(said[0]):
				rest = said[1:]
			case k == nil:
				return nil, cmp.Or(c.nearlyLeading(all, said), c.noSuchShip(all, strings.Join(said, " ")))
			case len(rest) > 0 && !isAnd(rest[0]):
				return nil, c.noSuchShip(all, strings.Join(said, " "))
			case !slices.Contains(ships, k):
				ships = append(ships, k)
			}
			said = rest
		}
	}
	if ships == nil {
		return nil, game.Refuse("Name the ships, with commas between.")
	}
	return ships, nil
}
