package warp

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game/internal/sfb"
)

func init() {
	facts["grips"] = fact{read: func(_ *rehearsal, u *unit) string { return fmt.Sprint(len(u.Tractors.Grips)) }}
	facts["locks"] = fact{read: func(_ *rehearsal, u *unit) string { return fmt.Sprint(len(u.Repulsion.Locks)) }}
	facts["bombs"] = fact{read: func(_ *rehearsal, u *unit) string { return fmt.Sprint(u.bombsLeft()) }}
	facts["parties lost"] = figureFact(func(u *unit) *int { return &u.Beaming.PartiesLost })
	facts["repulsor charge"] = energyFact(func(u *unit) *sfb.Energy { return &u.Secret.Repulsion.Charge })
	facts["tractor energy"] = energyFact(func(u *unit) *sfb.Energy { return &u.Secret.Tractors.Energy })
	redraws = append(redraws, redrawBeams)
}

func redrawBeams(_ *battle, u *unit, r *rand.Rand) {
	if u.is(mineKind) && u.Errand.KnownTo == 0 {
		u.Errand.Purpose = []purpose{"", hairTrigger}[r.IntN(2)]
	}
	if s := u.Secret; u.isShip() {
		s.Tractors = tractorSecrets{Energy: sfb.Points(r.IntN(5)), Negative: sfb.Points(r.IntN(5))}
		s.Beaming = beamingSecrets{Powered: r.IntN(u.left(transporter) + 1), BombsUsed: r.IntN(u.bombStore() + 1)}
		s.Repulsion.Charge = sfb.Points(r.IntN(u.repulsorCapacity().Whole() + 1))
	}
}

// ER-4.632. No class that a beam can hold lacks a move cost, apart from the small ones.
func TestAssumedMoveCosts(t *testing.T) {
	for size, want := range map[int]string{1: "3", 2: "1.5", 3: "1", 4: "0.5", 5: "0.2", 6: "0.2", 7: "0.2"} {
		require.Equal(t, want, newCounter(&class{Size: size}, 0, 1, sfb.Helm{}).pushCost().String(), size)
	}
}
