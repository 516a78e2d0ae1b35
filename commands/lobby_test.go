package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
)

func TestABattleStartsInItsOwnThreadWhenItsSeatsAreFull(t *testing.T) {
	r := newRoom(t)
	assert.Contains(t, r.ann.does("game new", "rules:sublight").Text, "Battle 1 is open")
	lobby := r.lastPost()
	assert.Equal(t, []string{"Join"}, styled(lobby.Message, commands.Primary))
	assert.Contains(t, r.ann.taps(lobby.Message, "Join").Text, "already have a seat")

	r.bob.taps(lobby.Message, "Join")
	posts := r.deliver()
	require.Len(t, posts, 2)
	assert.Equal(t, commands.ChannelID("channel"), posts[0].Channel)
	assert.Equal(t, "Battle 1: CA vs D6", posts[0].Thread)
	assert.Equal(t, commands.ChannelID("thread"), posts[1].Channel)
	assert.Equal(t, []string{"My orders"}, styled(posts[1].Message, commands.Primary))
	assert.Len(t, posts[1].Images, 1)
	assert.Equal(t, []commands.UserID{"ann"}, posts[1].Mentions, "Bob has just pressed Join, so needs no ping")
	assert.Contains(t, r.cat.taps(lobby.Message, "Join").Text, "already started")
}

func TestANamedOpponentsSeatIsKeptForThem(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "opponent:bob")
	assert.Equal(t, []commands.UserID{"bob"}, r.lastPost().Mentions)
	r.cat.isRefused("kept for <@bob>", "game join")
	assert.Contains(t, r.bob.does("game join").Text, "has begun")
}

func TestABareJoinDoesNotGuessBetweenLobbies(t *testing.T) {
	r := newRoom(t)
	r.cat.isRefused("No battle in this channel is waiting", "game join")
	r.ann.does("game new", "rules:sublight")
	r.bob.does("game new", "rules:sublight", "scenario:Mirror Match")
	r.cat.isRefused("`battle:2` for CS vs CS", "game join")
	r.cat.does("game join", "battle:1")
}

func TestLeavingAndCancellingAskFirst(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:free-for-all")
	r.bob.does("game join", "side:3")
	r.bob.isRefused("Only <@ann>", "game cancel")

	question := r.bob.does("game leave")
	assert.Equal(t, []string{"Leave"}, styled(question, commands.Danger))
	r.bob.taps(question, "Never mind")
	assert.Contains(t, r.bob.does("game status").Text, "<@bob>")
	r.bob.taps(question, "Leave")
	assert.NotContains(t, r.lastPost().Text, "<@bob>")

	r.ann.taps(r.ann.does("game cancel"), "Call it off")
	assert.Contains(t, r.lastPost().Text, "called off")
	r.bob.isRefused("was called off", "game join", "battle:1")
}

func TestTheHostCanGiveOpenSeatsToTheComputer(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:free-for-all")
	r.bob.does("game join")
	r.ann.taps(r.ann.does("game start"), "Start")
	assert.Contains(t, r.lastPost().Text, "Waiting for <@ann>, <@bob> to")
	assert.Contains(t, r.cat.does("game status").Text, "**Gorn**, the computer")
}

func TestTeamMatesShareOutTheirSidesShips(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:squadrons", "players:2v1")
	r.bob.does("game join", "side:1")
	r.cat.does("game join")
	status := r.dan.does("game status").Text
	assert.Regexp(t, `<@ann>: D6 [\w ]+, F5-2 [\w ]+\n`, status)
	assert.Regexp(t, `<@bob>: F5-1 [\w ]+\n`, status)
	r.ann.isRefused("Which unit?", "power", "orders:speed 3")
	r.ann.isRefused("F5-1 is another player's", "power", "orders:speed 3", "ship:f5 1")
	r.bob.does("power", "orders:speed 3")
	assert.Contains(t, r.bob.does("ship", "ship:D6").Text, "Reloads", "a team-mate's stores are no secret")
}

func TestPlayersPickShipsAsTheyWouldWriteThem(t *testing.T) {
	for _, ships := range []string{
		"CA, CL vs D6, F5, F5",
		"ca+cl v d6 + 2 f5",
		"Fed CA and Federation light cruiser VS. Klingon D6, Klingon FF x2",
		"CA CL versus D6, 2xF5",
	} {
		t.Run(ships, func(t *testing.T) {
			r := newRoom(t)
			r.ann.does("game new", "rules:Sub-Light", "ships:"+ships)
			assert.Contains(t, r.lastPost().Text, "CA+CL vs D6+F5+F5")
		})
	}
}

func TestAJoinerMayPickShipsWorthNoMore(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight")
	r.bob.isRefused("worth 110 points, and this side has 100", "game join", "ships:CS")
	r.bob.does("game join", "ships:Warbird")
	assert.Contains(t, r.ann.does("game status").Text, "CA vs WB")
}

func TestABadSetupOpensNothing(t *testing.T) {
	r := newRoom(t)
	for option, cause := range map[string]string{
		"scenario:picnic":  "The choices are duel, mirror",
		"ships:CA":         "with `vs` between them",
		"ships:CA vs D7":   "no class called `D7`",
		"ships:CA vs FF":   "could mean f5 or kff",
		"ships:CA vs 9 D6": "from 1 to 6 units",
		"ships:CA vs":      "from 1 to 6 units",
		"players:2":        "at least one for each of its players",
		"players:1v1v1":    "has 2 sides",
		"players:-1":       "has 2 sides",
		"side:3":           "only 2 sides",
		"options:warp":     "no option called `warp`",
		"opponent:ann":     "your own opponent",
		"computer:maybe":   "true or false",
		"colour:red":       "no option `colour`",
	} {
		r.ann.isRefused(cause, "game new", "rules:sublight", option)
	}
	r.ann.isRefused("not both", "game new", "rules:sublight", "computer:true", "opponent:bob")
	r.ann.isRefused("needs `rules`", "game new")
	assert.Empty(t, r.deliver())
	assert.Contains(t, r.ann.does("game list").Text, "in no battle")
}

func TestTheListPutsFirstWhatWaitsForMe(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.ann.commits()
	r.ann.does("game new", "rules:sublight", "scenario:mirror", "computer:true")
	list := r.ann.does("game list")
	assert.Regexp(t, `(?s)Waiting for you.*Battle 2.*Your other battles.*Battle 1.*waiting for <@bob>`, list.Text)
	assert.Contains(t, r.ann.taps(list, "Orders for battle 2").Text, "CS-1")
	r.ann.isRefused("more than one battle", "power", "orders:speed 1")
}

func TestPickingWeakerShipsEarnsNothingAndIsUndoneByLeaving(t *testing.T) {
	r := newRoom(t)
	r.ann.does("game new", "rules:sublight", "scenario:squadrons", "players:2 vs 1")
	r.bob.does("game join", "side:2", "ships:shuttle")
	r.bob.taps(r.bob.does("game leave"), "Leave")
	assert.Contains(t, r.lastPost().Text, "D6+F5+F5 vs CS+KFF+KFF+KFF")

	r.bob.does("game join", "side:2", "ships:shuttle")
	r.cat.does("game join")
	assert.NotContains(t, r.lastPost().Text, "starts weaker")

	r.dan.does("game new", "rules:sublight", "ships:CL vs D6", "computer:true")
	assert.Contains(t, r.lastPost().Text, "Federation starts weaker, and so with 20 victory points")
}
