package bot

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
)

// In threeWays, every side's one fleet is a move from Vega.
const threeWays = `
rules: sublight
campaigns:
  - id: three-ways
    name: Three Ways
    map: {columns: 9, rows: 9}
    sides:
      - {name: Red, home: Mars, fleets: [{at: 0303, ships: [KFF]}], ship-names: [Aurora]}
      - {name: Blue, home: Neptune, fleets: [{at: 0703, ships: [KFF]}], ship-names: [Adder]}
      - {name: Green, home: Eden, fleets: [{at: 0505, ships: [CL]}]}
    systems:
      - {name: Mars, hex: 0101, worth: 10}
      - {name: Neptune, hex: 0901, worth: 10}
      - {name: Eden, hex: 0509, worth: 10}
      - {name: Vega, hex: 0503, worth: 10}
`

// postWith reads on in a channel to the next post with some words.
func (r *rig) postWith(channel, words string) discordtest.Message {
	r.t.Helper()
	for {
		if post := r.discord.NextPost(channel); strings.Contains(post.Text, words) {
			return post
		}
	}
}

// commitsAt has each player whom a post awaits commit their orders as drafted.
func commitsAt(post discordtest.Message, players ...discordtest.User) {
	_, awaited, _ := strings.Cut(post.Text, "Waiting for")
	for _, player := range players {
		if strings.Contains(awaited, player.ID) {
			player.Press(player.Press(post, "My orders"), "Commit orders")
		}
	}
}

func sendsToVega(player discordtest.User, post discordtest.Message, fleet string) {
	player.Press(player.Choose(player.Press(post, "My orders"), "Send "+fleet+" to a system", "Vega"), "Commit orders")
}

func fightsAtVega(player discordtest.User, post discordtest.Message) {
	console := player.Press(post, "My orders")
	if strings.Contains(console.Text, "you will withdraw") {
		console = player.Press(console, "Fight at Vega")
	}
	player.Press(console, "Commit orders")
}

var boxes = regexp.MustCompile(`(\pL[\pL ]*) (\d+)/(\d+)`)

// damageOn lists the named parts on a ship's display that are not whole.
func damageOn(display discordtest.Message) (parts []string) {
	for _, part := range boxes.FindAllStringSubmatch(display.Text, -1) {
		if part[2] != part[3] {
			parts = append(parts, part[0])
		}
	}
	return parts
}

func TestAShipDamagedInOneBattleOfAThreePlayerCampaignEntersTheNextStillDamaged(t *testing.T) {
	r, path, runs := newRig(t), filepath.Join(t.TempDir(), "games.db"), 1
	gm, red, blue, green := r.alice, r.discord.NewUser(), r.discord.NewUser(), r.discord.NewUser()
	stop := serveReal(r, path, runs)
	defer func() { stop() }()
	restart := func() {
		stop()
		runs++
		stop = serveReal(r, path, runs)
	}

	gm.SetStanding(discordtest.Standing{Roles: []string{"41"}, Permissions: discordtest.ManageServer})
	gm.Slash(general, "gm role", "role:41")
	gm.Slash(general, "content upload", "file:"+gm.Attach(discordtest.Attachment{Name: "war.yaml", Data: []byte(threeWays)}))
	gm.Slash(general, "campaign new", "template:"+gm.Suggest(general, "campaign new", "template:three w")[0].Text())
	lobby := r.postWith(general, "waiting for players")
	require.Len(t, lobby.Files, 1)
	red.Press(lobby, "Join")
	restart()
	green.Press(lobby, "Join Green")
	blue.Press(lobby, "Join")
	gm.Press(gm.Press(lobby, "Start"), "Start")

	post := r.postWith(general, "Turn 1, orders.")
	assert.ElementsMatch(t, []string{red.ID, blue.ID, green.ID}, post.Pings)
	sendsToVega(red, post, "R1")
	restart()
	sendsToVega(blue, post, "B1")
	commitsAt(post, green)
	post = r.postWith(general, "to choose to fight or withdraw")
	fightsAtVega(red, post)
	fightsAtVega(blue, post)

	r.eventually("battle 1", func() bool { return r.threadOf("Battle 1") != "" })
	first := r.threadOf("Battle 1")
	assert.Empty(t, damageOn(red.Slash(first, "ship", "ship:Aurora")))
	restart()
	for post = r.discord.NextPost(first); !strings.Contains(post.Text, "Battle over"); post = r.discord.NextPost(first) {
		commitsAt(post, red, blue)
	}
	victor, ship := red, "Aurora"
	if strings.Contains(post.Text, "Blue wins") {
		victor, ship = blue, "Adder"
	}
	restart()

	post = r.postWith(general, "Turn 2, orders.")
	assert.Contains(t, post.Text, "wins the battle at Vega")
	damage := damageOn(victor.Slash(general, "campaign roster", "ship:"+ship))
	require.NotEmpty(t, damage, "the victor's crew could not mend it all")
	sendsToVega(green, post, "G1")
	commitsAt(post, red, blue)
	post = r.postWith(general, "to choose to fight or withdraw")
	fightsAtVega(victor, post)
	restart()
	fightsAtVega(green, post)

	r.eventually("battle 2", func() bool { return r.threadOf("Battle 2") != "" })
	second := r.threadOf("Battle 2")
	assert.Contains(t, r.postWith(second, "Waiting for").Pings, victor.ID)
	assert.Equal(t, damage, damageOn(victor.Slash(second, "ship", "ship:"+ship)))
	assert.NotContains(t, r.log.String(), "level=ERROR")
}

// threadOf is the id of a battle's opening post, and so of its thread. A battle's posts do not queue behind its campaign's.
func (r *rig) threadOf(battle string) string {
	for _, post := range r.discord.Posts(general) {
		if strings.HasPrefix(post.Text, "**"+battle+":") {
			return post.ID
		}
	}
	return ""
}
