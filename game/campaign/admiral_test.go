package campaign

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func (w *war) advised() *war {
	w.Advise(red, rand.New(rand.NewPCG(1, 1)))
	w.commit()
	return w
}

func TestTheComputerTakesWhatIsFreeAndBuilds(t *testing.T) {
	w := position(t, "0704 CA", "").advised()
	assert.Equal(t, red, w.seen(red, "Vega").Owner)
	assert.Contains(t, w.fleets(red), "R2 0105 Rose")
}

func TestTheComputerGoesHomeWhenItIsThreatened(t *testing.T) {
	assert.Contains(t, position(t, "0107 CA", "0103 CA").advised().fleets(red), "R1 0105 Ruby")
}

func TestTheComputerSendsACrippleToABase(t *testing.T) {
	w := position(t, "0107 CA", "")
	w.edit("ship damage", "Ruby", "excess 1")
	assert.Empty(t, w.advised().ship("Ruby").Wear)
}

func TestTheComputerFreesAShipFromAStation(t *testing.T) {
	assert.Contains(t, position(t, "0704 CA BS", "").advised().fleets(red), "R1 0705 Ruby, R2 0704 Rose")
}
