package notation_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game/dice"
)

// The weights are counted by hand, or from the textbook tables, and owe nothing to the evaluator.
func TestTotalsFollowTheExactOdds(t *testing.T) {
	const trials = 20000
	for i, c := range []struct {
		typed   string
		lowest  int
		weights []float64 // of each total from the lowest up
		orMore  bool      // the last weight takes in every higher total
	}{
		{"d10", 1, []float64{1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, false},
		{"2d6", 2, []float64{1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}, false},
		{"2d6kl", 1, []float64{11, 9, 7, 5, 3, 1}, false},
		{"4d6kh3", 3, []float64{1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21}, false},
		{"4d6<=2", 0, []float64{16, 32, 24, 8, 1}, false}, // binomial, one in three
		{"1d6ro<3", 1, []float64{2, 2, 8, 8, 8, 8}, false},
		{"1d6rr<=2", 3, []float64{1, 1, 1, 1}, false},
		{"1d4!", 1, []float64{4, 4, 4, 0, 1, 1, 1, 0, 1}, true},
		{"(1d6-4)/2", -2, []float64{1, 2, 2, 1}, false},
	} {
		t.Run(c.typed, func(t *testing.T) {
			rolls, stream := parsed(t, c.typed), dice.Stream{Seed: dice.Seed{byte(i)}}
			seen := make([]float64, len(c.weights))
			for range trials {
				result, err := rolls.Roll(stream.Roll)
				require.NoError(t, err)
				at := result.Totals()[0] - c.lowest
				if c.orMore {
					at = min(at, len(seen)-1)
				}
				require.True(t, at >= 0 && at < len(seen) && c.weights[at] > 0, "impossible total %d", at+c.lowest)
				seen[at]++
			}
			statistic, freedom := chiSquare(seen, c.weights, trials)
			assert.Less(t, statistic, oneInAThousand(freedom))
		})
	}
}

func chiSquare(seen, weights []float64, trials float64) (statistic, freedom float64) {
	var whole float64
	for _, w := range weights {
		whole += w
	}
	for i, w := range weights {
		if expected := trials * w / whole; w > 0 {
			statistic += (seen[i] - expected) * (seen[i] - expected) / expected
			freedom++
		}
	}
	return statistic, freedom - 1
}

// oneInAThousand is the chi-square that fair dice pass that rarely, by the Wilson–Hilferty approximation.
func oneInAThousand(freedom float64) float64 {
	const z = 3.09
	variance := 2 / (9 * freedom)
	return freedom * math.Pow(1-variance+z*math.Sqrt(variance), 3)
}
