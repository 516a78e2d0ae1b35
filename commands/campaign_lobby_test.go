package commands_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
	"hexfleet/store"
)

func TestPlayersGatherInACampaignsLobby(t *testing.T) {
	r := newWarRoom(t)
	r.ann.isRefused("no campaign here", "campaign join")
	r.gil.isRefused("rules", "campaign new", "template:brawl")
	r.gil.isRefused("The choices are", "campaign new", "template:picnic")
	r.gil.does("campaign new", "template:Brawl", "rules:sublight")
	lobby := r.lastPost().Message
	assert.Equal(t, []string{"Join"}, styled(lobby, commands.Primary))
	r.gil.isRefused("Nobody has joined", "campaign start")

	assert.Contains(t, r.ann.picks(lobby, "Join").Text, "Red")
	assert.Contains(t, r.ann.taps(lobby, "Join").Text, "already on the Red side")
	assert.Contains(t, r.bob.picks(lobby, "Join").Text, "Blue")
	r.ann.isRefused("already on the Blue side", "campaign enrol", "side:Red", "user:bob")
	r.ann.isRefused("on your own side", "campaign enrol", "side:Blue", "user:cat")
	r.bob.picks(lobby, "Join Red")
	r.cat.picks(lobby, "Join Blue")
	r.cat.picks(r.cat.picks(lobby, "Leave"), "Leave")
	r.gil.does("campaign enrol", "side:green")
	assert.Contains(t, r.lastPost().Text, "**Red**: <@ann>, <@bob>\n**Blue**: open\n**Green**: the computer")
	r.ann.isRefused("has not started", "campaign orders")

	assert.True(t, r.ann.taps(lobby, "Start").Refused)
	question := r.gil.picks(lobby, "Start")
	r.gil.picks(question, "Start")
	assert.True(t, r.gil.taps(question, "Start").Refused)
	assert.Contains(t, r.lastPost().Text, "**Green** (the computer)")
	assert.Equal(t, []commands.UserID{"ann", "bob"}, r.awaitedInWar())
	assert.Contains(t, r.cat.taps(lobby, "Join").Text, "already started")
}

func TestASideAndAGMHaveLimits(t *testing.T) {
	r := newWarRoom(t)
	for range 5 {
		r.gil.does("campaign new", "template:romulan-war")
	}
	r.gil.isRefused("which is the limit", "campaign new", "template:romulan-war")
	r.ann.isRefused("`campaign:5` for", "campaign join")
	for n := range 6 {
		r.gil.does("campaign enrol", "campaign:1", "side:1", fmt.Sprint("user:player", n))
	}
	r.ann.isRefused("at most 6", "campaign join", "campaign:1", "side:earth")
	r.gil.confirms("campaign gm end", "campaign:1")
	r.ann.isRefused("called off", "campaign join", "campaign:1")
	r.gil.does("campaign new", "template:romulan-war")
}

func TestNobodyTakesOneSidesSecretsToAnother(t *testing.T) {
	r := wages(t, "ann:Red", "eve:Red", "bob:Blue")
	r.eve.confirms("campaign leave")
	r.eve.isRefused("no side", "campaign orders")
	r.bob.isRefused("seen another side's secrets", "campaign enrol", "side:Blue", "user:eve")
	r.gil.isRefused("seen another side's secrets", "campaign enrol", "side:Blue", "user:gil")
	r.gil.does("campaign gm handover", "user:cat")
	r.bob.isRefused("seen another side's secrets", "campaign enrol", "side:Blue", "user:gil")
	r.bob.isRefused("seen another side's secrets", "campaign enrol", "side:Blue", "user:cat")
	r.gil.isRefused("<@cat>, the GM", "campaign gm force")
	r.cat.does("campaign enrol", "side:Red", "user:eve")
	assert.Contains(t, r.eve.does("campaign orders").Text, "Aurora")
}

