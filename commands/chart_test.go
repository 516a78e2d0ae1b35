package commands_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
	"hexfleet/game/chart"
)

func TestALookupIsPublicUnlessAskedOtherwise(t *testing.T) {
	r := newRoom(t)
	r.ann.Server = "" // a direct message
	for command, options := range map[string][]string{
		"chart": {"name:ph1"}, "range": {"from:0101", "to:0102"}, "ship": {"class:D6"},
	} {
		assert.True(t, r.ann.tries(command, options...).Public, command)
		assert.False(t, r.ann.tries(command, append(options, "private:true")...).Public, command)
	}
	assert.False(t, r.ann.tries("chart", "name:nonsense").Public)
}

func TestEveryChartIsShownWithinDiscordsLimits(t *testing.T) {
	r := newRoom(t)
	for _, e := range chart.Builtin().Search("") {
		m := r.ann.does("chart", "name:"+e.Name)
		require.Len(t, m.Images, 1, e.Name)
		assert.Contains(t, m.Images[0].Alt, e.Title)
		assert.Zero(t, strings.Count(m.Text, "```")%2, e.Name)
		assert.Contains(t, r.ann.does("help", "topic:charts").Text, "`"+e.Name+"`")
	}
}

func TestTheLongestLookupsFitAndTheirControlsWork(t *testing.T) {
	r := newRoom(t)
	for _, options := range [][]string{
		{"name:disruptor UIM overload", "range:8", "count:100", "shift:20"},
		{"name:disruptor", "range:999", "count:100", "shift:20"},
		{"name:phaser-4", "range:100", "count:100", "shift:20", "private:true"},
		{"name:DAC", "internals:100"},
		{"name:general hits", "internals:100"},
		{"name:detailed damage", "internals:100"},
		{"name:impulses", "speed:24 25 26 27 28 29 30 31"},
		{"name:move costs", "speed:17 19 23 25 26 28 29 31"},
		{"name:two-phase turn modes", "speed:8 9 10 11 12 13 14 15"},
	} {
		m := r.ann.does("chart", options...)
		assert.NotContains(t, m.Text, "…")
		for _, c := range controls(m) {
			assert.LessOrEqual(t, len(c.value), 100)
			reply := r.bob.uses(c.id, c.value)
			assert.False(t, reply.Refused, reply.Text)
			assert.NotContains(t, reply.Text, "…")
		}
	}
}

func TestAnyoneMayRollAPublicVolleyEvenAfterARestart(t *testing.T) {
	r := newRoom(t)
	odds := r.ann.does("chart", "name:photon", "range:4", "count:4", "shift:1")
	r.config.Dice = []int{1, 3, 4, 6}
	r.restart()
	volley := r.bob.taps(odds, "Roll 4 shots")
	assert.True(t, volley.Public)
	assert.Equal(t, commands.Data{Damage: new(16)}, volley.Data)
	assert.Contains(t, volley.Text, "<@bob>")

	assert.False(t, r.bob.taps(odds, "Photon torpedo, overload").Public, "browsing")
	assert.False(t, r.ann.taps(r.ann.does("chart", "name:photon", "range:4", "private:true"), "Roll 1 shot").Public)
}

func TestALookupButtonCannotRunABattlesCommand(t *testing.T) {
	r := newRoom(t)
	r.duel()
	assert.True(t, r.ann.uses("ask|0|0|0|0||orders||commit=true", "").Refused)
}

func TestLookupsLeaveABattlesDiceAlone(t *testing.T) {
	quiet, busy := newRoom(t), newRoom(t)
	busy.cat.does("chart", "name:DAC", "internals:5")
	for _, r := range []*room{quiet, busy} {
		r.duel()
		for range 6 {
			r.ann.tries("orders", "commit:true")
			r.bob.tries("orders", "commit:true")
			busy.cat.does("chart", "name:laser", "range:1", "volley:true")
		}
	}
	assert.Equal(t, quiet.state(), busy.state())
	assert.Equal(t, quiet.deliver()[0].Text, busy.deliver()[0].Text)
}

func TestSpeedsAsPeopleTypeThem(t *testing.T) {
	r := newRoom(t)
	want := r.ann.does("chart", "name:impulses", "speed:12,20,31").Text
	for _, typed := range []string{"12 20 31", "31, 20 and 12.", "12/20/31", "１２，20\u00a031"} {
		assert.Equal(t, want, r.ann.does("chart", "name:impulses", "speed:"+typed).Text, typed)
	}
	r.ann.isRefused("`12.5` is not a speed", "chart", "name:impulses", "speed:12.5")
	r.ann.isRefused("`12-20` is not a speed", "chart", "name:impulses", "speed:12-20")
	r.ann.isRefused("8 speeds at most", "chart", "name:impulses", "speed:1 2 3 4 5 6 7 8 9")
}

func TestChartSuggestionsResolveAsValuesAndAsLabels(t *testing.T) {
	r := newRoom(t)
	for typed, first := range map[string]string{"": "phaser-1", "ph3": "phaser-3", "Phaser I": "phaser-1", "dac": "dac", "overloaded p": "photon overload", "far side": "farside-arming"} {
		items := r.service.Suggest(t.Context(), r.ann.call("chart", []string{"name:" + typed}), "name")
		require.NotEmpty(t, items, typed)
		assert.Equal(t, first, items[0].Value)
		assert.Equal(t, r.ann.does("chart", "name:"+first).Text, r.ann.does("chart", "name:"+items[0].Label).Text)
	}
}

func TestHexesAsPeopleTypeThem(t *testing.T) {
	r := newRoom(t)
	for _, typed := range []string{"0802", "802", "08.02", "8,2", "8 2", "#0802", "hex 0802", "(8, 2)", "０８０２"} {
		assert.Equal(t, new(3), r.ann.tries("range", "from:"+typed, "to:0805").Data.Range, typed)
	}
	for _, typed := range []string{"82", "08021", "-802", "0802A", "here"} {
		r.ann.isRefused("is not a hex", "range", "from:"+typed, "to:0805")
	}
}

func TestBlankDisplays(t *testing.T) {
	r := newRoom(t)
	for _, k := range r.config.Rulesets[0].Catalogue().Classes {
		assert.Len(t, r.ann.does("ship", "class:"+string(k.ID)).Images, 1, k.ID)
	}
	assert.Contains(t, r.ann.does("ship", "class:Gorn battleship").Text, "house")
	assert.Contains(t, r.ann.does("ship", "ship:warbird").Text, "Armor 5/5", "with no battle, a name is a class")
	r.ann.isRefused("`KFF` Kzinti", "ship", "class:FF")
	r.ann.isRefused("no class called `D7`", "ship", "class:D7")
	assert.Contains(t, r.ann.does("ship", "class:heavy cruiser").Text, "Federation")
	r.ann.isRefused("`/ship class:`", "ship")

	r.duel() // whose D6 has lost two reactors
	assert.Contains(t, r.bob.does("ship", "class:D6").Text, "APR 6/6")
	inBattle := r.bob.tries("ship", "ship:D6", "private:false")
	assert.Contains(t, inBattle.Text, "APR 4/6")
	assert.False(t, inBattle.Public)
}
