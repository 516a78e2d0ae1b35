package hex_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/game/hex"
)

func at(t *testing.T, number string) hex.Hex {
	t.Helper()
	h, err := hex.Parse(number)
	require.NoError(t, err)
	return h
}

var anyHex = rapid.Custom(func(t *rapid.T) hex.Hex {
	return hex.Hex{Col: rapid.IntRange(-40, 40).Draw(t, "col"), Row: rapid.IntRange(-40, 40).Draw(t, "row")}
})

func TestNeighboursOfOddAndEvenColumns(t *testing.T) {
	for from, neighbours := range map[string][6]string{
		"0505": {"0504", "0604", "0605", "0506", "0405", "0404"},
		"0605": {"0604", "0705", "0706", "0606", "0506", "0505"},
	} {
		for d, want := range neighbours {
			assert.Equal(t, want, at(t, from).Step(hex.Direction(d)).String())
		}
	}
}

func TestHexNumbers(t *testing.T) {
	assert.Equal(t, at(t, "0812"), at(t, "812"))
	assert.Equal(t, "9900", hex.Hex{Col: -1, Row: 100}.String())
	for _, bad := range []string{"", "12", "08123", "-812", "+812", "08a2"} {
		_, err := hex.Parse(bad)
		assert.Error(t, err, bad)
	}
}

func TestTheLongestLineOfTheStandardMapIsFifty(t *testing.T) {
	assert.Equal(t, 50, at(t, "0101").Distance(at(t, "4230")))
}

func TestSomeStepAlwaysClosesTheDistanceByOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, to := anyHex.Draw(t, "from"), anyHex.Draw(t, "to")
		if from != to {
			side, _ := from.Bearing(to).Hexsides()
			assert.Equal(t, from.Distance(to)-1, from.Step(side).Distance(to))
		}
	})
}

func TestBearingAgreesWithAProtractor(t *testing.T) {
	centre := func(h hex.Hex) (x, y float64) {
		return 1.5 * float64(h.Col), math.Sqrt(3) * (float64(h.Row) - float64(h.Col&1)/2)
	}
	rapid.Check(t, func(t *rapid.T) {
		from, to := anyHex.Draw(t, "from"), anyHex.Draw(t, "to")
		if from == to {
			return
		}
		x0, y0 := centre(from)
		x1, y1 := centre(to)
		twelfths := math.Mod(math.Atan2(x1-x0, y0-y1)/math.Pi*6+12, 12)
		want := 2*int(twelfths) + 1
		if nearest := math.Round(twelfths); math.Abs(twelfths-nearest) < 1e-9 {
			want = 2 * int(nearest) % hex.Bearings
		}
		assert.Equal(t, hex.Bearing(want), from.Bearing(to))
	})
}

func TestALineAlongAHexsidePassesThroughNeitherHex(t *testing.T) {
	from, to := at(t, "0505"), at(t, "0705")
	assert.False(t, at(t, "0604").Between(from, to))
	assert.False(t, at(t, "0605").Between(from, to))
	assert.True(t, to.Between(from, at(t, "0905")))
	assert.False(t, at(t, "0905").Between(from, to), "beyond the end")
	assert.False(t, to.Between(from, to), "the end itself")
}
