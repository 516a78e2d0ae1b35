package commands

import (
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
)

// atTable makes a suggester of a function that needs the battle, under the same access as its command.
func atTable(allowed access, suggest func(t *table, typed string) ([]Item, error)) suggester {
	return func(r *request, typed string) (items []Item, err error) {
		_, err = allowed(func(t *table) (_ response, err error) {
			items, err = suggest(t, typed)
			return response{}, err
		})(r)
		return items, err
	}
}

func suggestOrders(topic game.Topic) suggester {
	return atTable(playing, func(t *table, typed string) (items []Item, err error) {
		c, err := t.console()
		if err != nil || c.prompt() == nil {
			return nil, err
		}
		units, err := c.chooseUnits(t.options["ship"])
		if err != nil { // the ship is named after the orders, so show the first one's reading meanwhile
			units = c.prompt().Units
		}
		for _, s := range c.prompt().Staff.Suggest(c.order(), game.Instruction{Unit: units[0], Topic: topic, Text: typed}) {
			items = append(items, suggestion(s.Text, s.Reading))
		}
		return items, nil
	})
}

var suggestUnits = atTable(watching, func(t *table, typed string) ([]Item, error) {
	return matching(unitItems(t.view(), func(game.Unit) bool { return true }), typed), nil
})

var suggestOwnUnits = atTable(playing, func(t *table, typed string) ([]Item, error) {
	v := t.view()
	return matching(unitItems(v, func(u game.Unit) bool { return v.Prompt != nil && slices.Contains(v.Prompt.Units, u.ID) }), typed), nil
})

func matching(items []Item, typed string) []Item {
	return filter(items, func(i Item) bool { return strings.Contains(game.Fold(i.Label), game.Fold(typed)) })
}

func suggestScenarios(r *request, typed string) (items []Item, err error) {
	catalogue, err := r.catalogue()
	for _, s := range catalogue.Scenarios {
		items = append(items, suggestion(string(s.ID), s.Brief))
	}
	return matching(items, typed), err
}

func suggestShips(r *request, typed string) (items []Item, err error) {
	catalogue, err := r.catalogue()
	for _, k := range catalogue.Classes {
		items = append(items, suggestion(strings.ToUpper(string(k.ID)), fmt.Sprintf("%s%s, %d points", k.Name, sourceMark(k.Source), k.Points)))
	}
	return completeList(items, typed), err
}

func suggestOptions(r *request, typed string) (items []Item, err error) {
	catalogue, err := r.catalogue()
	for _, o := range catalogue.Options {
		items = append(items, suggestion(string(o.ID), o.About))
	}
	return completeList(items, typed), err
}

// completeList completes the last entry of a list, and keeps what comes before it.
func completeList(items []Item, typed string) []Item {
	start := strings.LastIndex(typed, ",") + 1
	for _, at := range versus.FindAllStringIndex(typed, -1) {
		start = max(start, at[1])
	}
	done := strings.TrimSpace(typed[:start])
	items = matching(items, typed[start:])
	for i, item := range items {
		items[i] = Item{Value: strings.TrimSpace(done + " " + item.Value), Label: clip(strings.TrimSpace(done+" "+item.Label), longestItem)}
	}
	return items
}
