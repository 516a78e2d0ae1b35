package commands_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
)

func TestTwoTapsAlwaysMoveTheGameOn(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "computer:true")
	for post := r.lastPost(); !strings.Contains(post.Text, "Battle over"); post = r.lastPost() {
		console := r.ann.taps(post.Message, "My orders")
		require.False(t, r.ann.taps(console.Message, "Commit orders").Refused)
		require.NotEqual(t, post.ID, r.lastPost().ID)
	}
	assert.Empty(t, styled(r.lastPost().Message, commands.Primary))
	r.ann.isRefused("has ended", "orders")
	assert.Contains(t, r.ann.does("log").Text, "impulse")
}

func TestSealedOrdersCanBeRevisedUntilTheLastPlayerCommits(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.deliver()
	sealed := r.ann.does("power", "orders:speed 1", "commit:true")
	assert.Empty(t, styled(sealed, commands.Primary))

	console := r.ann.taps(r.ann.taps(sealed, "Revise my orders").Message, "Speed 2")
	assert.Contains(t, console.Text, "not committed")
	r.ann.taps(console.Message, "Commit changes")
	r.ann.does("power", "orders:speed 3") // never committed
	assert.Empty(t, r.deliver(), "nothing is said until everyone is in")

	assert.NotContains(t, r.bob.commits().Text, "not committed")
	assert.Contains(t, r.lastPost().Text, "CA speed 2")
	assert.Contains(t, r.ann.does("orders").Text, "had not committed their last changes")
}

func TestTapsAndTypingGiveTheSameOrders(t *testing.T) {
	byTaps, byTyping := newRoom(t), newRoom(t)
	for _, r := range []*room{byTaps, byTyping} {
		r.duel()
		r.ann.commits()
		r.bob.commits()
	}

	console := byTaps.ann.does("orders")
	for _, label := range []string{"Hold course", "↑ Ahead", "Right ↱", "Take one back", "↑ Ahead", "↰ Left", "Fire", "Lasers: all within 4"} {
		console = byTaps.ann.taps(console, label).Message
	}
	byTyping.ann.does("move", "orders:AHEAD 2 , left")
	typed := byTyping.ann.does("fire", "orders:lasers at iron fang when range ≤ 4")
	assert.Contains(t, typed.Text, "ahead 2, left")
	assert.Equal(t, typed.Text, console.Text)
	assert.Equal(t, typed.Images, console.Images)
}

func TestTheTextBoxAmendsTheOpenPage(t *testing.T) {
	r := newRoom(t)
	r.duel()
	box := r.ann.taps(r.ann.does("orders"), "Type…").TextBox
	require.NotNil(t, box)

	refused := r.ann.uses(box.ID, "speed 9")
	assert.True(t, refused.Refused)
	assert.Contains(t, refused.Text, "(Q2.0)")
	assert.Equal(t, []string{"Commit orders"}, styled(refused.Message, commands.Primary), "a refusal never costs the console")
	assert.Contains(t, r.ann.uses(box.ID, "speed 2").Text, "speed 2")
}

func TestARepeatedOrStalePressChangesNothing(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "computer:true")
	power := r.ann.does("orders")
	plan := r.ann.taps(power, "Commit orders").Message
	r.ann.taps(plan, "↰ Left")
	before := r.state()

	for _, reply := range []commands.Reply{r.ann.taps(power, "Commit orders"), r.ann.taps(plan, "↑ Ahead"), r.ann.taps(plan, "Commit orders")} {
		assert.True(t, reply.Refused)
		assert.Contains(t, reply.Text, "nothing was changed")
		assert.Contains(t, reply.Text, "**Course:** left, then")
	}
	assert.Equal(t, before, r.state())
}

func TestARequestThatArrivesTwiceActsOnce(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "computer:true")
	call := r.ann.call("orders", []string{"commit:true"})
	require.False(t, r.service.Run(t.Context(), call).Refused)
	before := r.state()
	assert.Contains(t, r.service.Run(t.Context(), call).Text, "arrived twice")
	assert.Equal(t, before, r.state())
}

func TestABadOrderNamesItsCauseAndChangesNothing(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.ann.does("power", "orders:speed 4")
	r.deliver()
	before := r.state()

	r.ann.isRefused("(Q2.0)", "power", "orders:speed 7", "commit:true")
	r.ann.isRefused("could not read", "power", "orders:speed 2, make it so")
	r.ann.isRefused("D6 is another player's", "power", "orders:stop", "ship:Iron Fang")
	r.ann.isRefused("no unit called", "power", "orders:stop", "ship:Enterprise")
	r.ann.isRefused("300 characters", "move", "orders:"+strings.Repeat("ahead ", 100))
	r.cat.isRefused("no seat", "power", "orders:stop")
	assert.Contains(t, r.bob.taps(r.ann.does("orders"), "Commit orders").Text, "another player's")
	assert.Contains(t, r.ann.uses("launch|1", "").Text, "do not know that button")
	assert.Equal(t, before, r.state())
	assert.Empty(t, r.deliver())

	r.ann.commits()
	r.bob.commits()
	r.ann.isRefused("set for this turn", "power", "orders:speed 1")
}

