package render

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/hex"
)

// theatres run from the usual size to the largest, with fleets that gather at systems.
var theatres = rapid.Custom(func(t *rapid.T) campaign.Map {
	m := campaign.Map{Cols: rapid.IntRange(11, 16).Draw(t, "cols"), Rows: rapid.IntRange(9, 14).Draw(t, "rows"), Sides: greatWar().Sides}
	hexes := rapid.SampledFrom((&theatre{Map: m}).everyHex())
	places := rapid.SliceOfNDistinct(hexes, 1, min(40, m.Cols*m.Rows/5), rapid.ID).Draw(t, "systems")
	for i, h := range places {
		s := system("Gamma Serpentis B"[:rapid.IntRange(1, 16).Draw(t, "letters")], h, game.Side(i%5-1), 10)
		s.Home, s.Base = i%9 == 1, i%3 == 1
		m.Systems = append(m.Systems, s)
	}
	for i := range rapid.IntRange(0, min(80, m.Cols*m.Rows/2)).Draw(t, "fleets") {
		from := rapid.OneOf(hexes, rapid.SampledFrom(places)).Draw(t, "from")
		id := campaign.FleetID(fmt.Sprintf("%c%d", "ERKG"[i%4], i/4+1))
		m.Fleets = append(m.Fleets, fleet(id, game.Side(i%4), 1+i%12, from, rapid.SampledFrom([]hex.Hex{from, places[0]}).Draw(t, "to")))
	}
	return m
})

func TestTheatreLabelsEverythingAndCoversNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := theatres.Draw(t, "map")
		plan := planTheatre(m, "R2")
		require.Len(t, plan.names, len(m.Systems))
		labels, shown := slices.Clone(plan.names), 0
		for _, p := range plan.plates {
			labels, shown = append(labels, p.label), shown+len(p.markers)
			require.NotContains(t, p.text, "…")
		}
		require.Equal(t, len(m.Fleets), shown)
		for i, l := range labels {
			require.True(t, plan.window.holds(l.box.min) && plan.window.holds(l.box.max), "%s is cut off", l.text)
			require.False(t, slices.ContainsFunc(labels[:i], func(o label) bool { return o.box.overlaps(l.box) }), "%s covers a label", l.text)
			require.False(t, plan.numbers.under(l.box), "%s covers a number", l.text)
			require.False(t, slices.ContainsFunc(plan.stars, func(s star) bool {
				return slices.ContainsFunc(s.boxes(), l.box.grown(-0.01).overlaps)
			}), "%s covers a star", l.text)
		}
	})
}

func TestAUsualTheatreKeepsEveryNumberAndEveryFleetInItsHex(t *testing.T) {
	for _, m := range []campaign.Map{war(), seenBy(war(), 0), seenBy(war(), campaign.Nobody)} {
		plan := planTheatre(m, "E2")
		for _, number := range plan.numbers {
			require.NotEmpty(t, number.spots, number.hex)
			assert.True(t, plan.inside(number.hex, number.spots[0].centre()), number.hex)
		}
		for _, p := range plan.plates {
			assert.False(t, plan.adrift(p), p.text)
		}
	}
}

func TestArrowsEndInTheirGoals(t *testing.T) {
	for _, m := range []campaign.Map{war(), muster(), greatWar()} {
		plan := planTheatre(m, "")
		moving := slices.DeleteFunc(m.Fleets, func(f campaign.Marker) bool { return len(f.Course) == 0 })
		slices.Reverse(moving)
		require.Len(t, plan.arrows, len(moving))
		for i, f := range moving {
			assert.True(t, plan.inside(f.Course[len(f.Course)-1], plan.arrows[i].tip()), f.ID)
		}
	}
}

func TestFleetsShareAPlateOnlyInACrowd(t *testing.T) {
	texts := func(fleets int) (all []string) {
		m := campaign.Map{Cols: 11, Rows: 9}
		for i := range fleets {
			m.Fleets = append(m.Fleets, fleet(campaign.FleetID(fmt.Sprint("E", i+1)), 0, 2, at(5, 5), at(5, 5)))
		}
		for _, p := range planTheatre(m, "E3").plates {
			all = append(all, p.text)
		}
		return all
	}
	assert.Equal(t, []string{"E3×2", "E1×2", "E2×2"}, texts(3))
	assert.Equal(t, []string{"E3×2", "E1-2,4-20 ×38"}, texts(20))
}

func TestANameThatTheFontLacksBecomesAHexNumber(t *testing.T) {
	for name, want := range map[string]string{"天狼星": "0302", "天狼星 B": "0302", "": "0302", "Вега": "Вега", "Vega 星": "Vega 星"} {
		m := campaign.Map{Cols: 11, Rows: 9, Systems: []campaign.Sighting{system(name, at(3, 2), 0, 5)}}
		assert.Equal(t, want, planTheatre(m, "").names[0].text)
	}
}

func TestSystemsAndFogDifferInGreyscale(t *testing.T) {
	var seen [][]bool
	for owner := campaign.Nobody; owner < 4; owner++ {
		for _, stale := range []bool{false, true} {
			drawn := brightPixels(100, star{system("", at(1, 1), owner, 10), point{50, 50}, 30, stale}.draw)
			for _, other := range seen {
				assert.Greater(t, differing(drawn, other), 250, "owner %d", owner)
			}
			seen = append(seen, drawn)
		}
	}
	grey := func(g ground) uint8 { return color.GrayModel.Convert(palette[g.fill.index]).(color.Gray).Y }
	assert.Greater(t, grey(sightGround), grey(fogGround)+30)
}

