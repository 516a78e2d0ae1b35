package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/commands"
)

var richRed = []string{"what:side treasury", "name:Red", "value:777"}

func TestAnEditIsLoggedAndToldOnlyToThoseItTouches(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue")
	assert.Contains(t, r.gil.does("campaign gm edit", richRed...).Text, "from 300 to 777")
	r.gil.does("campaign gm narrate", "side:red", "text:Help is near.")
	posts := textOf(r.deliver())
	assert.Contains(t, posts, "an edit that not everyone can see")
	for _, secret := range []string{"777", "Help is near"} {
		assert.NotContains(t, posts+r.bob.does("campaign history").Text+r.bob.does("campaign orders").Text, secret)
		assert.Contains(t, r.ann.does("campaign history").Text, secret)
		assert.Contains(t, r.gil.does("campaign history").Text, secret)
	}
	r.gil.isRefused("needs a `value`", "campaign gm edit", "what:system worth", "name:Vega")
	r.gil.confirms("campaign gm end", "winner:draw")
	assert.Contains(t, r.bob.does("campaign history").Text, "777")
}

func TestHistoryIsReadATurnAtATime(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue")
	r.ann.does("campaign orders", "fleet:R1", "to:Vega")
	r.gil.does("campaign gm force")
	r.gil.does("campaign gm force")
	latest := r.ann.does("campaign history")
	assert.NotContains(t, latest.Text, "takes Vega")
	earlier := r.ann.taps(latest, "◂ Turn 1")
	assert.Contains(t, earlier.Text, "Red takes Vega")
	assert.True(t, earlier.Replace)
	assert.NotContains(t, r.bob.does("campaign history", "turn:1").Text, "takes Vega")
	r.ann.isRefused("only turn 3", "campaign history", "turn:4")
}

// proposal is posted by Gil, who plays.
func (r *warRoom) proposal(command string, options ...string) commands.Message {
	r.deliver()
	assert.Contains(r.t, r.gil.does(command, options...).Text, "put to the other players")
	return r.lastPost().Message
}

func TestAGMWhoPlaysNeedsEveryPlayersConsent(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue", "gil:Green")
	proposal := r.proposal("campaign gm edit", richRed...)
	assert.Contains(t, proposal.Text, "proposes to change the treasury of `Red` to `777`. It needs <@ann>, <@bob>.")
	assert.Contains(t, r.gil.agreesTo(proposal).Text, "still needs <@ann>, <@bob>")
	r.ann.agreesTo(proposal)
	assert.Contains(t, r.ann.agreesTo(proposal).Text, "still needs <@bob>")
	assert.Equal(t, 300, r.ann.realm().Treasury)
	r.restart()
	last := r.bob.agreesTo(proposal)
	assert.Equal(t, 777, r.ann.realm().Treasury)
	assert.NotContains(t, r.diary(), "not everyone can see")
	assert.NotContains(t, last.Text+textOf(r.deliver())+r.gil.does("campaign history").Text, "300")
	assert.True(t, r.bob.taps(proposal, "Agree").Refused)

	r.gil.isRefused("narrates to everyone", "campaign gm narrate", "side:Red", "text:Psst")
	assert.Contains(t, r.proposal("campaign enrol", "side:Blue", "user:cat").Text, "proposes to enrol <@cat> on")
}

func TestAProposalEndsAtAnObjectionOrWhenItIsReplacedOrPlayMovesOn(t *testing.T) {
	r := wages(t, "ann:Red", "gil:Blue")
	for _, end := range []func(commands.Message){
		func(proposal commands.Message) { r.ann.picks(proposal, "Object") },
		func(commands.Message) { r.proposal("campaign gm end", "winner:Blue") },
		func(commands.Message) { r.ann.isReady(); r.gil.isReady() },
	} {
		proposal := r.proposal("campaign gm edit", richRed...)
		question := r.ann.picks(proposal, "Agree")
		end(proposal)
		assert.Contains(t, r.ann.taps(question, "Agree").Text, "lapsed")
	}
	assert.NotEqual(t, 777, r.ann.realm().Treasury)
}

func TestAnAgreedEditThatIsRefusedIsDroppedAndTellsNothing(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue", "gil:Green")
	proposal, save := r.proposal("campaign gm edit", "what:ship remove", "name:Nonesuch"), r.warSave()
	r.ann.agreesTo(proposal)
	reply := r.bob.agreesTo(proposal)
	assert.Contains(t, r.lastPost().Text, "so the proposal is dropped")
	assert.Nil(t, r.war().Proposal)
	assert.NotRegexp(t, "Aurora|every player's consent", reply.Text+textOf(r.posts)+r.diary())
	assert.Equal(t, save, r.warSave())
}

func TestAGMWhoPlaysLearnsNothingOfAPlayerOnAutopilot(t *testing.T) {
	r := wages(t, "ann:Red", "gil:Blue")
	for range 2 {
		r.gil.isReady()
		r.pass(aMiss)
	}
	refused := r.gil.taps(r.gil.does("campaign gm edit", "what:ship remove", "name:Nonesuch"), "Do it")
	assert.Contains(t, refused.Text, "do not allow")
	assert.NotContains(t, refused.Text, "Aurora")
	assert.NotContains(t, r.gil.confirms("campaign gm edit", richRed...).Text, "goes from")
	assert.Contains(t, textOf(r.deliver()), "With nobody here to consent**, the GM, who plays, decides to change the treasury")
	assert.Equal(t, 777, r.ann.realm().Treasury)
}

