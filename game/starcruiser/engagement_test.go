package starcruiser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

// squadron is new ships with regular crews, named for their places.
func squadron(prefix string, classes ...game.ClassID) (ships []game.Veteran) {
	for i, id := range classes {
		ships = append(ships, game.Veteran{Class: id, Name: fmt.Sprint(prefix, i), Captain: fmt.Sprint("Skipper ", prefix, i), Crew: game.RegularCrew})
	}
	return ships
}

func engagementOf(attackers, defenders []game.Veteran, terrain ...game.TerrainKind) game.Setup {
	e := &game.Engagement{Place: "Arcturus", Terrain: terrain, Turns: 12, Sides: [2]game.Contingent{{Name: "Red", Ships: attackers}, {Name: "Blue", Ships: defenders}}}
	setup := game.Setup{Engagement: e}
	for side, c := range e.Sides {
		classes := each(c.Ships, func(v game.Veteran) game.ClassID { return v.Class })
		setup.Forces = append(setup.Forces, game.Force{Classes: classes, Seats: []game.Seat{game.Seat(side + 1)}})
	}
	return setup
}

func engage(t testing.TB, setup game.Setup, seed int) (*battle, *game.Env) {
	env := &game.Env{}
	env.Dice.Seed[0], env.Dice.Seed[1] = byte(seed), byte(seed>>8)
	b, err := builtin(t).Start(env, setup)
	require.NoError(t, err)
	require.NoError(t, b.Check())
	return b.(*battle), env
}

func fightOut(t testing.TB, b *battle, env *game.Env) *game.Result {
	for b.Result == nil {
		require.NoError(t, game.Answer(b, env, b.View(b.View(game.Spectator).Awaited[0].Viewer()), game.Captain{}))
	}
	return b.Result
}

func BenchmarkSixAgainstSix(b *testing.B) {
	setup := engagementOf(squadron("Red", "mc", "lc", "dr", "fr", "ps", "cv"), squadron("Blue", "kb", "kb", "kr", "kr", "mc", "cv"), game.Planet, game.Star)
	for seed := 0; b.Loop(); seed++ {
		played, env := engage(b, setup, seed)
		fightOut(b, played, env)
	}
}
