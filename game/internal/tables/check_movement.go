package tables

import "hexfleet/game/internal/content"

const highestSpeed = 40

func (m Impulses) check(n *content.Node) {
	if !has(n, "steps", "called", "top") {
		return
	}
	n.Within("steps", m.Steps, 1, 40)
	checkName(n.Field("called"), m.Called, longestPartName)
	if n.Within("top", m.Top, 1, highestSpeed) && m.Shown != nil && n.Count("shown", len(m.Shown), 1, m.Top) {
		checkFigures(n.Field("shown"), m.Shown, 1, m.Top)
	}
}

func (t TurnModes) check(n *content.Node) {
	if !has(n, "top", "classes") {
		return
	}
	topSound := n.Within("top", t.Top, 1, highestSpeed)
	if !n.Count("classes", len(t.Classes), 1, 16) {
		return
	}
	for i, class := range t.Classes {
		at := n.Field("classes").Item(i)
		checkPartNames(at, class.Name, class.Aliases)
		if !has(at, "speeds") || !at.Count("speeds", len(class.Speeds), 1, 12) || !class.Speeds.check(at.Field("speeds").Item) {
			continue
		}
		if last := class.Speeds.Whole().To; topSound && last < t.Top {
			at.Field("speeds").Fault("These must reach the `top` speed, %d, but stop at %d.", t.Top, last)
		}
	}
}

func (m MoveCosts) check(n *content.Node) {
	if !has(n, "top", "scale", "costs") {
		return
	}
	n.Within("top", m.Top, 1, highestSpeed)
	n.Within("on_impulse", m.OnImpulse, 0, 1)
	n.Within("scale", m.Scale, 1, 4)
	n.Count("costs", len(m.Costs), 1, 14)
	if !n.Count("maneuvers", len(m.Maneuvers), 0, 8) {
		return
	}
	for i, maneuver := range m.Maneuvers {
		if at := n.Field("maneuvers").Item(i); has(at, "name", "hexes") {
			checkName(at.Field("name"), maneuver.Name, longestPartName)
			at.Within("hexes", maneuver.Hexes, 1, 99)
		}
	}
}
