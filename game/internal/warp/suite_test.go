package warp

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/gametest"
	"hexfleet/game/internal/sfb"
)

var farSide = sync.OnceValues(func() (game.Ruleset, error) {
	return New(Edition{ID: "farside", Name: "Far Side", Files: os.DirFS("../../farside")})
})

func ruleset(t testing.TB) *library {
	rules, err := farSide()
	require.NoError(t, err)
	return rules.(*library)
}

// withTestShips has the classic ships, and the cases' own in place of the Far Side's, so that tuning those changes no case.
var withTestShips = sync.OnceValues(func() (*library, error) {
	rules, err := farSide()
	if err != nil {
		return nil, err
	}
	lib := *rules.(*library)
	lib.classes = slices.Clone(lib.classes)
	paths, _ := filepath.Glob("testdata/content/*.yaml")
	for _, path := range paths {
		var more []*class
		name := filepath.Base(path)
		if err := content.Read(os.DirFS("testdata"), name[:len(name)-len(".yaml")], &more); err != nil {
			return nil, err
		}
		for _, k := range more {
			if err := k.assemble(); err != nil {
				return nil, err
			}
			lib.classes = content.Overlay(lib.classes, k, func(k *class) game.ClassID { return k.ID })
		}
	}
	return &lib, nil
})

func caseLibrary(t testing.TB) *library {
	lib, err := withTestShips()
	require.NoError(t, err)
	return lib
}

func suite(t *testing.T) gametest.Suite { return gametest.Suite{Ruleset: ruleset(t), Redraw: redraw} }

func TestSuite(t *testing.T) { suite(t).Run(t) }

// redraws are added to by each system's own test file. Each changes the secrets that its system keeps about a unit, and must leave it legal.
var redraws []func(b *battle, u *unit, r *rand.Rand)

// redraw changes one side's energy, arming, orders and sealed answers, and whatever its systems keep secret.
func redraw(played game.Battle, side game.Side, r *rand.Rand) {
	b := played.(*battle)
	for _, u := range b.matching(func(u *unit) bool { return u.Side == side }) {
		if s := u.Secret; s != nil && u.isShip() {
			s.Capacitor, s.Batteries = u.capacitorSize()*sfb.Energy(r.IntN(2)), sfb.Points(r.IntN(u.left(batteryBox)+1))
			s.General, s.Specific[r.IntN(6)] = s.General+1+r.IntN(3), r.IntN(9)
			s.Orders.Actions, s.Orders.Course, s.Watch.Near = nil, sfb.Course{}, nil
			for _, g := range u.armings() {
				for _, i := range u.fitted(g.kinds...) {
					s.Charges[i] = charge{}
					s.Orders.Power.setLoad(i, load{})
				}
			}
		}
		for _, more := range redraws {
			more(b, u, r)
		}
	}
	for i, q := range b.Asked {
		if slices.Contains(b.Sides[side].Seats, q.Seat) {
			if b.Asked[i].Reasons = []string{"Something else woke you."}; q.Sealed != nil {
				b.Asked[i].Sealed = draft{}
				for _, u := range b.commandedBy(q.Seat) {
					b.Asked[i].Sealed[u.ID] = b.officerOf(q.Seat).Advice(u.ID)
				}
			}
		}
	}
}
