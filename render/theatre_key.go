package render

import (
	"slices"

	"hexfleet/game/campaign"
)

const (
	keyRow   = 62
	keyPad   = 12
	keyIcon  = 50 // the width of most
	keySpace = 30 // between entries
)

var keyFace = regular(34)

// A symbolKey explains the marks that a map uses, in rows under it.
type symbolKey [][]keyEntry

type keyEntry struct {
	needed  bool
	meaning string
	width   float64
	draw    func(canvas, rect)
}

func (e keyEntry) span() float64 { return e.width + 10 + keyFace.width(e.meaning) }

func (t *theatre) planKey() (key symbolKey) {
	var room float64
	for _, e := range slices.Concat(t.systemKey(), t.fleetKey()) {
		if !e.needed {
			continue
		}
		if e.span() > room {
			key, room = append(key, nil), mapWidth-2*headerPad
		}
		key[len(key)-1] = append(key[len(key)-1], e)
		room -= e.span() + keySpace
	}
	return key
}

func (t *theatre) systemKey() []keyEntry {
	some := func(test func(star) bool) bool { return slices.ContainsFunc(t.stars, test) }
	sample := func(seen int, stale bool) func(canvas, rect) {
		return func(c canvas, r rect) {
			star{campaign.Sighting{System: campaign.System{Owner: campaign.Nobody, Worth: 5}, Seen: seen}, r.centre(), 23, stale}.draw(c)
		}
	}
	return []keyEntry{
		{some(func(s star) bool { return s.Seen > 0 }), "neutral, worth 5", keyIcon, sample(1, false)},
		{some(func(s star) bool { return s.stale }), "old report", keyIcon, sample(1, true)},
		{some(func(s star) bool { return s.Seen <= 0 }), "unscouted", keyIcon, sample(0, false)},
		{some(func(s star) bool { return s.Home }), "home", 36, func(c canvas, r rect) { drawCrown(c, r.centre().square(17)) }},
		{some(func(s star) bool { return s.Base }), "base", 32, func(c canvas, r rect) { drawTower(c, r.centre().square(17), false) }},
		{some(func(s star) bool { return s.Base && s.Siege }), "besieged", 44, func(c canvas, r rect) { drawTower(c, r.centre().square(17), true) }},
	}
}

func (t *theatre) fleetKey() []keyEntry {
	tile := func(g ground, zoom float64) func(canvas, rect) {
		return func(c canvas, r rect) { g.draw(c, camera{step: point{zoom * root3, zoom}}.hexagon(r.centre())) }
	}
	stroke := func(p pen) func(canvas, rect) {
		return func(c canvas, r rect) {
			c.line(r.centre().out(270, r.size().x/2-3), r.centre().out(90, r.size().x/2-3), p)
		}
	}
	long := slices.ContainsFunc(t.Fleets, func(f campaign.Marker) bool { return len(f.Course) > campaign.Speed })
	fog := fogGround
	fog.line = sightGround.line // to show against the panel
	return []keyEntry{
		{len(t.Fleets) > 0, "3 ships", 70, func(c canvas, r rect) {
			forecastLivery.plate(c, rectAround(r.centre(), point{70, 42}), "×3", bold(32))
		}},
		{len(t.arrows) > 0, "this turn", keyIcon, stroke(pen{ink: white, width: 7})},
		{long, "later", 66, stroke(pen{ink: white, width: 6, dash: 21})},
		{len(t.Clashes) > 0, "clash", keyIcon, tile(clashGround, 12)},
		{len(t.Fog) > 0 && len(t.Fog) < t.Cols*t.Rows, "in sight", keyIcon, tile(sightGround, 21)},
		{len(t.Fog) > 0, "fog", keyIcon, tile(fog, 21)},
	}
}

func (k symbolKey) height() float64 {
	if len(k) == 0 {
		return 0
	}
	return float64(len(k))*keyRow + 2*keyPad
}

func (k symbolKey) draw(c canvas, top float64) {
	c.block(rectAt(point{0, top}, point{mapWidth, k.height()}), panelInk)
	c.block(rectAt(point{0, top}, point{mapWidth, 3}), slate.tone(-8))
	for i, row := range k {
		at := point{headerPad, top + keyPad + float64(i)*keyRow}
		for _, e := range row {
			e.draw(c, rectAt(at, point{e.width, keyRow}))
			c.text(e.meaning, at.plus(point{e.width + 10, keyRow / 2}), keyFace, slate.tone(3))
			at.x += e.span() + keySpace
		}
	}
}
