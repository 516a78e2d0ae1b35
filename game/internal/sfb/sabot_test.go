package sfb

import (
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game/internal/tables"
)

func TestSabotSpread(t *testing.T) {
	for _, c := range []struct {
		damage int
		share  tables.Cell
		want   [3]int
	}{{12, "1/4", [3]int{3, 1, 4}}, {12, "1/2", [3]int{6, 1, 1}}, {16, "3/4", [3]int{12, 0, 4}}, {16, "1", [3]int{16, 0, 0}}, {18, "1/4", [3]int{5, 2, 3}}} {
		marked, each, spare := SabotSpread(c.damage, c.share)
		require.Equal(t, c.want, [3]int{marked, each, spare}, "%s of %d", c.share, c.damage)
	}
}
