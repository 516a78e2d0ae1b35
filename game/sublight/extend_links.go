package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

// sound is false of a class whose entry has a fault. Nothing is held against such a class, since its figures may be wrong.
func (x *extension) sound(k *class) bool { return x.classEntries[k] == nil || x.classEntries[k].sound }

// ofKind resolves a reference to a class of certain kinds.
func (x *extension) ofKind(kinds ...kind) func(*content.Node, string, game.ClassID) (game.ClassID, bool) {
	return func(n *content.Node, what string, written game.ClassID) (game.ClassID, bool) {
		if k := x.class(written); k != nil && !x.sound(k) {
			return k.ID, false
		}
		var choices []game.ClassID
		for _, k := range x.classes {
			if slices.Contains(kinds, k.Kind) {
				choices = append(choices, k.ID)
			}
		}
		return content.OneOf(n, what, written, choices)
	}
}

// linkBay reads what a class carries. Craft carry nothing, so there can be no cycle.
func (x *extension) linkBay(k *class) {
	e := x.classEntries[k]
	if e == nil || k.Kind != shipKind && k.Kind != baseKind || k.Boxes == nil || !e.Has("carries") {
		return
	}
	k.Carries = map[game.ClassID]int{}
	tally(e, "carries", "shuttle or fighter", x.ofKind(shuttleKind, fighterKind), func(id game.ClassID, n *content.Node, craft int) {
		if !bounded(n, "The number carried", craft, 1, mostBays) {
			return
		}
		if k.Carries[id] = craft; x.class(id).Kind == fighterKind && !e.Has("deck_crews") {
			k.DeckCrews += craft
		}
	})
	bays, given := k.Boxes[shuttleBay]
	switch {
	case k.carried() > mostBays:
		e.Field("carries").Fault("A %s can carry %d craft at most, not %d.", k.Kind, mostBays, k.carried())
	case !given:
		k.Boxes[shuttleBay] = k.carried()
	case bays >= 0 && k.carried() > bays:
		e.Field("carries").Fault("Each craft needs a `shuttle` box: this carries %d, and has %d.", k.carried(), bays)
	}
}

func (k *class) carried() (n int) {
	for _, craft := range k.Carries {
		n += craft
	}
	return n
}

func (x *extension) linkBoom(k *class) {
	e, known := x.classEntries[k], k.Boom != ""
	if e != nil && k.Kind == shipKind && read(e, "boom", &k.Boom) {
		k.Boom, known = x.ofKind(boomKind)(e.Field("boom"), "boom", k.Boom)
	}
	boom := x.class(k.Boom)
	if !known || !x.sound(k) || !x.sound(boom) {
		return
	}
	blame := func(key string) *content.Node {
		if e != nil {
			return e.Field("boom")
		}
		return x.classEntries[boom].Field(key)
	}
	if boom.Points >= k.Points {
		blame("points").Fault("A boom's points come out of its ship's, so `%s` must have fewer than the %d of `%s`.", boom.ID, k.Points, k.ID)
	}
	if len(boom.Lasers) > len(k.Lasers) {
		blame("lasers").Fault("A boom keeps the first of its ship's lasers, so `%s` can have no more than the %d of `%s`.", boom.ID, len(k.Lasers), k.ID)
	}
}
