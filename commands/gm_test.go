package commands_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
)

func TestAGMIsNamedLaterOnlyWithEveryPlayersConsent(t *testing.T) {
	r := timedDuel(t)
	r.ann.does("game gm", "user:cat")
	r.cat.isRefused("not the GM", "gm view")
	r.bob.taps(r.bob.taps(r.lastPost().Message, "Agree").Message, "Agree")
	r.cat.does("gm view")
}

func TestTheGMSeesEverySeatOrOne(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.ann.does("power", "orders:speed 2", "commit:true")
	assert.Regexp(t, "(?s)<@ann>: sealed.*speed 2.*<@bob>: a draft", r.cat.does("gm view").Text)
	assert.NotContains(t, r.cat.does("gm view", "seat:2").Text, "<@ann>")
	assert.Contains(t, r.cat.does("gm view", "seat:2").Text, "wake me")
	r.cat.isRefused("seats 1 to 2", "gm view", "seat:3")
}

func TestTheGMExtendsForcesAndSkipsAWait(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.cat.does("gm extend", "by:1d")
	assert.Contains(t, r.lastPost().Text, "Due "+after(3*day))
	r.ann.does("power", "orders:speed 1")
	r.bob.does("power", "orders:speed 1")
	r.cat.does("gm force", "seat:1")
	r.cat.isRefused("not awaited", "gm force", "seat:1")
	r.cat.does("gm skip")
	assert.Contains(t, r.lastPost().Text, "CA speed 1;")
	assert.NotContains(t, r.lastPost().Text, "D6 speed 1")
}

func TestTheGMReplacesAPlayerWhoHasVanished(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.cat.does("gm replace", "seat:2", "user:dan")
	r.bob.isRefused("no seat", "orders")
	assert.Contains(t, r.dan.taps(r.lastPost().Message, "Take the seat").Text, "You now play for the **Klingon**")
	r.dan.does("orders")
}

func TestAnEditIsValidatedLoggedAndAnnouncedInEveryRuleset(t *testing.T) {
	for _, rules := range newTimedRoom(t).config.Rulesets {
		r, catalogue := newTimedRoom(t), rules.Catalogue()
		r.ann.does("game new", "rules:"+string(catalogue.ID), "gm:cat")
		r.bob.does("game join")
		unit := "unit:" + r.service.Suggest(t.Context(), r.cat.call("gm move", nil), "unit")[0].Value
		before := r.state()
		r.deliver()
		r.cat.isRefused("", "gm move", unit, "hex:9999")
		r.cat.isRefused("", "gm damage", unit, "amount:1", "part:teapot")
		assert.Empty(t, r.deliver())
		assert.Equal(t, before, r.state())

		for _, edit := range [][]string{
			{"gm move", unit, "hex:0505", "facing:C"}, {"gm damage", unit, "amount:1", "part:hull"}, {"gm repair", unit},
			{"gm add", "class:" + catalogue.Classes[0].Name, "seat:1", "hex:0606"},
			{"gm terrain", "hex:0909", "terrain:" + string(catalogue.Terrain[0])},
			{"gm remove", unit},
		} {
			done := r.cat.does(edit[0], edit[1:]...).Text
			assert.Contains(t, textOf(r.deliver()), "The GM has made an edit")
			assert.Contains(t, r.cat.does("log").Text, done)
			assert.NotContains(t, r.bob.does("log").Text, "The edit:")
		}
		r.cat.taps(r.cat.does("gm end", "winner:2"), "End it")
		assert.Contains(t, r.lastPost().Text, "wins** (<@bob>)")
	}
}

func TestAnEditReopensSealedOrders(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.ann.does("power", "orders:speed 2", "commit:true")
	r.pass(day)
	r.cat.does("gm option", "option:ew", "on:true")
	assert.Contains(t, r.lastPost().Text, "Due "+after(3*day))
	assert.ElementsMatch(t, []commands.UserID{"ann", "bob"}, r.lastPost().Mentions)
	assert.Contains(t, r.ann.does("orders").Text, "speed 2")
}

