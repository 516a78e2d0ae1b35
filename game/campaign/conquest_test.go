package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

func TestSystemsGoToWhoeverEndsTheTurnThereAndPayAtOnce(t *testing.T) {
	w := position(t, "0704 CA", "0301 CA, 0708 CA").send("R1 Vega", "B1 Mira")
	assert.Equal(t, red, w.seen(Referee, "Vega").Owner)
	assert.Equal(t, blue, w.seen(Referee, "Mira").Owner)
	assert.Equal(t, []int{300 + 40, 300 + 40}, []int{w.realmOf(red).Treasury, w.realmOf(blue).Treasury})

	assert.Equal(t, red, w.send("R1 0701").seen(Referee, "Vega").Owner, "it needs no garrison")
}

func TestSystemsAreNotTakenInPassing(t *testing.T) {
	assert.Equal(t, Nobody, position(t, "0704 CA", "").send("R1 0706").seen(Referee, "Vega").Owner)
}

func TestSystemsWithAnEnemysBaseAreBesiegedFirst(t *testing.T) {
	w := position(t, "1101 CA", "").send("R1 Keep")
	assert.Equal(t, System{Name: "Keep", Hex: at("1103"), Owner: blue, Worth: 10, Base: true, Siege: true}, w.seen(blue, "Keep").System)
	assert.Equal(t, System{Name: "Keep", Hex: at("1103"), Owner: red, Worth: 10, Base: true}, w.twin().send().seen(blue, "Keep").System)

	assert.False(t, w.send("R1 1101").seen(blue, "Keep").Siege)
	assert.Equal(t, blue, w.send("R1 Keep").seen(blue, "Keep").Owner, "a siege that was lifted starts again")
}

func TestSystemsWithANeutralBaseFallAtOnce(t *testing.T) {
	w := position(t, "0704 CA", "")
	w.edit("system base", "Vega", "yes")
	assert.Equal(t, red, w.send("R1 Vega").seen(red, "Vega").Owner)
}

func TestWinningByHavingTheOnlyHomeLeft(t *testing.T) {
	w := position(t, "Bern CA", "").send()
	require.Nil(t, w.Result)
	assert.Equal(t, &game.Result{Winners: []game.Side{red}, Decided: true, Reason: "Only one home is left."}, w.send().View(Nobody).Result)
	w.refuses("Nothing is wanted", func() error { return w.Commit(red) })
}

func TestWinningGoesToNobodyIfEveryHomeFalls(t *testing.T) {
	w := position(t, "Bern CA", "Rome CA").send().send()
	assert.Equal(t, &game.Result{Decided: true, Reason: "Every home has fallen."}, w.Result)
}

func TestWinningPutsOutASideWhoseHomeFalls(t *testing.T) {
	w := position(t, "Bern CA", "Vega CA", "").send().send()
	assert.Empty(t, w.fleets(blue))
	assert.Equal(t, []game.Side{red, Nobody, Nobody}, []game.Side{w.seen(Referee, "Bern").Owner, w.seen(Referee, "Keep").Owner, w.seen(Referee, "Vega").Owner})
	assert.Equal(t, []game.Side{red, green}, w.View(Nobody).Awaited)
	assert.Contains(t, w.View(Nobody).Standings, Standing{Side: blue, Out: true})
	w.refusesOrder(blue, Order{Verb: Build, Subject: "CA"}, "out of the war")
	w.refusesEdit(Edit{"ship new", "Blue", "CA"}, "Blue is out of the war")
}

func TestWinningByAShareHeldForTwoTurnsRunning(t *testing.T) {
	w := position(t, "Vega CA, Graz CA", "0301 CA").send()
	assert.Contains(t, w.readBy(Nobody), "Red holds a winning share")
	assert.Equal(t, &game.Result{Winners: []game.Side{red}, Decided: true, Reason: "Red holds 70% of the map's worth."}, w.twin().send().Result)

	assert.Nil(t, w.send("B1 Mira").Result)
	w.edit("fleet hex", "B1", "Bern")
	w.edit("system owner", "Mira", "Red")
	assert.Nil(t, w.send().Result, "the count starts again")
	assert.NotNil(t, w.send().Result)
}

func TestWinningTakesTwoTurnsForASideThatStartsWithTheShare(t *testing.T) {
	w := begin(t, subLight(), strings.Replace(written(), "worth: 20", "worth: 500", 1))
	assert.Nil(t, w.send().Result)
	assert.NotNil(t, w.send().Result)
}

func TestWinningByTheMostWorthAfterTheLastTurn(t *testing.T) {
	last := func(w *war) *war { w.edit("war turns", "", "1"); return w }
	assert.Equal(t, &game.Result{Winners: []game.Side{blue}, Reason: "Turn 1 was the last."}, last(position(t, "", "Vega CA")).send().Result)
	assert.Equal(t, &game.Result{Reason: "Turn 1 was the last."}, last(position(t, "", "")).send().Result)

	w := last(position(t, "0504 CA", "0505 CA")).send("R1 0505").stand(red, blue)
	w.report("0505", Tabletop{Winner: "Blue", Damage: "Bay missiles 1"})
	assert.Equal(t, []game.Side{blue}, w.Result.Winners, "battles won break a tie")
}

func TestTheGMEndsTheWarForTheLeaderOrANamedSide(t *testing.T) {
	w := position(t, "0703 CA", "Vega CA").send().send("R1 Vega").stand(red, blue)
	named := w.twin()
	named.Award([]game.Side{red}, "Enough.")
	w.End("Enough.")
	w.did(nil)
	assert.Equal(t, []game.Side{red}, named.Result.Winners)
	assert.Contains(t, w.readBy(Nobody), "Enough. **Blue wins the war.**")
	assert.Empty(t, w.Clashes())
}

func TestStartingLeavesOutAnOptionalSideThatNobodyTook(t *testing.T) {
	text := strings.Replace(written("", "", "Graz CA, Rome CA"), "terrain: [planet]", "owner: Green", 1)
	w := begin(t, subLight(), text)
	v := w.View(Referee)
	assert.Equal(t, []string{"Red", "Blue", ""}, v.Map.Sides)
	assert.Empty(t, v.Map.Fleets)
	assert.Len(t, v.Standings, 2)
	assert.Equal(t, System{Name: "Graz", Hex: at("0709"), Owner: Nobody, Worth: 20}, w.seen(Referee, "Graz").System)
	assert.Equal(t, Nobody, w.seen(Referee, "Vega").Owner)
	require.Error(t, w.Begin(nil))

	assert.Equal(t, 40, begin(t, subLight(), text, green).realmOf(green).Income)
}
