package sublight

import (
	"maps"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/tables"
)

// Originals are the built-in ships and scenarios, in the form that Extend reads.
func (c *library) Originals() content.Pack {
	return content.Pack{Ships: content.Originals(files, "ships").Items(), Scenarios: content.Originals(files, "scenarios").Items()}
}

// An extension is a library that is taking in a GM's entries.
type extension struct {
	library
	builtin *library // those of the first release
	// The entries by what was made of them. A built-in has none.
	classEntries    map[*class]*entry
	scenarioEntries map[game.ScenarioID]*entry
}

// Extend gives a copy that has these entries too, and plays by these charts. If it notes a fault, the copy is not fit to play.
func (c *library) Extend(pack content.Pack, set tables.Set) game.Ruleset {
	x := &extension{library: *c.firstRelease(), builtin: c.firstRelease(), classEntries: map[*class]*entry{}, scenarioEntries: map[game.ScenarioID]*entry{}}
	if checkCharts(set) {
		x.charts = copyCharts(set)
	}
	for _, n := range pack.Ships {
		x.addClass(n)
	}
	x.settleCodes()
	x.checkClassNames()
	x.admitClasses(c)
	for _, k := range x.classes {
		x.linkBay(k)
		x.linkBoom(k)
	}
	for _, n := range pack.Scenarios {
		x.addScenario(n)
	}
	x.checkScenarioNames()
	x.checkBuiltinScenarios()
	x.admitScenarios(c)
	extended := x.library
	return &extended
}

// An entry is read a key at a time, so that a fault in one neither hides those in the others nor causes more.
type entry struct {
	*content.Node
	spelt bool // every key is known; if not, one that seems to be missing may only be misspelt
	sound bool // it had no fault of its own, and so can be held against other entries
}

// open checks a node's keys against the fields of Keys.
func open[Keys any](n *content.Node) *entry {
	return &entry{Node: n, spelt: content.Decode(n, new(Keys))}
}

// read reports whether a key was given and could be read. Otherwise the default stands.
func read[T any](e *entry, key string, into *T) bool {
	var value T
	if !e.Has(key) || !content.Decode(e.Field(key), &value) {
		return false
	}
	*into = value
	return true
}

func (e *entry) needs(keys ...string) {
	if e.spelt {
		e.Needs(keys...)
	}
}

func (e *entry) figure(key string, into *int, least, most int) {
	if read(e, key, into) {
		e.Within(key, *into, least, most)
	}
}

func identify[ID ~string](e *entry, id *ID, name *string) {
	hasID, hasName := read(e, "id", id), read(e, "name", name)
	if e.needs("id", "name"); hasID && hasName {
		content.Identify(e.Node, id, *name)
	}
	content.Spell(id)
}

// tally reads figures by name, such as boxes by system. It leaves out those whose names are unknown.
func tally[Name ~string, T any](e *entry, key, what string, resolve func(*content.Node, string, Name) (Name, bool), each func(Name, *content.Node, T)) {
	var written map[Name]*content.Node
	read(e, key, &written)
	var seen []Name
	for _, as := range slices.Sorted(maps.Keys(written)) {
		var value T
		n := written[as]
		name, known := resolve(n, what, as)
		switch readable := content.Decode(n, &value); {
		case known && slices.Contains(seen, name):
			n.Fault("`%s` is given twice.", name)
		case known && readable:
			each(name, n, value)
		}
		seen = append(seen, name)
	}
}

// among resolves a system by its key or by its label on a display.
func among(choices []system) func(*content.Node, string, system) (system, bool) {
	return func(n *content.Node, what string, written system) (system, bool) {
		if s, ok := systemNamed(string(written), choices); ok {
			return s, true
		}
		return content.OneOf(n, what, written, choices)
	}
}

func bounded(n *content.Node, what string, figure, least, most int) bool {
	if figure < least || figure > most {
		n.Fault("%s must be from %d to %d, not %d.", what, least, most, figure)
	}
	return least <= figure && figure <= most
}