func TestTeamMatesShareOrdersAndSplitTheShips(t *testing.T) {
	r := wages(t, "ann:Red", "eve:Red", "bob:Blue")
	r.eve.does("campaign build", "ships:CL")
	assert.Contains(t, r.ann.does("campaign orders").Text, "On order: CL at Mars")
	r.clash(false)
	assert.Len(t, r.record().Seats, 3)
	r.gil.does("campaign gm dismiss", "user:eve")
	r.eve.isRefused("no seat", "orders")
	r.playUntil(never)
	r.cameBackOnce()
}

func TestTheComputerRunsASideThatIsLeftAndTheLastToLeaveEndsTheWar(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue")
	r.clash(false)
	r.bob.confirms("campaign leave")
	r.ann.isRefused("agrees to no draw", "game draw")
	r.gil.isRefused("leave nobody playing", "campaign gm dismiss", "user:ann")
	r.gil.isRefused("has no side", "campaign gm dismiss", "user:bob")
	r.playUntil(never)
	assert.Equal(t, []commands.UserID{"ann"}, r.awaitedInWar())
	r.ann.confirms("campaign leave")
	assert.Equal(t, store.Over, r.war().State)
	assert.Contains(t, textOf(r.deliver()), "No player is left")
}

func TestOnlyASidesOwnPlayersTakeItsSeats(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue", "cat:Green")
	r.clash(false, r.cat)
	r.bob.does("campaign enrol", "side:Blue", "user:dan")
	for _, user := range []string{"cat", "dan", "gil", "stranger"} {
		r.ann.isRefused("not on that side", "game substitute", "user:"+user)
		r.gil.isRefused("not on that side", "gm replace", "seat:"+r.seatOf(r.ann), "user:"+user)
	}
	r.ann.isRefused("has the GM of campaign 1", "game gm", "user:cat")

	r.ann.does("campaign enrol", "side:Red", "user:eve")
	r.deliver()
	r.ann.does("game substitute", "user:eve")
	offer := r.lastPost().Message
	r.gil.does("campaign gm dismiss", "user:eve")
	assert.Contains(t, r.eve.taps(offer, "Take the seat").Text, "not on that side")
	r.ann.does("campaign enrol", "side:Red", "user:eve")
	assert.Contains(t, r.eve.picks(offer, "Take the seat").Text, "You now play for the **Red** side")
}

// seatOf is a player's seat in battle 1.
func (r *warRoom) seatOf(p person) string {
	for _, seat := range r.record().Seats {
		if seat.User == p.User {
			return fmt.Sprint(seat.Seat)
		}
	}
	require.Fail(r.t, "no seat", p.User)
	return ""
}

func TestABattleAgainstTheComputerCannotBeRewoundAloneIfOthersHaveAStake(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue", "cat:Green")
	r.clash(false, r.cat)
	r.bob.confirms("campaign leave")
	r.ann.commits()
	assert.Contains(t, r.ann.taps(r.ann.choosesStop("game rewind", 0), "Rewind").Text, "other sides have a stake")
	r.ann.isRefused("other sides have a stake", "game deadline", "deadline:none")
}

func TestListsAndRefusalsLeadToACampaign(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue")
	assert.Contains(t, r.ann.does("game list").Text, "Campaign 1, Brawl, in <#channel>: turn 1, orders, waiting for <@ann>, <@bob>")
	r.ann.isRefused("`/campaign orders`", "orders")
	assert.Contains(t, r.ann.does("help", "topic:campaign").Text, "`brawl`")
	assert.Len(t, r.ann.suggestions("campaign new", "template", "bra"), 1)

	abroad, nextDoor := r.ann, r.ann
	abroad.Server, nextDoor.Channel = "another", "lounge"
	assert.Contains(t, nextDoor.does("campaign orders").Text, "Aurora")
	assert.Contains(t, abroad.does("game list").Text, "Campaign 1")
	r.ann.isReady()
	assert.NotContains(t, abroad.does("game list").Text, "Campaign 1")
}
