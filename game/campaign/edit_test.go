package campaign

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

func TestEditsChangeAnythingAndTellTheSidesThatTheyTouch(t *testing.T) {
	system := func(name string, field func(Sighting) any) func(*war) any {
		return func(w *war) any { return field(w.seen(Referee, name)) }
	}
	hexOf := func(s Sighting) any { return s.Hex.String() }
	reds, terms := func(w *war) any { return w.fleets(red) }, func(w *war) any { return w.View(Nobody).Terms }
	all, onlyRed := []game.Side{Nobody, red, blue, green}, []game.Side{red}
	untried, guide := EditKinds(), string(must(os.ReadFile("../../docs/campaign-gm.md")))
	for _, c := range []struct {
		edit    Edit
		readers []game.Side
		look    func(*war) any
		want    any
	}{
		{Edit{"system new", "Nova", "0501"}, all, system("Nova", func(s Sighting) any { return s.System }), System{Name: "Nova", Hex: at("0501"), Owner: Nobody}},
		{Edit{"system name", "Vega", "Wega"}, all, system("Wega", hexOf), "0705"},
		{Edit{"system name", "Vega", "VEGA"}, all, system("VEGA", hexOf), "0705"},
		{Edit{"system owner", "Mira", "blue"}, []game.Side{red, blue}, system("Mira", func(s Sighting) any { return s.Owner }), blue},
		{Edit{"system owner", "Mira", "Nobody"}, onlyRed, system("Mira", func(s Sighting) any { return s.Owner }), Nobody},
		{Edit{"System Worth", "0705", " 35 "}, nil, system("Vega", func(s Sighting) any { return s.Worth }), 35},
		{Edit{"system base", "Mira", "YES"}, onlyRed, system("Mira", func(s Sighting) any { return s.Base }), true},
		{Edit{"system terrain", "Mira", "Star and planet"}, onlyRed, system("Mira", func(s Sighting) any { return s.Terrain }), []game.TerrainKind{game.Planet, game.Star}},
		{Edit{"system terrain", "Vega", "none"}, nil, system("Vega", func(s Sighting) any { return len(s.Terrain) }), 0},
		{Edit{"system remove", "Vega", ""}, all, func(w *war) any { return w.View(red).Map.Place(at("0705")) }, "0705"},
		{Edit{"fleet hex", "r1", "Vega"}, onlyRed, reds, "R1 0705 Ruby Rose"},
		{Edit{"ship new", "R1", "Warbird"}, onlyRed, reds, "R1 0505 Ruby Rose Rust"},
		{Edit{"ship new", "R1", "BS"}, onlyRed, reds, "R1 0505 Ruby Rose, R2 0505 Rust"},
		{Edit{"ship new", "Red", "CA"}, onlyRed, reds, "R1 0505 Ruby Rose, R2 0105 Rust"},
		{Edit{"ship name", "Rose", "Argo"}, onlyRed, reds, "R1 0505 Ruby Argo"},
		{Edit{"ship captain", "Rose", "Okafor"}, onlyRed, func(w *war) any { return w.ship("Rose").Captain }, "Okafor"},
		{Edit{"ship crew", "Rose", "Veteran"}, onlyRed, func(w *war) any { return w.ship("Rose").Experience }, 5},
		{Edit{"ship damage", "Rose", "hull 3, laser 1"}, onlyRed, func(w *war) any { return w.ship("Rose").Wear }, game.Wear{"hull": 3, "laser 1": 1}},
		{Edit{"ship remove", "Rose", ""}, onlyRed, reds, "R1 0505 Ruby"},
		{Edit{"side treasury", "Blue", "5"}, []game.Side{blue}, func(w *war) any { return w.realmOf(blue).Treasury }, 5},
		{Edit{"ship class", "Rose", "CA"}, onlyRed, func(w *war) any { return w.ship("Rose").Class }, game.ClassID("ca")},
		{Edit{"side name", "Blue", "Azure"}, all, func(w *war) any { return w.View(Nobody).Map.Sides[blue] }, "Azure"},
		{Edit{"side home", "Red", "Mira"}, all, func(w *war) any { return w.seen(blue, "Mira").Home }, true},
		{Edit{"side builds", "Red", "CL, Warbird"}, onlyRed, func(w *war) any { return w.Sides[red].Builds }, []game.ClassID{"cl", "wb"}},
		{Edit{"side builds", "Red", "Any"}, onlyRed, func(w *war) any { return w.Sides[red].Builds }, []game.ClassID(nil)},
		{Edit{"war map", "", "16 x 14"}, all, func(w *war) any { return w.View(Nobody).Map.Cols }, 16},
		{Edit{"war turns", "", "20"}, all, terms, Terms{20, 12, 70, 60}},
		{Edit{"war battle turns", "", "8"}, all, terms, Terms{12, 8, 70, 60}},
		{Edit{"war victory", "", "90%"}, all, terms, Terms{12, 12, 90, 60}},
		{Edit{"war base cost", "", "0"}, all, terms, Terms{12, 12, 70, 0}},
	} {
		untried = where(untried, func(k EditKind) bool { return game.Fold(k) != game.Fold(c.edit.What) })
		w := position(t, "0505 CA CL", "Bern CA", "").twin()
		w.edit(c.edit.What, c.edit.Name, c.edit.Value)
		assert.Equal(t, c.want, c.look(w), c.edit)
		assert.NotEmpty(t, c.edit.What.Takes())
		assert.NotRegexp(t, "^$|NAME|VALUE|FIGURE|an empty text", c.edit.Wording())
		assert.Contains(t, guide, "`"+strings.ToLower(string(c.edit.What))+"`", "the GM's guide gives each in full")
		details := w.diary[len(w.diary)-1]
		assert.ElementsMatch(t, c.readers, where(all, func(s game.Side) bool { return w.View(s).Reads(details) }), c.edit)
		assert.Contains(t, w.readBy(Nobody), "edit", c.edit)
		w.End("Enough.")
		assert.Contains(t, w.readBy(Nobody), "**GM's edit:**", c.edit)
	}
	assert.Empty(t, untried)
}

