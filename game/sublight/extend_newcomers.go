package sublight

import (
	"slices"

	"hexfleet/game"
)

// A file that has passed its check must always pass. So a GM's entries are held against the first release's built-ins alone,
// and a newcomer that clashes with one is left out of that server. These lists, and the names and codes of those on them, never change.
var (
	firstClasses = []game.ClassID{
		"ca", "cl", "d6", "f5", "wb", "wh", "cs", "kff", "bb", "dd", "bs", "shuttle", "fighter", "d6-boom", "f5-boom",
	}
	firstScenarios = []game.ScenarioID{
		"duel", "mirror", "squadrons", "carrier-strike", "base-assault", "romulan-war", "survey", "free-for-all",
	}
)

// firstRelease is the library without its newcomers.
func (c *library) firstRelease() *library {
	first := *c
	first.classes = slices.DeleteFunc(slices.Clone(c.classes), func(k *class) bool { return !slices.Contains(firstClasses, k.ID) })
	first.scenarios = slices.DeleteFunc(slices.Clone(c.scenarios), func(s scenario) bool { return !slices.Contains(firstScenarios, s.ID) })
	return &first
}

// admitClasses adds the newcomers that clash with no entry: craft and booms, and then the ships that need them.
func (x *extension) admitClasses(all *library) {
	for _, serial := range []bool{true, false} {
		for _, k := range all.classes {
			if k.serial() == serial && x.builtin.class(k.ID) == nil && !x.clashes(k) && x.canEquip(k) {
				x.classes = append(x.classes, k)
			}
		}
	}
}

func (x *extension) clashes(newcomer *class) bool {
	return slices.ContainsFunc(x.classes, func(k *class) bool {
		return x.classEntries[k] != nil && (slices.ContainsFunc(newcomer.names(), k.answersTo) || newcomer.codeClashes(newcomer.Code, k))
	})
}

// canEquip reports whether a newcomer's craft and boom are still what it was designed for.
func (x *extension) canEquip(k *class) bool {
	for id := range k.Carries {
		if !x.keepsMeaning(id) {
			return false
		}
	}
	boom := x.class(k.Boom)
	return k.Boom == "" || x.keepsMeaning(k.Boom) && boom.Points < k.Points && len(boom.Lasers) <= len(k.Lasers)
}

// keepsMeaning reports whether an id is still a built-in's, or that of an entry written to replace one.
func (x *extension) keepsMeaning(id game.ClassID) bool {
	k := x.class(id)
	return k != nil && (x.classEntries[k] == nil || x.builtin.class(id) != nil)
}

// admitScenarios adds the newcomers that clash with no entry, and whose ships can start as written.
func (x *extension) admitScenarios(all *library) {
	for _, s := range all.scenarios {
		taken := slices.ContainsFunc(x.scenarios, func(other scenario) bool { return other.answersTo(string(s.ID)) || other.answersTo(s.Name) })
		if !slices.Contains(firstScenarios, s.ID) && !taken && x.canField(s) {
			x.scenarios = append(x.scenarios, s)
		}
	}
}

func (x *extension) canField(s scenario) bool {
	fits := true
	for _, side := range s.Sides {
		for _, id := range side.Ships {
			if !x.keepsMeaning(id) || !x.sound(x.class(id)) {
				return false
			}
			x.class(id).checkDamage(side.Damaged, func(system, string) { fits = false })
		}
	}
	return fits
}
