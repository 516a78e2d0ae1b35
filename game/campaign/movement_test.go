package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game/hex"
)

func TestMovementIsTwoHexesATurnUntilTheFleetArrives(t *testing.T) {
	w := position(t, "0501 CA", "")
	assert.Equal(t, "R1 0503 Ruby", w.send("R1 0506").fleets(red))
	assert.Equal(t, "R1 0505 Ruby", w.send().fleets(red))
	assert.Equal(t, "R1 0506 Ruby", w.send().fleets(red))
	assert.Nil(t, w.realmOf(red).Fleets[0].Goal)

	w.send("R1 0501")
	assert.Equal(t, "R1 0504 Ruby", w.send("R1 HOLD").fleets(red))
}

func TestMovementStopsInAnEnemysHex(t *testing.T) {
	w := position(t, "0503 CA", "0504 CL").send("R1 0509")
	assert.Equal(t, "R1 0504 Ruby", w.fleets(red))
	assert.Equal(t, Meetings, w.Phase)
}

func TestMovementStopsBothFleetsWhereTheirPathsCross(t *testing.T) {
	w := position(t, "0503 CA", "0505 CL").send("R1 0509", "B1 0501")
	assert.Equal(t, "R1 0504 Ruby", w.fleets(red))
	assert.Equal(t, "B1 0504 Bay", w.fleets(blue))
}

func TestMovementIsAllAtOnceSoAPursuerDoesNotCatchUp(t *testing.T) {
	w := position(t, "0503 CA", "0504 CL").send("R1 0509", "B1 0509")
	assert.Equal(t, "R1 0505 Ruby", w.fleets(red))
	assert.Equal(t, "B1 0506 Bay", w.fleets(blue))
}

func TestMovementThatWouldSwapHexesEndsInTheWeakers(t *testing.T) {
	for name, c := range map[string]struct{ red, damage, meeting string }{
		"100 against 80":           {"0503 CA", "none", "0504"},
		"75 against 80":            {"0503 DD", "none", "0503"},
		"two fleets together":      {"0503 DD, 0503 DD", "none", "0504"},
		"a quarter of 100 damaged": {"0503 CA", "hull 12, lab 8, battery 4", "0503"},
		"a cripple":                {"0503 CA", "excess 1", "0503"},
	} {
		w := position(t, c.red, "0504 CL")
		w.edit("ship damage", "Ruby", c.damage)
		for _, f := range w.realmOf(red).Fleets {
			w.give(red, Move, string(f.ID), "0509")
		}
		assert.Equal(t, []hex.Hex{at(c.meeting)}, w.send("B1 0501").View(Referee).Map.Clashes, name)
	}
}

func TestMovementTiesAreWonInTurn(t *testing.T) {
	w := position(t, "0503 CA", "0504 CA")
	for _, meeting := range []string{"0504", "0503", "0504", "0503"} {
		assert.Equal(t, []hex.Hex{at(meeting)}, w.twin().send("R1 0509", "B1 0501").View(Referee).Map.Clashes, "turn %d", w.Turn)
		w.send()
	}
}

func TestMovementAlongAnEdgeStaysOnTheMap(t *testing.T) {
	w := position(t, "0101 CA, 0209 CA", "")
	w.give(red, Move, "R1", "0501")
	w.give(red, Move, "R2", "0609")
	fleets := w.View(red).Map.Fleets
	assert.Equal(t, []hex.Hex{at("0201"), at("0301"), at("0401"), at("0501")}, fleets[0].Course)
	assert.Equal(t, []hex.Hex{at("0309"), at("0409"), at("0509"), at("0609")}, fleets[1].Course)
}

func TestEveryCourseIsAShortestOneOnTheMap(t *testing.T) {
	for _, st := range []*state{{Cols: 5, Rows: 5}, {Cols: 15, Rows: 5}, {Cols: mostCols, Rows: mostRows}} {
		for _, from := range st.hexes() {
			for _, to := range st.hexes() {
				way, last := st.course(from, to), from
				sound := len(way) == from.Distance(to)
				for _, h := range way {
					sound, last = sound && st.contains(h) && last.Distance(h) == 1, h
				}
				if !sound || last != to {
					require.Failf(t, "a bad course", "from %v to %v: %v", from, to, way)
				}
			}
		}
	}
}
