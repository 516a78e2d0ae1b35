package render

import (
	"strings"

	"hexfleet/game"
	"hexfleet/game/campaign"
)

const sidesRow = 66

// belligerents is the sides that have a name and a livery of their own.
func belligerents(m campaign.Map) (sides []game.Side) {
	for i, name := range m.Sides[:min(len(m.Sides), len(liveries))] {
		if name != "" {
			sides = append(sides, game.Side(i))
		}
	}
	return sides
}

func (t *theatre) headerHeight() float64 {
	if len(belligerents(t.Map)) == 0 {
		return headerRow
	}
	return headerRow + sidesRow
}

// drawHeader shows each side twice: as its systems look, and as its fleets do.
func (t *theatre) drawHeader(c canvas) {
	const room = mapWidth - 2*headerPad
	header{height: t.headerHeight()}.draw(c)
	clock := legendFace.fit(clockText(t.Clock), room/2)
	c.text(clock, point{mapWidth - headerPad - legendFace.width(clock), headerRow / 2}, legendFace, white)
	title := clockFace.fit(clockFace.legibleOr(t.Title, "Campaign"), room-legendFace.width(clock)-2*legendGap)
	c.text(title, point{headerPad, headerRow / 2}, clockFace, white)

	sides, f := belligerents(t.Map), bold(36)
	at := point{headerPad, headerRow + sidesRow/2 - 9}
	for i, name := range sideNames(t.Map, f, room+keySpace-float64(len(sides))*(keyIcon+2*keySpace)) {
		l := liveryOf(sides[i])
		size := plateSize(name, f)
		c.fill(l.marker(at.plus(point{20, 0}).square(19)), l.ink.tone(1))
		l.plate(c, rectAt(at.plus(point{keyIcon, -size.y / 2}), size), name, f)
		at.x += keyIcon + size.x + keySpace
	}
}

// sideNames cuts the longest of the belligerents' names until they all fit in a row.
func sideNames(m campaign.Map, f face, room float64) []string {
	for widest := room; ; widest -= 10 {
		var names []string
		for _, s := range belligerents(m) {
			names = append(names, f.fit(f.legibleOr(m.Sides[s], nameAmong(nil, s)), widest))
		}
		if f.width(strings.Join(names, "")) <= room {
			return names
		}
	}
}