func TestEditsAreRefusedWithTheReason(t *testing.T) {
	w := position(t, "0504 CA, 0501 CA", "0505 CA, Bern CA").send("R1 0505")
	for edit, why := range map[Edit]string{
		{"system size", "Vega", "1"}:        "The choices are system new",
		{"system worth", "", "1"}:           "needs a `name`",
		{"system worth", "Vega", ""}:        "needs a `value`: points a turn",
		{"system worth", "Vega", "1001"}:    "from 0 to 1000",
		{"system new", "vega", "0101"}:      "already called Vega",
		{"system new", "Nova", "0705"}:      "Vega is already in hex 0705",
		{"system new", "Hold", "0101"}:      "already has a meaning",
		{"system name", "Vega", "Mira"}:     "already called Mira",
		{"system name", "Vega", "Hex 101"}:  "already has a meaning",
		{"system owner", "Bern", "Red"}:     "only conquest",
		{"system owner", "Vega", "Green"}:   "The choices are Red, Blue.",
		{"system remove", "Bern", ""}:       "only conquest",
		{"system base", "Vega", "maybe"}:    "The choices are yes, no.",
		{"system terrain", "Vega", "mud"}:   "planet, asteroids, star",
		{"fleet hex", "R2", "Bern"}:         "Another side has ships",
		{"fleet hex", "R1", "0101"}:         "Fleets have met",
		{"ship new", "R1", "CA"}:            "Another side has ships",
		{"ship new", "R9", "CA"}:            "Name a fleet",
		{"ship new", "R2", "fighter"}:       "no class called `fighter`",
		{"ship remove", "Ruby", ""}:         "Fleets have met",
		{"ship crew", "Rose", "salty"}:      "green, regular, veteran, elite",
		{"ship damage", "Rose", "hull 13"}:  "from 0 to 12",
		{"ship damage", "Rose", "Rose"}:     "Say what is gone",
		{"side treasury", "Red", "-301"}:    "from 0 to 100000",
		{"ship class", "Rose", "BS"}:        "cannot become a base",
		{"side name", "Red", "blue"}:        "already called",
		{"side home", "Red", "Vega"}:        "does not own Vega",
		{"side builds", "Red", "CA, yacht"}: "no class called `yacht`",
		{"war map", "", "5 by 5"}:           "cannot shrink",
		{"war map", "", "bigger"}:           "columns and the rows",
		{"war victory", "", "50"}:           "from 51 to 100",
	} {
		w.refusesEdit(edit, why)
	}
}

func TestEditsOfDamageLeaveWhatTheyDoNotName(t *testing.T) {
	w := position(t, "0505 CA", "")
	w.edit("ship damage", "Ruby", "hull 3, excess 1")
	require.True(t, w.ship("Ruby").Crippled)
	w.edit("ship damage", "Ruby", "excess 0, lab 1")
	assert.Equal(t, game.Wear{"hull": 3, "lab": 1}, w.ship("Ruby").Wear)
	assert.False(t, w.ship("Ruby").Crippled)
	w.edit("ship damage", "Ruby", "None")
	assert.Empty(t, w.ship("Ruby").Wear)
}

