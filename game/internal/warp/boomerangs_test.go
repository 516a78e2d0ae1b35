package warp

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// SW-1.11, SW-2.11, SW-2.811, SW-3.11.
func TestDisplayNamesBoomerangsAndTheFuser(t *testing.T) {
	d, err := caseLibrary(t).Blank("in")
	require.NoError(t, err)
	labels := map[string][]string{}
	for _, g := range d.Groups {
		require.NotContains(t, g.Name, "irect")
		for _, b := range g.Boxes {
			labels[g.Name] = append(labels[g.Name], b.Label)
		}
	}
	require.Equal(t, []string{"A FH", "B FH", "C FH", "D FH"}, labels["Boomerangs"])
	require.Len(t, labels["Boomerang racks (BM-RK)"], 1)
	require.Len(t, labels["Fuser"], 2)
}

func init() {
	facts["mechanisms"] = figureFact(func(u *unit) *int { return &u.Secret.Boomerangs.Mechanisms })
	facts["active mechanisms"] = fact{
		func(_ *rehearsal, u *unit) string { return fmt.Sprint(len(u.Secret.Boomerangs.Active)) },
		func(r *rehearsal, u *unit, v string) {
			u.Secret.Boomerangs.Active = slices.Repeat([]int{r.b.Turn}, r.Number(v))
		},
	}
	facts["racked boomerangs"] = figureFact(func(u *unit) *int { return &u.Secret.Boomerangs.Racked[u.fitted(boomerangRack)[0]] })
	facts["boomerang guide"] = fact{read: func(_ *rehearsal, u *unit) string {
		return map[bool]string{true: "none", false: string(u.Errand.Guide)}[u.Errand.Guide == ""]
	}}
	facts["turned about"] = fact{read: func(_ *rehearsal, u *unit) string { return yesNo(u.Flight.HET) }}

	redraws = append(redraws, func(_ *battle, u *unit, r *rand.Rand) {
		switch {
		case u.is(boomerangKind) && u.Errand.KnownTo == 0:
			u.Errand.Load = map[loadKind]loadKind{unloaded: fusedLoad}[u.Errand.Load]
		case u.isShip() && (boomerangs{}).aboard(u):
			s := &u.Secret.Boomerangs
			s.Mechanisms, s.Active = r.IntN(u.class.Ratings[fuserMechanisms]+1), nil
			for _, i := range u.intact(boomerangRack) {
				s.Racked[i] = r.IntN(u.mount(i).Rating + 1)
			}
		}
	})
}
