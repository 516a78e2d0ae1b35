package game

// A Table is a chart, laid out for reading.
type Table struct {
	Title    string
	Subtitle string // its game and source
	Grids    []Grid
	Notes    []string
}

// A Grid is rows of equal length. Its first row and its first column are headings.
type Grid struct {
	Caption string
	Across  string // what the column headings are, such as Range; the first cell says the same of the rows
	Ordered bool   // each row is a list, which needs no column headings
	Rows    [][]Cell
}

// A Cell is one entry of a Grid.
type Cell struct {
	Text string
	Bold bool
	Lit  bool // it is the one that was looked up
}

// Transposed is the grid with its rows as columns.
func (g Grid) Transposed() Grid {
	t := Grid{Caption: g.Caption, Across: g.Rows[0][0].Text, Rows: make([][]Cell, len(g.Rows[0]))}
	for _, row := range g.Rows {
		for i, cell := range row {
			t.Rows[i] = append(t.Rows[i], cell)
		}
	}
	t.Rows[0][0].Text = g.Across
	return t
}
