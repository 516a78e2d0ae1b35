package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

func TestWhatYouKnowReachesTwoHexesFromAFleetThreeFromABaseAndOneFromASystem(t *testing.T) {
	w := position(t, "0905 CA", "0907 CA, 0907 CL, 0908 CA, 0108 CA, 0109 CA, 0302 CA, 0301 CA")
	assert.Equal(t, []Marker{
		{ID: "R1", Side: red, Hex: at("0905"), Ships: 1},
		{Side: blue, Hex: at("0108"), Ships: 1}, {Side: blue, Hex: at("0302"), Ships: 1}, {Side: blue, Hex: at("0907"), Ships: 2},
	}, w.View(red).Map.Fleets)
	assert.Contains(t, w.View(red).Map.Fog, at("0908"))
	assert.NotContains(t, w.View(red).Map.Fog, at("0907"))
	assert.Contains(t, w.readBy(red), "Sighted: 2 ships of Blue at 0907.")
}

func TestWhatYouKnowOfAnUnseenSystemIsItsNameItsHexAndWhoseHomeItIs(t *testing.T) {
	w := position(t, "", "Bern CA")
	for _, viewer := range []game.Side{red, Nobody} {
		assert.Equal(t, Sighting{System: System{Name: "Keep", Hex: at("1103"), Owner: Nobody}}, w.seen(viewer, "Keep"))
		assert.Equal(t, Sighting{System: System{Name: "Bern", Hex: at("1305"), Owner: blue, Home: true}}, w.seen(viewer, "Bern"))
		assert.Empty(t, w.View(viewer).Map.Fleets)
	}
	assert.Empty(t, w.View(Nobody).Realms)
}

func TestWhatYouKnowIncludesWhatAFleetScoutedBeforeItFellBack(t *testing.T) {
	w := position(t, "0701 CA", "0703 CA")
	require.Zero(t, w.seen(red, "Vega").Seen)
	w.send("R1 0703").stand(blue)
	assert.Contains(t, w.View(red).Map.Fog, at("0705"))
	assert.Equal(t, 20, w.seen(red, "Vega").Worth)
}

func TestWhatYouKnowStaysAsYouLastSawIt(t *testing.T) {
	w := position(t, "0703 CA", "0707 CA").send("R1 0701", "B1 Vega")
	stale := Sighting{System{Name: "Vega", Hex: at("0705"), Owner: Nobody, Worth: 20, Terrain: []game.TerrainKind{game.Planet}}, 1}
	assert.Equal(t, stale, w.seen(red, "Vega"))

	stale.Owner, stale.Seen = blue, 3
	assert.Equal(t, stale, w.send("R1 0703").seen(red, "Vega"))
}

func TestWhatYouKnowIncludesTheLossOfASystem(t *testing.T) {
	w := position(t, "", "Graz CA")
	w.edit("system owner", "Graz", "Red")
	assert.Equal(t, blue, w.send().seen(red, "Graz").Owner)
	assert.Contains(t, w.readBy(red), "Blue takes Graz")
	assert.NotContains(t, w.readBy(Nobody), "Graz")
}

func TestWhatYouKnowIsEverythingOnceTheWarIsOver(t *testing.T) {
	w := position(t, "Rome CA", "Bern CL").send()
	_, err := w.Inspect(red, "Bay")
	require.ErrorContains(t, err, "The choices are Ruby.")
	_, err = w.Inspect(Nobody, "Bay")
	require.ErrorContains(t, err, "no ship to choose from")

	w.End("Enough.")
	assert.Equal(t, blue, must(w.Inspect(red, "Bay")).Side)
	assert.Equal(t, w.View(Referee), w.View(red))
	assert.Equal(t, w.View(Referee), w.View(Nobody))
	assert.Contains(t, w.readBy(Nobody), "Income of 30")
}
