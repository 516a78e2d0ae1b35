package sfb

import "hexfleet/game/internal/tables"

// Charts are the rows, table by table, of the base charts that a GM has replaced. A battle saves them; nil is the built-in ones.
type Charts map[tables.ID][][]tables.Row

// Replaced takes from a set those of this package's charts that a person wrote.
func Replaced(set tables.Set) (c Charts) {
	for _, id := range []tables.ID{"seeker-ew", "small-targets", "weasel-spill", "victory"} {
		if chart := set.Chart(id); chart.Entry != nil {
			if c == nil {
				c = Charts{}
			}
			for _, t := range chart.Tables {
				c[id] = append(c[id], t.Rows)
			}
		}
	}
	return c
}

func (c Charts) table(id tables.ID, nth int) tables.Table {
	if nth < len(c[id]) {
		return tables.Table{Rows: c[id][nth]}
	}
	return tables.Builtin().Chart(id).Tables[nth]
}