func TestEditsOfASystemRefundWorkThatCannotBeFinished(t *testing.T) {
	for edit, income := range map[Edit]int{{"system remove", "Keep", ""}: 20, {"system owner", "Keep", "Red"}: 20, {"system base", "Keep", "no"}: 30} {
		w := position(t, "", "")
		w.give(blue, Build, "CA", "Keep")
		w.edit(edit.What, edit.Name, edit.Value)
		assert.Empty(t, w.send().fleets(blue), edit)
		assert.Equal(t, 300+income, w.realmOf(blue).Treasury, edit)
	}
	w := position(t, "", "")
	w.give(red, Fortify, "", "Mira")
	w.edit("system base", "Mira", "yes")
	assert.Equal(t, 330, w.send().realmOf(red).Treasury)
}

func TestEditsOfASystemLeaveItsWorkInOrder(t *testing.T) {
	w := position(t, "", "")
	w.give(blue, Build, "CA", "Keep")
	w.edit("system name", "Keep", "Tower")
	w.edit("system base", "Tower", "no")
	w.give(blue, Fortify, "", "Tower")
	assert.Equal(t, "Cancelled: CA at Tower, base at Tower. You have 160 back.", w.give(blue, Cancel, "", All))
}

func TestEditsGiveANewSystemNoPast(t *testing.T) {
	w := position(t, "", "")
	w.edit("system owner", "Vega", "Red")
	w.edit("system remove", "Vega", "")
	w.edit("system new", "Nova", "0705")
	assert.Equal(t, Sighting{System: System{Name: "Nova", Hex: at("0705"), Owner: Nobody}}, w.seen(red, "Nova"))
}

func TestEditsOfTheTermsCountWhenTheTurnEnds(t *testing.T) {
	w := position(t, "Vega CA", "").send().send()
	w.edit("system worth", "Vega", "25")
	w.refusesEdit(Edit{"war turns", "", "2"}, "This is turn 3")
	w.refusesEdit(Edit{"war turns", "", "-10"}, "This is turn 3")
	short := w.twin()
	short.edit("war turns", "", "3")
	assert.Nil(t, short.Result)
	assert.Equal(t, "Turn 3 was the last.", short.send().Result.Reason)

	w.edit("war victory", "", "51")
	assert.Nil(t, w.send().Result, "Red had 50 per cent a turn ago")
	assert.Equal(t, "Red holds 52% of the map's worth.", w.send().Result.Reason)
}

func TestEditsOfAFigureAddOrSubtractIfItHasASign(t *testing.T) {
	for typed, want := range map[string]int{"+50": 350, "-20": 280, "− 20": 280, "50": 50, "-300": 0} {
		w := position(t, "", "")
		w.edit("side treasury", "Red", typed)
		assert.Equal(t, want, w.realmOf(red).Treasury, typed)
	}
	assert.Equal(t, "change the treasury of `Red` by `+50`", Edit{"side treasury", "Red", "+50"}.Wording())
}

func TestEditsThatAreHiddenAreAnnouncedOnceATurn(t *testing.T) {
	w := position(t, "", "")
	w.did(w.Enact(Edit{"side treasury", "Red", "+1"}))
	assert.NotContains(t, w.readBy(blue), "edit")
	for turn := 1; turn <= 2; turn++ {
		w.edit("side treasury", "Red", "+1")
		w.edit("system worth", "Mira", "+1")
		assert.Equal(t, turn, strings.Count(w.send().readBy(blue), "not everyone can see"))
	}
}

func TestEditsAreVettedByCommonKnowledgeAlone(t *testing.T) {
	w := position(t, "0505 CA", "")
	for edit, why := range map[Edit]string{
		{"system worth", "Vegas", "1"}: "Did you mean `Vega`?", {"side treasury", "Bleu!e", "1"}: "no side", {"war victory", "", "5"}: "from 51", {"ship crew", "Ruby", ""}: "needs a `value`",
	} {
		w.refuses(why, func() error { return w.Vet(edit) })
	}
	before := w.saved()
	for _, edit := range []Edit{{"ship remove", "Nonesuch", ""}, {"side treasury", "Red", "-999"}, {"fleet hex", "R9", "Vega"}, {"war turns", "", "+1"}} {
		assert.NoError(t, w.Vet(edit))
	}
	assert.Equal(t, before, w.saved())
}
