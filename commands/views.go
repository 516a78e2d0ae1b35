package commands

import (
	"cmp"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/render"
)

const (
	wholeMap  = "whole"
	theAction = "action"
	sensorMap = "sensors"
)

func mapCommand(t *table) (response, error) {
	options := render.MapOptions{Whole: t.flag("whole")}
	if name := t.options["arcs"]; name != "" {
		u, err := findUnit(t.view(), name)
		if err != nil {
			return response{}, err
		}
		options.Arcs, options.Focus = u.ID, u.ID
	}
	if name := t.options["sensors"]; name != "" {
		u, err := findUnit(t.view(), name)
		if err != nil {
			return response{}, err
		}
		if !hasSensors(t.view(), u.ID) {
			return response{}, game.Refuse("You know of no working sensor on %s whose reach I could draw.", u.ID)
		}
		options.Sensors, options.Focus = u.ID, u.ID
	}
	return t.showMap(options)
}

// mapButton opens a map or, on one already open, changes its framing or its arcs.
func mapButton(t *table, c control) (response, error) {
	unit := game.UnitID(c.text)
	options := render.MapOptions{Whole: c.page == wholeMap, Arcs: unit, Focus: unit}
	if c.page == sensorMap {
		options.Arcs, options.Sensors = "", unit
	}
	answer, err := t.showMap(options)
	answer.Replace = c.page != ""
	return answer, err
}

// showMap draws the viewer's map, with the courses of their draft if they have one.
func (t *table) showMap(options render.MapOptions) (response, error) {
	v := t.view()
	if v.Prompt != nil {
		c, err := t.console()
		if err != nil {
			return response{}, err
		}
		preview, err := v.Prompt.Staff.Preview(c.order())
		if err != nil {
			return response{}, err
		}
		v.Board.Courses = preview.Courses
	}
	answer := say("**%v**\n%s", v.Board.Clock, strings.Join(v.Status, "\n"))
	answer.picture = mapPicture(v.Board, options)

	arcs, reframe, label := t.control(mapVerb).with(mapVerb, "arcs"), t.control(mapVerb), "Whole map"
	if arcs.page, reframe.page = theAction, wholeMap; options.Whole {
		reframe.page, label = theAction, "Close up"
	}
	if items := unitItems(v, func(u game.Unit) bool { return onBoard(v, u.ID) }); len(items) > 0 {
		answer.Rows = append(answer.Rows, arcs.menu("Show a unit's firing arcs", items))
	}
	if items := unitItems(v, func(u game.Unit) bool { return hasSensors(v, u.ID) }); len(items) > 0 {
		arcs.page = sensorMap
		answer.Rows = append(answer.Rows, arcs.menu("Show a unit's sensor reach", items))
	}
	answer.Rows = append(answer.Rows, buttons(reframe.button(label, "")))
	return answer, nil
}

func onBoard(v game.View, id game.UnitID) bool {
	return slices.ContainsFunc(v.Board.Counters, func(c game.Counter) bool { return c.ID == id })
}

func hasSensors(v game.View, id game.UnitID) bool {
	return slices.ContainsFunc(v.Board.Counters, func(c game.Counter) bool { return c.ID == id && len(c.Sensors) > 0 })
}

func unitItems(v game.View, keep func(game.Unit) bool) (items []Item) {
	for _, u := range filter(v.Units, keep) {
		items = append(items, Item{Value: string(u.ID), Label: u.Display.Title, Hint: v.Board.Sides[u.Display.Side]})
	}
	return items
}

func shipCommand(t *table) (response, error) { return t.showShip(t.options["ship"]) }

func shipButton(t *table, c control) (response, error) {
	answer, err := t.showShip(c.text)
	answer.Replace = c.page != ""
	return answer, err
}

// showShip shows the unit named, or else the viewer's first.
func (t *table) showShip(name string) (response, error) {
	v := t.view()
	if len(v.Units) == 0 {
		return response{}, game.Refuse("No unit is left to show.")
	}
	own := max(0, slices.IndexFunc(v.Units, func(u game.Unit) bool { return u.Seat.Viewer() == v.Viewer }))
	u, err := findUnit(v, cmp.Or(name, string(v.Units[own].ID)))
	if err != nil {
		return response{}, err
	}
	answer := sheetOf(u.Display)
	if others := unitItems(v, func(other game.Unit) bool { return other.ID != u.ID }); len(others) > 0 {
		menu := t.control(shipVerb)
		menu.page = roster
		answer.Rows = []Row{menu.menu("Another unit", others)}
	}
	return answer, nil
}
