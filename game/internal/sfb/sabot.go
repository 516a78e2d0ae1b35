package sfb

import "hexfleet/game/internal/tables"

// SabotSpread divides one SABOT's damage (DW-1.52 to DW-1.55). The marked shield takes its share, rounded half up (ruling), and the
// other five take each. The spare points go one to a shield among those five, as the target chooses.
func SabotSpread(damage int, share tables.Cell) (marked, each, spare int) {
	marked = max(0, min((share.Of(2*damage)+1)/2, damage))
	return marked, (damage - marked) / 5, (damage - marked) % 5
}
