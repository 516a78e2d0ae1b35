package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game"
)

func TestAMisspeltNameGetsTheOneThatWasLikelyMeant(t *testing.T) {
	w := position(t, "0505 CA CL", "Bern CA CA")
	w.refusesOrder(red, Order{Move, "R1", "vaga"}, "Did you mean `Vega`?")
	w.refusesOrder(red, Order{Move, "rubi", "Vega"}, "Did you mean `Ruby`?")
	w.refusesOrder(red, Order{Split, "", "rosy and Ruby"}, "Did you mean `Rose`?")
	w.refusesOrder(red, Order{Build, "2 warbrd", ""}, "Did you mean `Warbird`?")
	w.refusesEdit(Edit{"side treasury", "blu", "1"}, "Did you mean `Blue`?")
	w.refusesEdit(Edit{"ship remove", "brok", ""}, "Did you mean `Brook`?")

	w.refusesOrder(red, Order{Move, "R2", "Vega"}, "The choices are R1.")
	w.refusesOrder(red, Order{NameShip, "brok", "Argo"}, "The choices are Ruby, Rose.")
}

func TestEitherNumberIsRead(t *testing.T) {
	w := begin(t, starCruiser(), written("0505 FR", ""))
	assert.Contains(t, w.give(red, Build, "3 pickets", ""), "×3")
	w.edit("system terrain", "Mira", "asteroid, planets")
	assert.Equal(t, []game.TerrainKind{game.Planet, game.Asteroids}, w.seen(red, "Mira").Terrain)
}
