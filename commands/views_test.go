package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheLogShowsATurnWithTheMapThatItLeft(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.ann.does("standing", "orders:wake never")
	r.bob.does("standing", "orders:wake never")
	for _, speed := range []string{"speed 1", "speed 2"} {
		for _, p := range []person{r.ann, r.bob} {
			p.does("power", "orders:"+speed, "commit:true")
		}
		r.ann.does("move", "orders:steady", "commit:true")
		r.bob.does("move", "orders:steady", "commit:true")
	}
	latest := r.cat.does("log")
	assert.Contains(t, latest.Text, "CA speed 2")

	first := r.cat.taps(latest, "◂ Turn 1")
	assert.True(t, first.Replace)
	assert.Contains(t, first.Text, "CA speed 1")
	require.Len(t, first.Images, 1)
	assert.Contains(t, first.Images[0].Alt, "1618", "one hex on from 1519, facing B")
	r.cat.isRefused("only turn 3", "log", "turn:4")
}

func TestTheMapShowsArcsAndTheWholeBoardOnRequest(t *testing.T) {
	r := newRoom(t)
	r.duel()
	plain := r.cat.does("map")
	assert.Contains(t, plain.Text, "D6 at range 13")
	assert.Equal(t, r.cat.does("map", "arcs:d6").Images, r.cat.taps(plain, "D6 Iron Fang").Images)
	assert.NotEqual(t, plain.Images, r.cat.does("map", "arcs:d6").Images)
	assert.Equal(t, r.cat.does("map", "whole:true").Images, r.cat.taps(plain, "Whole map").Images)
}

func TestShipShowsYourOwnFirst(t *testing.T) {
	r := newRoom(t)
	r.duel()
	own := r.bob.does("ship")
	assert.Contains(t, own.Text, "D6 Iron Fang")
	assert.Contains(t, r.bob.taps(own, "CA Resolute").Text, "Federation heavy cruiser")
}
