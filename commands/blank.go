package commands

import (
	"errors"
	"fmt"
	"strings"

	"hexfleet/game"
	"hexfleet/render"
)

// shipOrClass shows a unit of the battle at hand, in private. A class needs no battle, and is a lookup.
func shipOrClass(r *request) (response, error) {
	unit, class := r.options["ship"], r.options["class"]
	if class != "" && unit != "" {
		return response{}, game.Refuse("Give `ship` for a unit in a battle, or `class` for a blank display, but not both.")
	}
	if class == "" {
		if _, err := r.findBattle(); !errors.Is(err, errNoBattle) {
			return watching(shipCommand)(r)
		}
		if r.options["class"] = unit; unit == "" {
			return response{}, game.Refuse("There is no battle here. `/ship class:` shows any ship's blank display.")
		}
	}
	return openly(showClass)(r)
}

// shipyards are the rulesets to look in: the one named, or else all of them, the earliest first.
func (r *request) shipyards() []game.Ruleset {
	return filter(r.config.Rulesets, func(rules game.Ruleset) bool {
		_, builds := rules.(game.Shipyard)
		return builds && (r.options["rules"] == "" || r.options["rules"] == string(rules.Catalogue().ID))
	})
}

func showClass(r *request) (response, error) {
	var refusals []error
	for _, rules := range r.shipyards() {
		class, err := rules.Catalogue().Class(game.ClassID(r.options["class"]))
		if err != nil {
			refusals = append(refusals, err)
			continue
		}
		display, err := rules.(game.Shipyard).Blank(class.ID)
		return sheetOf(display), err
	}
	return response{}, game.Refuse("%v", errors.Join(refusals...))
}

func sheetOf(d game.Display) response {
	answer := say("%s", render.SheetText(d))
	answer.picture = picture{"ship.png", func() (render.Picture, error) { return render.Sheet(d) }}
	return answer
}

func suggestClasses(r *request, typed string) (items []Item, err error) {
	for _, rules := range r.shipyards() {
		catalogue := rules.Catalogue()
		for _, k := range catalogue.Classes {
			item := suggestion(strings.ToUpper(string(k.ID)), fmt.Sprintf("%s%s · %s", k.Name, houseMark(k.Source), catalogue.Name))
			if strings.Contains(game.Fold(item.Label+strings.Join(k.Aliases, "")), game.Fold(typed)) {
				items = append(items, item)
			}
		}
	}
	return items, nil
}