func TestAGMAloneAgainstTheComputerLearnsNoneOfItsSecrets(t *testing.T) {
	r := wages(t, "gil:Red")
	r.gil.isRefused("Did you mean `Blue`?", "campaign gm edit", "what:side treasury", "name:blu", "value:1")
	seen := r.gil.confirms("campaign gm edit", "what:side treasury", "name:Blue", "value:+1").Text +
		r.gil.confirms("campaign gm edit", "what:ship remove", "name:Nonesuch").Text + textOf(r.deliver()) + r.gil.does("campaign history").Text
	assert.NotRegexp(t, "goes from|Adder", seen)
	assert.Contains(t, r.diary(), "The treasury of Blue goes from")
	assert.Equal(t, "Done.", r.gil.does("campaign gm force").Text, "what tells no secret is done at once")
}

func TestARunOfHiddenEditsMakesOnePost(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue")
	for range 3 {
		r.gil.does("campaign gm edit", richRed...)
	}
	assert.Len(t, r.deliver(), 1)
}

func TestAProposalIsASentence(t *testing.T) {
	r := wages(t, "ann:Red", "gil:Blue")
	for want, typed := range map[string][]string{
		"end this wait now, with the orders as they stand.": {"force"},
		"give those awaited `1d` more.":                     {"extend", "by:1d"},
		"set the deadline to `none`.":                       {"deadline", "deadline:none"},
		"take <@ann> off their side.":                       {"dismiss", "user:ann"},
		"take up this server's content":                     {"content"},
		"make <@cat> the GM.":                               {"handover", "user:cat"},
		"end the war as a draw.":                            {"end", "winner:draw"},
	} {
		assert.Contains(t, r.proposal("campaign gm "+typed[0], typed[1:]...).Text, "proposes to "+want)
	}
}

func TestASideThatIsOutHasNoVeto(t *testing.T) {
	r := wages(t, "ann:Red", "bob:Blue", "cat:Green")
	r.gil.does("campaign gm edit", "what:ship remove", "name:Avalanche")
	r.gil.does("campaign gm edit", "what:fleet hex", "name:R1", "value:Eden")
	r.gil.does("campaign gm force")
	r.gil.does("campaign gm force")
	assert.Contains(t, r.cat.does("campaign orders").Text, "out of the war")
	r.gil.does("campaign gm handover", "user:ann")
	r.ann.does("campaign gm force")
	assert.Contains(t, r.lastPost().Text, "It needs <@bob>.")
}

func TestAGMWhoPlaysSeesNoSecretInOtherSidesBattle(t *testing.T) {
	t.Parallel()
	r := newWarRoom(t)
	r.start([]string{"template:brawl", "rules:starcruiser"}, "ann:Red", "bob:Blue", "gil:Green")
	r.clash(false, r.gil)
	assert.Contains(t, textOf(r.deliver()), "who plays in the campaign")
	for _, standing := range []string{"a player", "one who has left"} {
		for _, look := range []string{"game status", "map", "ship", "log"} {
			assert.Equal(t, accessDigest(r.cat.tries(look).Message), accessDigest(r.gil.tries(look).Message), "%s: /%s", standing, look)
		}
		for _, tool := range []string{"gm view", "gm force", "gm rewind"} {
			r.gil.isRefused("A GM who plays", tool)
		}
		r.ann.isRefused("not on that side", "game substitute", "user:gil")
		if standing == "a player" {
			r.gil.confirms("campaign leave")
		}
	}
	assert.NotEqual(t, r.cat.does("game status").Text, r.ann.does("game status").Text, "there are secrets to find")
	assert.Empty(t, r.gil.exportsWar().Realms)
}

func TestACampaignKeepsItsCopyOfTheContentUntilItsGMTakesUpTheNew(t *testing.T) {
	t.Parallel()
	r := newWarRoom(t)
	r.warden.uploadsCorsair()
	r.warden.does("content upload", `file:raiders.yaml
rules: sublight
campaigns:
  - id: raiders
    name: Raiders
    map: {columns: 9, rows: 5}
    sides:
      - {name: Red, home: Mars, treasury: 500, builds: [corsair], fleets: [{at: 0302, ships: [corsair]}]}
      - {name: Blue, home: Neptune, fleets: [{at: 0702, ships: [CL]}]}
    systems: [{name: Mars, hex: 0102, worth: 0}, {name: Neptune, hex: 0902, worth: 0}, {name: Vega, hex: 0502, worth: 0}]
`)
	r.start([]string{"template:raiders"}, "ann:Red", "bob:Blue")
	r.warden.does("content upload", r.warden.altered("kff", "id: kff", "id: corsair", "code: KFF", "code: CO", "name: ", "name: Corsair #", "aliases: ", "# ", "points: 80", "points: 45"))
	assert.Contains(t, r.ann.does("campaign build", "ships:corsair").Text, "Ordered for 80")
	r.gil.does("campaign gm content")
	assert.Contains(t, r.ann.does("campaign build", "ships:corsair").Text, "Ordered for 45")

	r.warden.does("content remove", "file:raiders.yaml")
	r.warden.does("content remove", "file:kff.yaml")
	r.gil.isRefused("keeps its own copy", "campaign gm content")
	r.restart()
	r.clash(false)
	assert.Contains(t, r.ann.does("ship").Text, "Corsair")
	r.gil.confirms("campaign gm resolve")
	assert.Equal(t, ordersOfTurn(2), r.war().Clock)
	assert.Contains(t, r.diary(), "joins R")
}