func TestAPlayerWhoseBreakDidNotFireStaysLocked(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.ann.does("standing", "orders:wake never", "commit:true")
	r.bob.does("standing", "orders:wake after impulse 1", "commit:true")
	r.bob.commits()
	assert.Empty(t, styled(r.ann.commits(), commands.Primary))
	assert.Equal(t, []commands.UserID{"bob"}, r.lastPost().Mentions)
	r.ann.isRefused("locked", "move", "orders:left")
	r.ann.isRefused("locked", "orders", "commit:true")
}

func TestPlayersTextStaysText(t *testing.T) {
	r := newRoom(t)
	r.duel()
	const hostile = "@everyone <@&1> `**x**`\n# '; DROP TABLE battles; --"
	for _, reply := range []commands.Reply{
		r.ann.tries("move", "orders:"+hostile), r.ann.tries("fire", "orders:lasers at "+hostile),
		r.ann.tries("ship", "ship:"+hostile), r.ann.tries("game new", "rules:sublight", "scenario:"+hostile),
		r.ann.tries("game new", "rules:sublight", "ships:CA vs "+hostile), r.ann.tries("log", "turn:"+hostile),
	} {
		assert.True(t, reply.Refused)
		assert.NotRegexp(t, `@|\*\*|\n`, reply.Text)
		assert.Zero(t, strings.Count(reply.Text, "`")%2, reply.Text)
	}
}

func TestSuggestionsShowHowTheTextReadsAndCanBeSubmittedByLabel(t *testing.T) {
	r := newRoom(t)
	r.duel()
	suggest := func(p person, command, option, typed string) []commands.Item {
		return r.service.Suggest(t.Context(), p.call(command, []string{option + ":" + typed}), option)
	}
	first := suggest(r.ann, "move", "orders", "f f l")[0]
	assert.Equal(t, "f f l", first.Value)
	assert.Contains(t, first.Label, "ahead 2, left")
	assert.Contains(t, r.ann.does("move", "orders:"+first.Label).Text, "ahead 2, left")
	assert.Equal(t, "close on D6", suggest(r.ann, "move", "orders", "clo")[0].Value)
	assert.Contains(t, suggest(r.ann, "power", "orders", "speed 9")[0].Label, "Q2.0")
	assert.Equal(t, "CA vs WB", suggest(r.cat, "game new", "ships", "CA vs warb")[0].Value)
	assert.Empty(t, suggest(r.cat, "move", "orders", ""), "a spectator has no orders")
}

// Every control of every message is within Discord's limits and does something, whatever the scenario.
func TestWanderingThroughTheControls(t *testing.T) {
	for _, setup := range []string{"scenario:squadrons", "scenario:carrier-strike", "scenario:base-assault", "ships:6 WH vs 6 BB"} {
		t.Run(setup, func(t *testing.T) {
			r, random := newRoom(t), rand.New(rand.NewPCG(1, 2))
			r.ann.does("game new", "rules:sublight", "computer:true", "options:ew", setup)
			for range 6 {
				screen := r.ann.tries("orders").Message
				for range 5 {
					if offered := controls(screen); len(offered) > 0 {
						c := offered[random.IntN(len(offered))]
						reply := r.ann.uses(c.id, c.value)
						require.False(t, reply.Refused, "%s: %s", c.label, reply.Text)
						screen = reply.Message
					}
				}
				r.ann.tries("orders", "commit:true")
				r.deliver()
			}
		})
	}
}

func TestOneOrderCanGoToSeveralUnits(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:squadrons", "computer:true")
	all := r.ann.does("power", "orders:speed 2", "ship:ALL").Text
	assert.Equal(t, 2, strings.Count(all, "speed 2"))
	assert.Contains(t, all, "**F5-1, F5-2** · Power: speed 2", "orders that read the same are shown once")
	assert.Equal(t, 2, strings.Count(r.ann.does("power", "orders:speed 1", "ship:f5-1, Warhound").Text, "speed 1"))
	before := r.state()
	r.ann.isRefused("has no shields", "power", "orders:shields, stop", "ship:F5-1, D6")
	assert.Equal(t, before, r.state(), "one refusal refuses all")
}

func TestEveryUnitOfALargeForceCanBeReachedByTaps(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "ships:6 WH vs BS", "computer:true")
	r.ann.does("fire", "orders:fighters now", "ship:ships")
	r.ann.does("standing", "orders:wake after impulse 1", "ship:WH-1", "commit:true")
	assert.Contains(t, r.ann.taps(r.ann.commits(), "G30").Text, "**G30**")
}
