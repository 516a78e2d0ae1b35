package starcruiser

import (
	"maps"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

const (
	mostMagazines = 24
	mostLoad      = 200 // in all of a ship's magazines
	mostFighters  = 12
	mostStocked   = 8 // classes, each a line on the sheet
)

// checkLoads checks what a class carries, and names each by its id.
func (rs *ruleset) checkLoads(n *content.Node, k *class) {
	if k.Kind == remoteKind || k.Kind == fighterKind || !n.Count("magazines", len(k.Magazines), 0, mostMagazines) {
		return
	}
	total, fighters, stocked := 0, 0, map[game.ClassID]int{}
	for i := range k.Magazines {
		m := &k.Magazines[i]
		rs.checkLoad(n.Field("magazines").Item(i), m)
		maps.Copy(stocked, m.Load)
		if total += m.capacity(); m.Kind == hangarDeck {
			fighters += m.capacity()
		}
	}
	limit := func(count, most int, what string) {
		if count > most {
			n.Field("magazines").Fault("A vessel can carry %d %s, not %d.", most, what, count)
		}
	}
	limit(total, mostLoad, "missiles, drones and fighters in all")
	limit(fighters, mostFighters, "fighters")
	limit(len(stocked), mostStocked, "different classes")
}

// checkLoad drops what it faults, so that the totals are not faulted too.
func (rs *ruleset) checkLoad(n *content.Node, m *magazine) {
	written := m.Load
	if n.Needs("load"); written != nil {
		n.Count("load", len(written), 1, mostStocked)
	}
	wanted := map[location]kind{missileBay: remoteKind, missilePack: remoteKind, hangarDeck: fighterKind}[m.Kind]
	m.Load = map[game.ClassID]int{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		at, count := n.Field("load").Field(string(name)), written[name]
		switch k := rs.classCalled(at, name, wanted); {
		case k == nil || misread(at, count):
		case k.Kind != wanted && k.Kind != "" && wanted != "":
			at.Fault("A %s holds only vessels with `kind: %s`, and %s is a %s.", m.Kind, wanted, game.Quote(string(name)), k.Kind)
		case count < 1 || count > mostLoad:
			at.Fault("A magazine holds from 1 to %d of a class, not %d.", mostLoad, count)
		case m.Load[k.ID] > 0:
			at.Fault("This magazine already has %s. Name each class once.", game.Quote(string(k.ID)))
		default:
			m.Load[k.ID] = count
		}
	}
}
