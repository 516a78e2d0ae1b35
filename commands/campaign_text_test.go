package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFleetAndItsCourseCanBeTypedAsOneOption(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue")
	assert.Contains(t, r.ann.does("campaign orders", "fleet:r1 TO vega").Text, "R1 makes for Vega")
	r.ann.does("campaign name", "ship:Citadel", "name:Road to Ruin")
	assert.NotContains(t, r.ann.does("campaign orders", "fleet:Road to Ruin").Text, "makes for")
	assert.Contains(t, r.ann.does("campaign orders", "fleet:Road to Ruin to Deneb").Text, "R2 makes for Deneb")
	r.ann.isRefused("no fleet of yours called `R9`", "campaign orders", "fleet:R9", "commit:true")
	r.ann.isRefused("no fleet of yours called `R9`", "campaign orders", "fleet:R9 to Vega")
	r.ann.isRefused("Did you mean `Deneb`?", "campaign orders", "fleet:R1 to denub")
}

func TestAMissingOrUnknownTemplateListsThem(t *testing.T) {
	t.Parallel()
	r := newWarRoom(t)
	for _, options := range [][]string{nil, {"template:nonesuch"}} {
		r.gil.isRefused("romulan-war", "campaign new", options...)
		r.gil.isRefused("brawl", "campaign new", options...)
	}
}

func TestASideIsWarnedOfWhatASiegeOfItsHomeCosts(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue")
	r.gil.does("campaign gm edit", "what:fleet hex", "name:R1", "value:Mars")
	r.gil.does("campaign gm edit", "what:fleet hex", "name:B1", "value:0101")
	r.bob.isReady("fleet:B1 to Mars")
	r.ann.isReady()
	assert.Regexp(t, `(?s)1 Blue ship \(CA; 100 points\).*200 points.*This is your home.*besieged.*out of the war`, r.ann.does("campaign orders").Text)
	assert.NotContains(t, r.bob.does("campaign orders").Text, "⚠")
	r.ann.isReady("withdraw:all")
	r.bob.isReady("fight:all")

	console := r.ann.does("campaign orders").Text
	assert.Regexp(t, "Mars is besieged.*you are out of the war", console)
	assert.Contains(t, console, "Lately:")
	assert.NotContains(t, console, "Sighted")
	assert.Contains(t, r.ann.does("campaign history").Text, "Sighted: 1 ship of Blue at Mars")

	assert.Contains(t, r.ann.does("campaign build").Text, "You can build")
	receipt := r.ann.does("campaign build", "ships:CL").Text
	assert.Contains(t, receipt, "may not be finished")
	assert.NotContains(t, receipt, "You can build")

	r.bob.isReady()
	r.ann.isReady("fleet:R1 to Mars")
	assert.Regexp(t, "falls this turn.*out of the war", r.ann.does("campaign orders").Text)
}

func TestATablesResultIsToldInTheCampaignsOwnWords(t *testing.T) {
	t.Parallel()
	r := newWarRoom(t)
	r.start([]string{"template:brawl", "rules:starcruiser"}, "ann:Red", "bob:Blue")
	r.clash(false)
	r.gil.confirms("campaign gm result", "winner:Blue", "damage:Adder missiles 2")
	posts := textOf(r.deliver())
	assert.Contains(t, posts, "The GM awards the battle to Blue.")
	assert.NotRegexp(t, "(Intruder|Native) move", posts)
	assert.Contains(t, r.bob.does("campaign roster").Text, "regular crew. It has used")
}
