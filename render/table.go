package render

import (
	"slices"

	"hexfleet/game"
)

// Table draws a chart. A grid that is too wide for a phone is cut into slabs, one under another.
func Table(t game.Table) (Picture, error) {
	s := new(sheet)
	s.addTitle(game.Display{Title: t.Title, Subtitle: t.Subtitle})
	for _, g := range t.Grids {
		s.addGrid(g)
	}
	for _, note := range t.Notes {
		for _, line := range noteFace.wrap(note, sheetRoom) {
			s.write(line, point{sheetPad, s.y + 20}, noteFace, quietInk)
			s.y += 42
		}
		s.y += 8
	}
	c := newCanvas(sheetWidth, s.height())
	defer c.release()
	s.draw(c)
	return c.picture(tableAlt(t))
}

var noteFace = regular(32)

// The sizes of type that a grid may use. A phone shows the smallest at 10 px.
var gridSizes = []int{40, 36, 33, 30}

// A slab is some of a grid's columns, with its row headings.
type slab struct {
	rows   [][]game.Cell
	size   int
	widths []float64
}

func (s *sheet) addGrid(g game.Grid) {
	if g.Rows[0][0].Text == "" { // with nothing to say of the rows, the corner can name the columns
		g.Rows = slices.Clone(g.Rows)
		g.Rows[0], g.Across = append([]game.Cell{{Text: g.Across}}, g.Rows[0][1:]...), ""
	}
	if g.Caption != "" {
		s.write(figureFace.fit(g.Caption, sheetRoom), point{sheetPad, s.y + lineHeight/2}, figureFace, azure.tone(2))
		s.y += lineHeight + 4
	}
	for _, p := range cutSlabs(g.Rows) {
		if left, y := sheetPad+p.widths[0], s.y; g.Across != "" {
			s.add(func(c canvas) {
				c.block(rect{point{sheetPad, y}, point{sheetWidth - sheetPad, y + 42}}, headingInk)
				c.centred(g.Across, point{(left + sheetWidth - sheetPad) / 2, y + 24}, noteFace, quietInk.tone(1))
			})
			s.y += 42
		}
		for i := range p.rows {
			s.addGridRow(p, i)
		}
		s.y += 22
	}
}

// cutSlabs uses as few slabs as it can, and then the largest type. A few long columns are wrapped instead.
func cutSlabs(rows [][]game.Cell) []slab {
	columns := len(rows[0]) - 1
	for count := 1; ; count++ {
		for _, size := range gridSizes {
			var slabs []slab
			for i := range count {
				slabs = append(slabs, newSlab(rows, 1+columns*i/count, 1+columns*(i+1)/count, size))
			}
			wraps := size == gridSizes[2] && (columns <= 3 || count == columns)
			if wraps || !slices.ContainsFunc(slabs, func(p slab) bool { return p.width() > sheetRoom }) {
				for _, p := range slabs {
					p.justify()
				}
				return slabs
			}
		}
	}
}

func newSlab(rows [][]game.Cell, from, to, size int) slab {
	p := slab{size: size, widths: make([]float64, 1+to-from)}
	for _, row := range rows {
		if !slices.ContainsFunc(row[from:to], func(c game.Cell) bool { return c.Text != "" }) {
			continue
		}
		r := len(p.rows)
		p.rows = append(p.rows, append([]game.Cell{row[0]}, row[from:to]...))
		for i, cell := range p.rows[r] {
			p.widths[i] = max(p.widths[i], p.face(r, i).width(cell.Text)+p.gap())
		}
	}
	return p
}

func (p slab) gap() float64 { return 0.55 * float64(p.size) }

func (p slab) face(row, column int) face {
	if cell := p.rows[row][column]; row == 0 || column == 0 || cell.Bold || cell.Lit {
		return bold(p.size)
	}
	return regular(p.size)
}

func (p slab) lines(row, column int) []string {
	return p.face(row, column).wrap(p.rows[row][column].Text, p.widths[column]-p.gap()+1)
}

func (p slab) width() (total float64) {
	for _, w := range p.widths {
		total += w
	}
	return total
}

// justify makes the slab as wide as the page, by widening its narrowest columns or narrowing its widest.
func (p slab) justify() {
	for p.width() > sheetRoom {
		p.widths[slices.Index(p.widths, slices.Max(p.widths))]--
	}
	for p.width() < sheetRoom {
		p.widths[slices.Index(p.widths, slices.Min(p.widths))]++
	}
}

var headingInk = slate.tone(-11)

func (s *sheet) addGridRow(p slab, r int) {
	lines, tallest := make([][]string, len(p.widths)), 1
	for i := range p.rows[r] {
		lines[i] = p.lines(r, i)
		tallest = max(tallest, len(lines[i]))
	}
	leading := 1.2 * float64(p.size)
	box := rectAt(point{sheetPad, s.y}, point{0, float64(int(float64(tallest)*leading + 10))})
	s.y = box.max.y
	for i := range p.rows[r] {
		box.min.x, box.max.x = box.max.x, box.max.x+p.widths[i]
		area, paper, pen := box, p.paper(r, i), p.pen(r, i)
		s.add(func(c canvas) {
			c.block(area, paper)
			if i > 0 {
				c.block(rect{area.min, point{area.min.x + 2, area.max.y}}, slate.tone(-9))
			}
			for n, line := range lines[i] {
				c.centred(line, area.centre().plus(point{0, leading * (float64(n) - float64(len(lines[i])-1)/2)}), p.face(r, i), pen)
			}
		})
	}
}

func (p slab) paper(row, column int) ink {
	switch {
	case p.rows[row][column].Lit:
		return amber
	case row == 0:
		return headingInk
	case row%2 == 0:
		return slate.tone(-13)
	}
	return slate.tone(-15)
}

// pen picks out the headings of whatever is lit, and lets noughts recede.
func (p slab) pen(row, column int) ink {
	lit := func(c game.Cell) bool { return c.Lit }
	switch cell := p.rows[row][column]; {
	case cell.Lit:
		return space
	case column == 0 && slices.ContainsFunc(p.rows[row], lit),
		row == 0 && slices.ContainsFunc(p.rows, func(cells []game.Cell) bool { return lit(cells[column]) }):
		return amber
	case row == 0 || column == 0:
		return azure.tone(2)
	case cell.Text == "0":
		return quietInk
	}
	return white
}