func requireTheatre(t *testing.T, m campaign.Map, focus campaign.FleetID) Picture {
	t.Helper()
	picture, err := Theatre(m, focus)
	require.NoError(t, err)
	require.LessOrEqual(t, len(picture.Alt), 1024)
	require.True(t, utf8.ValidString(picture.Alt))
	_, err = png.Decode(bytes.NewReader(picture.PNG))
	require.NoError(t, err)
	return picture
}

func TestEveryChangeToATheatreShows(t *testing.T) {
	base := requireTheatre(t, war(), "")
	assert.NotEqual(t, base.PNG, requireTheatre(t, war(), "E1").PNG, "focus")
	for name, change := range map[string]func(*campaign.Map){
		"owner":  func(m *campaign.Map) { m.Systems[1].Owner = 1 },
		"worth":  func(m *campaign.Map) { m.Systems[1].Worth++ },
		"base":   func(m *campaign.Map) { m.Systems[1].Base = true },
		"home":   func(m *campaign.Map) { m.Systems[1].Home = true },
		"siege":  func(m *campaign.Map) { m.Systems[0].Siege = true },
		"seen":   func(m *campaign.Map) { m.Systems[1].Seen = 0 },
		"ships":  func(m *campaign.Map) { m.Fleets[0].Ships++ },
		"course": func(m *campaign.Map) { m.Fleets[1].Course = m.Fleets[1].Course[:3] },
		"fog":    func(m *campaign.Map) { m.Fog = []hex.Hex{at(1, 1)} },
		"clash":  func(m *campaign.Map) { m.Clashes[0] = at(1, 1) },
	} {
		m := war()
		change(&m)
		assert.False(t, bytes.Equal(base.PNG, requireTheatre(t, m, "").PNG), name)
	}
}

func TestAnUnscoutedSystemGivesNothingAway(t *testing.T) {
	m := war()
	m.Systems[5].Seen = 0
	told := requireTheatre(t, m, "")
	m.Systems[5].System = campaign.System{Name: m.Systems[5].Name, Hex: m.Systems[5].Hex, Owner: campaign.Nobody}
	assert.Equal(t, told, requireTheatre(t, m, ""))
}

func TestOddTheatresDrawOrAreRefused(t *testing.T) {
	for _, size := range [][2]int{{0, 0}, {-1, 5}, {5, 31}, {math.MaxInt, math.MaxInt}} {
		_, err := Theatre(campaign.Map{Cols: size[0], Rows: size[1]}, "")
		assert.Error(t, err, size)
	}
	far, long := at(math.MaxInt, math.MinInt), "船\n\x00"+strings.Repeat("é", 2000)
	odd := func(cols, rows int) campaign.Map {
		m := muster()
		m.Cols, m.Rows, m.Title, m.Clock.Phase, m.Sides = cols, rows, long, long, []string{long, "", "船", long, "fifth"}
		m.Systems = append(m.Systems, system(long, at(1, 1), 99, math.MinInt), system("twin", at(1, 1), -7, 0), system("far", far, 0, 1))
		m.Fleets = append(m.Fleets, campaign.Marker{Hex: far},
			campaign.Marker{ID: campaign.FleetID(long), Side: -9, Hex: at(1, 1), Ships: -1, Course: []hex.Hex{at(1, 1), at(1, 1), far}})
		m.Fog, m.Clashes = []hex.Hex{far, {}}, []hex.Hex{far, at(1, 1), at(1, 1)}
		return m
	}
	for _, size := range [][2]int{{1, 1}, {30, 1}, {1, 30}, {11, 9}, {30, 30}} {
		requireTheatre(t, campaign.Map{Cols: size[0], Rows: size[1]}, "E1")
		m := odd(size[0], size[1])
		requireTheatre(t, m, campaign.FleetID(long))
		assert.Equal(t, odd(size[0], size[1]), m, "the map is left alone")
	}
}

func TestTheatreAlt(t *testing.T) {
	assert.Equal(t, "Campaign map: The Romulan War. Turn 5, orders. 13 by 9 hexes. In focus: E2, 2 ships at Sol 0205, reaching "+
		"Regulus 0802 in 3 turns. Clashes at Denebola 0705. Earth fleets: E1, 3 ships at Denebola 0705; E3, 1 ship at "+
		"0407, reaching Diphda 0509 in 1 turn; E4, 4 ships at Sol 0205; E12, 2 ships at 0504, reaching Denebola 0705 in"+
		" 1 turn. Romulan fleets: 4 ships at Denebola 0705; 2 ships at 0904. Earth systems: Sol 0205, home, worth 30, "+
		"base; Procyon 0303, worth 10; Tau Ceti 0308, worth 10; Alpha Centauri B 0102, worth 5; Pollux 0502, worth 10; "+
		"Denebola 0705, worth 25, base besieged. Romulan systems: Romulus 1205, home; Regulus 0802, worth 10, as of "+
		"turn 3; Ankaa 0909, worth 10, as of turn 3; Kochab 0906, worth 15, base. Neutral: Diphda 0509, worth 10; Mizar"+
		" 0506, worth 5; Eta Bootis 1001, worth 20, as of turn 3. Unscouted: Achernar 1108; Zaurak 1103; Gamma "+
		"Serpentis 1301.",
		theatreAlt(seenBy(war(), 0), "E2"))
	assert.Regexp(t, `In focus: K9.*Gorn: \d+ systems and \d+ ships known\..* …$`, theatreAlt(greatWar(), "K9"))
}

func BenchmarkTheatreLargest(b *testing.B) {
	m := greatWar()
	for b.Loop() {
		_, err := Theatre(m, "R7")
		require.NoError(b, err)
	}
}
