package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

func TestMeetingsAskOnlyTheSidesThatMet(t *testing.T) {
	w := position(t, "0503 CA", "0505 CL", "").send("R1 0505")
	assert.Equal(t, []game.Side{red, blue}, w.View(Nobody).Awaited)
	w.refuses("Nothing is wanted", func() error { return w.Commit(green) })
	w.refusesOrder(green, Order{Verb: Fight, Object: All}, "No fleet of yours has met")
	w.refusesOrder(red, Order{Verb: Fight, Object: "Vega"}, "No fleet of yours has met")
	w.refusesOrder(red, Order{Move, "R1", "Vega"}, "have been carried out")
}

func TestMeetingsShowClassesUnlessTheRulesetHidesThem(t *testing.T) {
	w := position(t, "0503 CA", "0505 CL CA").send("R1 0505")
	assert.Equal(t, []Presence{{blue, 2, []game.ClassID{"ca", "cl"}, 180}}, w.View(red).Meetings[0].Enemies)

	w = begin(t, starCruiser(), written("0503 MC", "0505 KB KR")).send("R1 0505")
	assert.Equal(t, []Presence{{Side: blue, Ships: 2}}, w.View(red).Meetings[0].Enemies)
}

func TestMeetingsAreDraftedAsTheStaffAdvisesAndSealed(t *testing.T) {
	w := position(t, "0503 CA", "0505 CA CA CA").send("R1 0505")
	assert.Equal(t, []game.Side{red}, w.View(Referee).Meetings[0].Withdrawing)
	assert.Equal(t, []game.Side{red}, w.View(red).Meetings[0].Withdrawing)
	assert.Empty(t, w.View(blue).Meetings[0].Withdrawing)
	assert.Empty(t, w.View(Nobody).Meetings)
}

func TestMeetingsAreChosenOneByOne(t *testing.T) {
	w := position(t, "0503 CA, 0703 CA", "0505 CA, Vega CA").send("R1 0505", "R2 Vega")
	assert.Equal(t, "You will withdraw from 0505 and Vega.", w.give(red, Withdraw, "", "All"))
	assert.Equal(t, "You will fight at Vega.", w.give(red, Fight, "", "vega"))
	w.commit()
	assert.Equal(t, at("0705"), w.clash().Hex)
}

func TestMeetingsSendAWithdrawingFleetBackWhereItCameFrom(t *testing.T) {
	w := position(t, "0503 CA", "0505 CL").send("R1 0509").stand(blue)
	assert.Equal(t, "R1 0504 Ruby", w.fleets(red))
	assert.Equal(t, "B1 0505 Bay", w.fleets(blue))
	assert.Nil(t, w.realmOf(red).Fleets[0].Goal, "falling back ends a course")
	assert.Equal(t, 2, w.Turn)
}

func TestMeetingsLeaveTheCourseOfAFleetThatStays(t *testing.T) {
	w := position(t, "0503 CA", "0505 CL").send("R1 0509").stand(red)
	assert.Equal(t, "R1 0507 Ruby", w.send().fleets(red))
}

func TestMeetingsSendAFleetThatHadNotMovedTowardsHome(t *testing.T) {
	w := position(t, "0102 CA", "0202 CL").send("B1 0102").stand(blue)
	assert.Equal(t, "R1 0103 Ruby", w.fleets(red))
}

func TestMeetingsSendNoFleetBackAmongEnemies(t *testing.T) {
	w := position(t, "0101 CA", "0102 CL, 0201 CL").send("R1 0102", "B2 0101").stand(blue)
	assert.Equal(t, "R1 0103 Ruby", w.fleets(red))
}

func TestMeetingsThatBothSidesLeaveAreWonByNeither(t *testing.T) {
	w := position(t, "0703 CA", "0707 CL").send("R1 Vega", "B1 Vega").stand()
	assert.Equal(t, "R1 0704 Ruby", w.fleets(red))
	assert.Equal(t, "B1 0706 Bay", w.fleets(blue))
	assert.Equal(t, Nobody, w.seen(Referee, "Vega").Owner)
}

func TestMeetingsScuttleTheStationsOfASideThatWithdraws(t *testing.T) {
	w := position(t, "0102 BS CA, 0102 BS", "0101 CL").send("B1 0102").stand(blue)
	assert.Equal(t, "R1 0103 Rose", w.fleets(red))
}

func TestMeetingsScuttleAFleetWithNoFreeHexOnTheMap(t *testing.T) {
	var fleets [2]string
	for i, h := range (&state{Cols: 5, Rows: 5}).hexes()[1:] {
		fleets[i/12] += "{at: " + h.String() + ", ships: [CL]}, "
	}
	w := begin(t, subLight(), `{id: crowd, name: Crowd, map: {columns: 5, rows: 5},
systems: [{name: Rome, hex: 0101, worth: 1}, {name: Bern, hex: 0103, worth: 1}, {name: Graz, hex: 0505, worth: 1}],
sides: [{name: Red, home: Rome, fleets: [{ships: [CL]}]},
  {name: Blue, home: Bern, fleets: [{at: 0102, ships: [CL]}, `+fleets[0]+`]}, {name: Green, home: Graz, fleets: [`+fleets[1]+`]}]}`)
	assert.Empty(t, w.send("B1 Rome").stand(blue).fleets(red))
	assert.Contains(t, w.readBy(red), "R1 has nowhere to fall back to")
}

func TestMeetingsMakeASideWithOnlyCripplesWithdraw(t *testing.T) {
	w := position(t, "0503 CA", "0505 CL")
	w.edit("ship damage", "Ruby", "excess 1")
	w.send("R1 0505").stand(red, blue)
	assert.Empty(t, w.Clashes())
	assert.Equal(t, "R1 0504 Ruby", w.fleets(red))
}

func TestMeetingsHaveTheOwnerOrWhoeverWasThereAsDefender(t *testing.T) {
	for _, c := range []struct {
		red, blue, place string
		defender         game.Side
	}{
		{"0301 CA", "Mira CA", "Mira", red},
		{"0703 CA", "Vega CA", "Vega", blue},
		{"0703 CA", "0707 CA", "Vega", Nobody},
	} {
		w := position(t, c.red, c.blue).send("R1 "+c.place, "B1 "+c.place)
		assert.Equal(t, c.defender, w.View(red).Meetings[0].Defender, c)
	}
}

func TestMeetingsOfThreeSidesGiveOneBattle(t *testing.T) {
	met := func(greens string) *war {
		return position(t, "0703 CA", "0707 CA CA", greens).send("R1 Vega", "B1 Vega", "G1 Vega")
	}
	w := met("Vega DD").stand(red, blue, green)
	assert.Equal(t, [2]game.Side{blue, green}, w.clash().Sides, "the defender fights the strongest")
	assert.Equal(t, "R1 0704 Ruby", w.fleets(red))

	w = met("Vega DD").stand(red, blue)
	assert.ElementsMatch(t, []game.Side{red, blue}, w.clash().Sides, "the defender withdraws")

	w = met("0605 DD").stand(red, blue, green)
	assert.ElementsMatch(t, []game.Side{red, blue}, w.clash().Sides, "with no defender, the two strongest fight")
	require.Equal(t, "G1 0605 Grass", w.fleets(green))
}
