package campaign

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// A redraw changes one kind of secret that a side keeps from a viewer.
type redraw func(w *war, c chance, viewer, owner game.Side)

var redraws = map[string]redraw{
	"treasury": func(w *war, _ chance, _, owner game.Side) { w.Sides[owner].Treasury += 7 },
	"works": func(w *war, _ chance, _, owner game.Side) {
		s := w.Sides[owner]
		s.Works = append(s.Works, w.work("", s.Home, 9))
	},
	"courses": eachFleet(func(w *war, c chance, _ *side, f *fleet) { f.Goal = new(anyOf(c.Rand, w.hexes())) }),
	"grouping": eachFleet(func(_ *war, _ chance, s *side, f *fleet) {
		if k := f.Ships[0]; len(f.Ships) > 1 {
			s.detach(k)
			s.form(f.Hex, k)
		}
	}),
	"names": eachIdleShip(func(_ *war, _ chance, k *ship) { k.Name, k.Captain = k.Name+" Reborn", "Nemo" }),
	"crews": eachIdleShip(func(_ *war, _ chance, k *ship) { k.learn(10) }),
	"wear":  eachIdleShip(func(w *war, c chance, k *ship) { require.NoError(w.t, w.setWear(k, c.wear(w.rules, k.Class))) }),
	"classes": func(w *war, c chance, viewer, owner game.Side) {
		for _, f := range w.Sides[owner].Fleets {
			if m := w.meetingAt(f.Hex); m == nil || m.Battle == nil && (w.catalogue.HiddenForces || !slices.Contains(m.Sides, viewer)) {
				f.Ships[0].Class = anyOf(c.Rand, w.yard(w.Sides[owner])).ID
			}
		}
	},
	"choices": func(w *war, _ chance, _, owner game.Side) {
		for _, m := range where(w.meetingsOf(owner), func(*meeting) bool { return w.Phase == Meetings }) {
			m.Withdraws ^= game.Only(owner)
		}
	},
	"fleets out of sight": func(w *war, c chance, viewer, owner game.Side) {
		hidden := where(w.View(viewer).Map.Fog, func(h hex.Hex) bool { return !w.hostile(owner, h) && w.meetingAt(h) == nil })
		for _, f := range where(w.Sides[owner].Fleets, func(f *fleet) bool { return slices.Contains(hidden, f.Hex) }) {
			if f.Hex = anyOf(c.Rand, hidden); c.oneIn(3) {
				w.Sides[owner].detach(f.Ships[0])
			}
		}
	},
	"systems out of sight": func(w *war, c chance, viewer, owner game.Side) {
		for _, s := range where(w.Systems, func(s *System) bool { return !w.sees(viewer, s.Hex) }) {
			if s.Worth, s.Base, s.Siege, s.Terrain = s.Worth+3, c.oneIn(2), c.oneIn(2), terrainKinds; !s.Home {
				s.Owner = owner
			}
		}
	},
}

func eachFleet(change func(*war, chance, *side, *fleet)) redraw {
	return func(w *war, c chance, _, owner game.Side) {
		for _, f := range slices.Clone(w.Sides[owner].Fleets) {
			change(w, c, w.Sides[owner], f)
		}
	}
}

// eachIdleShip leaves out those in a battle, whose secrets are the ruleset's to keep.
func eachIdleShip(change func(*war, chance, *ship)) redraw {
	return eachFleet(func(w *war, c chance, _ *side, f *fleet) {
		if m := w.meetingAt(f.Hex); m == nil || !m.raging() {
			for _, k := range f.Ships {
				change(w, c, k)
			}
		}
	})
}

// received is all that a viewer is shown and told while its side gives some orders, and then asks the computer for more.
func (w *war) received(viewer game.Side, orders []Order, seed int) []any {
	all := []any{w.View(viewer)}
	for _, o := range orders {
		sheet, err := w.Inspect(viewer, o.Subject)
		if all = append(all, sheet, err); viewer != Nobody {
			receipt, err := w.Give(viewer, o)
			all = append(all, receipt, err)
		}
	}
	if viewer != Nobody {
		w.Advise(viewer, seeded(seed).Rand)
	}
	v := w.View(viewer)
	return append(all, v, where(w.News(), v.Reads))
}

func TestPairedWorldsLookTheSameToWhoeverCannotKnowTheDifference(t *testing.T) {
	kinds := slices.Sorted(maps.Keys(redraws))
	randomWars(t, 8, func(w *war, c chance) {
		for ; w.Result == nil; w.step(c) {
			owner := anyOf(c.Rand, w.belligerents())
			for _, viewer := range []game.Side{Nobody, anyOf(c.Rand, where(w.belligerents(), func(s game.Side) bool { return s != owner }))} {
				other, truth := w.twin(), w.View(Referee)
				for _, kind := range kinds {
					redraws[kind](other, c, viewer, owner)
				}
				require.NotEqual(w.t, w.View(owner), other.View(owner))
				orders, seed := []Order{c.order(truth), c.order(truth), c.order(truth), c.order(truth)}, c.Int()
				require.Equal(w.t, w.twin().received(viewer, orders, seed), other.received(viewer, orders, seed), "side %d in turn %d, %s", viewer, w.Turn, w.Phase)
			}
		}
	})
}

// Each redraw must bite, or the test above would prove nothing of it.
func TestPairedWorldsDifferForTheOwner(t *testing.T) {
	w := position(t, "0504 CA", "0505 CA, Bern CA CL CL").send("R1 0505")
	for kind, change := range redraws {
		other := w.twin()
		change(other, seeded(1), red, blue)
		require.NotEqual(t, w.View(blue), other.View(blue), kind)
		require.Equal(t, w.View(red), other.View(red), kind)
	}
}

// The diary is written as play goes on, so here both worlds play a turn. They differ in what has no bearing on who meets whom.
func TestPairedWorldsWriteTheSameDiary(t *testing.T) {
	randomWars(t, 8, func(w *war, c chance) {
		for ; w.Result == nil; w.step(c) {
			if w.Phase == Battles {
				continue
			}
			owner, one, other := anyOf(c.Rand, w.belligerents()), w.twin(), w.twin()
			for _, kind := range []string{"treasury", "works", "names", "crews"} {
				redraws[kind](other, c, Nobody, owner)
			}
			for treasury, world := range []*war{one, other} {
				world.edit("side treasury", w.Sides[owner].Name, fmt.Sprint(treasury))
				world.commit()
			}
			if one.Result != nil {
				continue
			}
			require.NotEqual(w.t, one.readBy(owner), other.readBy(owner))
			for _, viewer := range append(where(w.belligerents(), func(s game.Side) bool { return s != owner }), Nobody) {
				require.Equal(w.t, one.readBy(viewer), other.readBy(viewer))
				require.Equal(w.t, one.View(viewer), other.View(viewer))
			}
		}
	})
}

// Nor may a turn spent out of sight leave a trace.
func TestPairedWorldsHideAWholeTurnOutOfSight(t *testing.T) {
	quiet := position(t, "Rome CA", "1101 CA CL", "1109 CA").twin()
	busy := quiet.twin()
	busy.give(blue, Split, "", "Brook")
	busy.give(blue, Build, "CA, BS", "Keep")
	busy.edit("ship damage", "Bay", "hull 3")
	quiet.edit("ship crew", "Grass", "elite")
	busy.send("B1 Keep", "B2 1301", "G1 1309")
	quiet.send()
	for _, viewer := range []game.Side{red, Nobody} {
		require.Equal(t, quiet.readBy(viewer), busy.readBy(viewer))
		require.Equal(t, quiet.View(viewer), busy.View(viewer))
	}
}
