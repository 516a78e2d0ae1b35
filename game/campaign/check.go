package campaign

import (
	"errors"
	"fmt"
	"slices"

	"hexfleet/game"
)

// check tests the invariants, whenever a campaign is saved or loaded.
func (c *Campaign) check() (err error) {
	must := func(ok bool, format string, args ...any) {
		if !ok {
			err = errors.Join(err, fmt.Errorf(format, args...))
		}
	}
	for i, s := range c.Sides {
		must(s.Treasury >= 0 && s.room() >= 0, "%s has a debt, or too many ships", s.Name)
		must(s.inTheWar() || len(s.Fleets)+len(c.systemsOf(game.Side(i))) == 0, "%s is out, but has fleets or systems", s.Name)
		home := c.systemAt(s.Home)
		must(!s.inTheWar() || home != nil && home.Home && home.Owner == game.Side(i), "%s has no home", s.Name)
		for _, f := range s.Fleets {
			must(len(f.Ships) > 0 && c.contains(f.Hex), "%s is empty, or off the map", f)
			must(c.Phase != Orders || !c.hostile(game.Side(i), f.Hex), "%s begins a turn among enemies", f)
		}
		names := namesOf(s.ships())
		for n, k := range s.ships() {
			must(c.class(k.Class).Duty != "", "%s is of a class that cannot serve in a campaign", k)
			must(slices.Index(names, k.Name) == n, "%s has two ships called %s", s.Name, k.Name)
		}
		for _, w := range s.Works {
			must(w.Class == "" || c.class(w.Class).Duty != "", "the %s is of a class that cannot serve in a campaign", w.Name)
		}
	}
	for _, m := range where(c.Meetings, (*meeting).raging) {
		must(!slices.Contains(slices.Concat(c.line(m.Battle, 0), c.line(m.Battle, 1)), nil), "a ship is missing from the battle at %v", m.Hex)
	}
	return err
}
