package warp

import (
	"slices"
	"sync"

	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/tables"
)

// charts are those that a GM has replaced. A battle saves them; the zero value is the built-in ones.
type charts struct {
	Base sfb.Charts `json:",omitempty"`
}

var builtinCharts = sync.OnceValue(func() map[tables.ID]*tables.Chart {
	all := map[tables.ID]*tables.Chart{}
	for _, c := range tables.Builtin() {
		all[c.ID] = c
	}
	return all
})

// chart is the one way to a chart, so that a GM's own is used wherever the built-in would be.
func (p *position) chart(id tables.ID) *tables.Chart { return builtinCharts()[id] }

// mode is a weapon chart's mode by name. The standard load has none, and stands in for any that a chart lacks.
func (p *position) mode(id tables.ID, name string) tables.Mode {
	modes := p.chart(id).Weapon.Modes
	return modes[max(0, slices.IndexFunc(modes, func(m tables.Mode) bool { return m.Name == name }))]
}