func TestAGMWhoPlaysEditsOnlyByConsent(t *testing.T) {
	r := timedDuel(t, "gm:ann")
	before := r.state()
	r.ann.does("gm move", "unit:D6", "hex:9999")
	r.bob.taps(r.bob.taps(r.lastPost().Message, "Agree").Message, "Agree")
	assert.Contains(t, r.lastPost().Text, "do not allow that edit")
	r.ann.does("gm damage", "unit:D6", "amount:3", "part:hull")
	assert.Regexp(t, "an edit: damage D6 .*hull.* by 3", r.lastPost().Text)
	assert.Equal(t, before, r.state())

	r.bob.taps(r.bob.taps(r.lastPost().Message, "Agree").Message, "Agree")
	assert.Contains(t, r.lastPost().Text, "An edit, with every player's consent")
	assert.NotEqual(t, before, r.state())
	r.ann.isRefused("narrates to everyone", "gm narrate", "text:Surrender", "side:2")
}

func TestAnEditNeverEndsABattleByAccident(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	before := r.state()
	r.cat.isRefused("would end the battle", "gm remove", "unit:D6")
	assert.Equal(t, before, r.state())
}

func TestAMissileCanBeEdited(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.playUntil(diceAreRolled)
	assert.Contains(t, r.cat.does("gm remove", "unit:m1").Text, "M1")
}

func TestRewindingAnEditTakesItBack(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.cat.does("gm option", "option:to-the-death", "on:true")
	assert.Contains(t, r.ann.does("game status").Text, "Optional rule")
	r.cat.taps(r.cat.choosesStop("gm rewind", 0), "Rewind")
	assert.NotContains(t, r.ann.does("game status").Text, "Optional rule")
}

func TestNothingIsSettledWhileASeatAwaitsItsNewPlayer(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.cat.does("gm replace", "seat:2", "user:dan")
	r.ann.isRefused("on offer to <@dan>", "game gm", "user:ann")
	r.ann.isRefused("on offer to <@dan>", "game draw")
}

func TestAPausedBattleIsNotAbandoned(t *testing.T) {
	r := timedDuel(t)
	r.dan.Member = &commands.Member{Manager: true, Roles: []commands.RoleID{"umpires"}}
	r.dan.does("gm role", "role:umpires")
	assert.Contains(t, r.ann.does("gm role").Text, "<@&umpires>")
	r.ann.taps(r.ann.does("game pause", "for:14d"), "Pause")
	r.pass(15 * day)
	r.dan.isRefused("not abandoned", "gm takeover")
}

func TestNarrationReachesItsAudienceAsPlainText(t *testing.T) {
	r := timedDuel(t, "gm:cat")
	r.cat.does("gm narrate", "text:A beacon wakes @everyone <@bob>")
	assert.NotContains(t, r.lastPost().Text, "<@bob>")
	assert.Empty(t, r.lastPost().Mentions)

	r.cat.does("gm narrate", "text:The beacon is a trap", "side:klingon")
	assert.Equal(t, []commands.UserID{"bob"}, r.lastPost().Mentions)
	assert.Contains(t, r.bob.taps(r.lastPost().Message, "Read it in the log").Text, "trap")
	assert.NotContains(t, textOf(r.posts)+r.ann.does("log").Text+r.dan.does("log").Text, "trap")
}

func TestOnlyTheGMRoleTakesOverAndOnlyWhatIsAbandoned(t *testing.T) {
	r := timedDuel(t, "deadline:none")
	r.dan.Member = &commands.Member{Roles: []commands.RoleID{"umpires"}}
	r.dan.isRefused("no GM role", "gm takeover")
	r.dan.isRefused("Manage Server", "gm role", "role:umpires")
	r.cat.Member = &commands.Member{Manager: true}
	r.cat.does("gm role", "role:umpires")
	r.ann.commits()
	r.now = r.now.Add(14*day - time.Hour)
	r.dan.isRefused("not abandoned", "gm takeover")
	r.pass(time.Hour)
	r.cat.isRefused("<@&umpires> role", "gm takeover")

	asked, demoted := r.dan.does("gm takeover"), r.person("dan")
	assert.True(t, demoted.taps(asked, "Take over").Refused, "the role is checked again on the button")
	require.False(t, r.dan.taps(asked, "Take over").Refused)
	assert.Contains(t, r.lastPost().Text, "<@dan> takes over")
	r.dan.does("gm view")
}
