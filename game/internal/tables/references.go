package tables

import (
	"maps"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

// longestChain is how many times in a row a result can be rolled again.
const longestChain = 3

// references checks what charts say of one another.
type references struct {
	all    Set
	faulty []ID // entries that were left out; naming one is no further fault
}

func (r references) isFaulty(id ID) bool {
	return slices.ContainsFunc(r.faulty, func(other ID) bool { return game.Fold(other) == game.Fold(id) })
}

func (r references) find(n *content.Node, id ID) ID {
	if c := r.all.called(id); c != nil {
		return c.ID
	}
	if !r.isFaulty(id) {
		ids := make([]ID, len(r.all))
		for i, c := range r.all {
			ids[i] = c.ID
		}
		content.OneOf(n, "chart", id, ids)
	}
	return id
}

// resolve spells each reference as its target does.
func (r references) resolve(c *Chart) {
	for i, id := range c.See {
		c.See[i] = r.find(c.Entry.Field("see").Item(i), id)
	}
	then := c.then()
	for _, result := range slices.Sorted(maps.Keys(then)) {
		then[result] = r.find(c.thenNode(result), then[result])
	}
	for i, a := range c.Armoury {
		if !r.isFaulty(firingCharts) {
			c.Armoury[i].Chart, _ = content.OneOf(c.Entry.Field("armoury").Item(i).Field("chart"), "firing chart", a.Chart, r.all.Chart(firingCharts).letters())
		}
	}
}

func (c *Chart) letters() (all []string) {
	for _, f := range c.Firing {
		all = append(all, f.Name)
	}
	return all
}

func (c *Chart) then() map[Cell]ID {
	if c == nil || len(c.Tables) == 0 {
		return nil
	}
	return c.Tables[0].Then
}

func (c *Chart) thenNode(result Cell) *content.Node {
	return c.Entry.Field("tables").Item(0).Field("then").Field(string(result))
}

func (c *Chart) canBeRolledOn() bool {
	return len(c.Tables) > 0 && c.Tables[0].Key == ByRoll && !c.Tables[0].Shifted
}

func (r references) checkChains(c *Chart) {
	for _, result := range slices.Sorted(maps.Keys(c.then())) {
		next, n := r.all.Chart(c.then()[result]), c.thenNode(result)
		if next == nil || r.isFaulty(next.ID) {
			continue
		}
		switch reached := r.reached(next.ID); {
		case !next.canBeRolledOn():
			n.Fault("`%s` cannot be rolled on. `then` needs a chart whose first table has `key: roll`, without `shifted`.", next.ID)
		case reached[c.ID]:
			n.Fault("This leads back to `%s`, so the rolling might never end. Name a chart that does not.", c.ID)
		case r.runsOn(next.ID, []ID{c.ID}):
			n.Fault("A result can be rolled again %d times in a row at most.", longestChain)
		}
	}
}

// reached is a chart and all that its results lead to.
func (r references) reached(from ID) map[ID]bool {
	seen := map[ID]bool{}
	for waiting := []ID{from}; len(waiting) > 0; waiting = waiting[1:] {
		if id := waiting[0]; !seen[id] {
			seen[id], waiting = true, slices.AppendSeq(waiting, maps.Values(r.all.Chart(id).then()))
		}
	}
	return seen
}

// runsOn reports whether a chain is too long. A loop further on is the fault of the charts in it.
func (r references) runsOn(id ID, path []ID) bool {
	if slices.Contains(path, id) {
		return false
	}
	return len(path) > longestChain || slices.ContainsFunc(slices.Collect(maps.Values(r.all.Chart(id).then())), func(next ID) bool {
		return r.runsOn(next, append(slices.Clip(path), id))
	})
}

// checkLeaners faults a replacement that no longer suits a built-in chart, which has no line of its own to fault.
func (r references) checkLeaners(c *Chart) {
	var missed []string
	for _, other := range r.all {
		if other.Entry != nil || r.isFaulty(other.ID) {
			continue
		}
		if slices.Contains(slices.Collect(maps.Values(other.then())), c.ID) && !c.canBeRolledOn() {
			c.Entry.Field("tables").Fault("`%s` rolls on this chart, so its first table must have `key: roll`, without `shifted`.", other.ID)
		}
		for _, a := range other.Armoury {
			if c.ID == firingCharts && !slices.Contains(c.letters(), a.Chart) && !slices.Contains(missed, a.Chart) {
				missed = append(missed, a.Chart)
				c.Entry.Field("firing").Fault("Keep firing chart %s: the %s in `%s` uses it.", a.Chart, a.Name, other.ID)
			}
		}
	}
}
