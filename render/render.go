// Package render draws what a viewer may know: a board as a battle map, a campaign as a strategic
// one, and a display as a record sheet or as text. It knows no ruleset. The same input always gives
// the same bytes, and every function is safe for concurrent use.
package render

import "hexfleet/game"

// A Picture is an image with a description for those who cannot see it.
type Picture struct {
	PNG []byte
	Alt string // at most 1024 characters
}

// MapOptions says what a map should dwell on. The zero value frames the action.
type MapOptions struct {
	Arcs  game.UnitID // shade this unit's firing arcs
	Whole bool        // show the whole map rather than the action
	Focus game.UnitID // the unit whose surroundings matter most, which is marked on the map

	Sensors game.UnitID // outline how far this unit's sensors reach, and keep that in frame
}

// Map draws a battle map. A unit that the options name but the board lacks is ignored.
func Map(board game.Board, options MapOptions) (Picture, error) {
	head := planHeader(board)
	page := frame(board, options, head.height)
	c := newCanvas(mapWidth, page.height)
	defer c.release()
	page.draw(c)
	head.draw(c)
	return c.picture(mapAlt(board, options))
}

// Sheet draws a unit's record sheet, as tall as its content needs.
func Sheet(display game.Display) (Picture, error) {
	s := planSheet(display)
	c := newCanvas(sheetWidth, s.height())
	defer c.release()
	s.draw(c)
	return c.picture(sheetAlt(display))
}
