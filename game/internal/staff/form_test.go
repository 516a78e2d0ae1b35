package staff_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/game"
	"hexfleet/game/internal/staff"
)

var toyForm = staff.NewForm[int](toy{}, "A", 1, game.PowerOrders)

func taps(texts ...string) (all []game.Tap) {
	for _, text := range texts {
		all = append(all, game.Tap{Text: text})
	}
	return all
}

func TestAMenuOffersOnlyARealChoice(t *testing.T) {
	assert.Equal(t, game.Field{Menu: "Speed", Taps: taps("speed 2", "speed 3")}, toyForm.Menu("Speed", taps("speed 2", "speed 4", "speed 3")...))
	assert.Zero(t, toyForm.Menu("Speed", taps("speed 3", "speed 4")...))
	assert.Len(t, toyForm.Menu("Speed", slices.Repeat(taps("speed 1"), 100)...).Taps, game.MostMenuItems)
}

func TestIllegalButtonsKeepTheirPlaces(t *testing.T) {
	assert.Equal(t, []game.Tap{{Text: "speed 4", Disabled: true}, {Text: "speed 3"}}, toyForm.Buttons(taps("speed 4", "speed 3")...).Taps)
}

func TestAPageDropsEmptyFields(t *testing.T) {
	buttons := game.Field{Taps: taps("speed 2")}
	assert.Equal(t, game.Page{Name: "Power", Topic: game.PowerOrders, Fields: []game.Field{buttons}}, toyForm.Page("Power", game.Field{}, buttons))
}

func TestTapsAreOfferedWhenTheyApply(t *testing.T) {
	var offered staff.Taps
	offered.Offer(false, "Stop", "", "speed 0")
	offered.Offer(true, "Flank", "all power", "speed %d", 3)
	assert.Equal(t, staff.Taps{{Label: "Flank", Hint: "all power", Text: "speed 3"}}, offered)
}

func TestAToggleSaysTheOpposite(t *testing.T) {
	assert.Equal(t, game.Tap{Label: "Shields", Text: "shields"}, staff.Toggle("Shields", "shields", false))
	assert.Equal(t, game.Tap{Label: "Shields", Text: "no shields", On: true}, staff.Toggle("Shields", "shields", true))
}
