package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBuildingIsPaidForAtOnceAndReadyWhenTheTurnEnds(t *testing.T) {
	for _, typed := range []string{"CA, 2 CL", "ca and 2xcl", "Federation heavy cruiser; 2 × Fed CL,", "1 CA + CL + CL"} {
		w := position(t, "", "")
		assert.Equal(t, "Ordered for 260: CA at Rome, CL at Rome ×2, ready when this turn ends.", w.give(red, Build, typed, ""))
		assert.Equal(t, 40, w.realmOf(red).Treasury)
		assert.Equal(t, "R1 0105 Ruby Rose Rust", w.send().fleets(red))
	}
}

func TestBuildingKeepsNewShipsApartFromStationsAndFullFleets(t *testing.T) {
	w := position(t, "Rome CA CA CA CA CA", "")
	w.give(red, Build, "BS, 2 CL", "Rome")
	assert.Regexp(t, `^R1 .* Ruby the 3rd, R2 0105 Rust the 2nd, R3 0105 Rose the 3rd$`, w.send().fleets(red))
}

func TestBuildingIsRefusedWhole(t *testing.T) {
	six := "Rome CA CA CA CA CA CA,"
	w := begin(t, subLight(), strings.Replace(written(strings.Repeat(six, 3)), "home: Bern", "home: Bern, builds: [CA]", 1))
	w.refusesOrder(blue, Order{Build, "4 CA", ""}, "That costs 400, and your treasury has 300.")
	w.refusesOrder(blue, Order{Build, "CA, CL", ""}, "Your yards cannot build that")
	w.refusesOrder(red, Order{Build, "shuttle", ""}, "Your yards cannot build that")
	w.refusesOrder(red, Order{Build, "", ""}, "Your yards cannot build that")
	w.refusesOrder(red, Order{Build, "CA", "Mira"}, "you have none at Mira")
	w.refusesOrder(red, Order{Build, "CA", "Keep"}, "you have none at Keep")
	w.give(red, Build, "CL", "")
	w.refusesOrder(red, Order{Build, "2 CL", ""}, "at most 20 ships")
}

func TestBuildingABase(t *testing.T) {
	w := position(t, "", "")
	w.refusesOrder(red, Order{Verb: Fortify, Object: "Vega"}, "Vega is not one")
	w.refusesOrder(red, Order{Verb: Fortify, Object: "Rome"}, "has a base already")
	w.refusesOrder(red, Order{Verb: Fortify, Object: "0505"}, "no system in hex 0505")
	w.give(red, Fortify, "", "Mira")
	w.refusesOrder(red, Order{Verb: Fortify, Object: "Mira"}, "or one on order")
	w.refusesOrder(red, Order{Build, "CA", "Mira"}, "you have none at Mira")
	assert.Equal(t, 300-60+30, w.send().realmOf(red).Treasury)
	w.give(red, Build, "CA", "Mira")
	assert.Equal(t, "R1 0303 Ruby", w.send().fleets(red))
}

func TestBuildingIsCancelledWithAFullRefund(t *testing.T) {
	w := position(t, "", "")
	w.refusesOrder(blue, Order{Verb: Cancel, Object: All}, "nothing on order")
	w.give(blue, Build, "2 CL", "Bern")
	assert.Equal(t, "Cancelled: CL at Bern. You have 80 back.", w.give(blue, Cancel, "", "cl"))
	w.give(blue, Build, "CL, CA", "Keep")
	w.refusesOrder(blue, Order{Verb: Cancel, Object: "CL"}, "could mean CL at Bern or CL at Keep")
	w.give(blue, Cancel, "", "cl at keep")
	assert.Equal(t, 120, w.realmOf(blue).Treasury)
	w.give(blue, Cancel, "", "ALL")
	assert.Equal(t, 300, w.realmOf(blue).Treasury)
	assert.Empty(t, w.send().fleets(blue))
}

func TestSystemsThatAreLostOrHaveAnEnemyInThemRefundTheirWork(t *testing.T) {
	w := position(t, "1101 CA", "0301 CA")
	w.give(red, Fortify, "", "Mira")
	w.give(blue, Build, "CA", "Keep")
	w.send("R1 Keep", "B1 Mira")
	assert.Equal(t, []int{300 + 20, 300 + 40}, []int{w.realmOf(red).Treasury, w.realmOf(blue).Treasury})
	assert.Equal(t, "B1 0303 Bay", w.fleets(blue))
	assert.False(t, w.seen(Referee, "Mira").Base)
}

func TestSystemsFillATreasuryOnlySoFar(t *testing.T) {
	w := position(t, "", "")
	w.edit("side treasury", "Red", "99990")
	assert.Equal(t, 100_000, w.send().realmOf(red).Treasury)
}
