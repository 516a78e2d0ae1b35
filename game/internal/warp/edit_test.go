package warp

import (
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
)

func editedDuel(t *testing.T) (*battle, func(game.Edit) error) {
	env := &game.Env{}
	b, err := caseLibrary(t).Start(env, game.Setup{Scenario: "duel", Forces: []game.Force{
		{Seats: []game.Seat{1}, Classes: []game.ClassID{"kr"}}, {Seats: []game.Seat{2}, Classes: []game.ClassID{"d7"}},
	}})
	require.NoError(t, err)
	return b.(*battle), func(e game.Edit) error {
		_, err := b.(game.Editor).Edit(env, e)
		require.NoError(t, b.Check())
		return err
	}
}

func TestEveryPartCanBeDamagedAndRepaired(t *testing.T) {
	b, edit := editedDuel(t)
	require.NoError(t, edit(game.Edit{Kind: game.OptionEdit, Option: optionDeath, On: true}))
	require.Subset(t, b.Parts("KR"), []string{"shield 1", "aft armor", "sabot d", "ph-3 8", "left warp", "sensor", "excess"})
	u := b.unit("KR")
	for _, name := range b.Parts("KR") {
		require.NoError(t, edit(game.Edit{Kind: game.DamageEdit, Unit: "kr", Part: name, Amount: 99}))
		require.ErrorContains(t, edit(game.Edit{Kind: game.DamageEdit, Unit: "kr", Part: name, Amount: 1}), "left to damage")
	}
	left, _ := u.interiorBoxes()
	require.Equal(t, []int{0, 1}, []int{left, u.left(sensorTrack)})

	require.NoError(t, edit(game.Edit{Kind: game.RepairEdit, Unit: "KR", Part: "Left Warp", Amount: 4}))
	require.Equal(t, 4, u.left(leftWarp))
	require.NoError(t, edit(game.Edit{Kind: game.RepairEdit, Unit: "KR"}))
	require.Empty(t, u.survey())
	require.Zero(t, b.score(1)-100*b.Sides[1].Handicap)
}

func TestAShipThatTheGMDestroysExplodes(t *testing.T) {
	b, edit := editedDuel(t)
	require.NoError(t, edit(game.Edit{Kind: game.MoveEdit, Unit: "KR", Hex: &hex.Hex{Col: 10, Row: 10}, Facing: new(hex.A)}))
	require.NoError(t, edit(game.Edit{Kind: game.MoveEdit, Unit: "D7", Hex: &hex.Hex{Col: 10, Row: 9}}))
	require.NoError(t, edit(game.Edit{Kind: game.DamageEdit, Unit: "D7", Amount: mostDamage}))
	require.Less(t, b.unit("KR").Shields[hex.A], 24)
	require.Equal(t, []game.Side{0}, b.Result.Winners)
}

func TestAShipAddedInMidTurnHasItsShieldsUp(t *testing.T) {
	b, edit := editedDuel(t)
	for _, seat := range []game.Seat{1, 2} {
		require.NoError(t, game.Answer(b, &game.Env{}, b.View(seat.Viewer()), game.Captain{}))
	}
	require.NoError(t, edit(game.Edit{Kind: game.AddEdit, Class: "d7", Seat: 2, Hex: &hex.Hex{Col: 20, Row: 3}}))
	u := b.unit("D7-2")
	require.Equal(t, []int{30, cruising}, []int{b.shieldStrength(u, hex.A), b.speedOn(u, u.orders().Power, 1)})
	require.Contains(t, b.Asked.For(2).Reasons[0], "has joined your command")
}

func TestHullAndWarpMeanTheLikeliestGroup(t *testing.T) {
	b, edit := editedDuel(t)
	for _, name := range []string{"hull", "warp"} {
		require.NoError(t, edit(game.Edit{Kind: game.DamageEdit, Unit: "D7", Part: name, Amount: 2}))
		require.NoError(t, edit(game.Edit{Kind: game.RepairEdit, Unit: "D7", Part: name, Amount: 1}))
	}
	require.Equal(t, map[box]int{aftHull: 1, leftWarp: 1}, b.unit("D7").Hits)
}
