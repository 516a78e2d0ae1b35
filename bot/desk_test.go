package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

func TestACommandReachesTheServiceAsText(t *testing.T) {
	r := newRig(t)
	calls := make(chan commands.Call, 2)
	r.service.run = func(c commands.Call) commands.Reply { calls <- c; return say("Aye.") }
	r.start()

	reply := r.alice.Slash(general, "game new", "rules:sublight", "computer:true", "opponent:77", "turns:12")
	assert.Equal(t, r.alice.ID, reply.Viewer)
	assert.False(t, reply.Deferred)
	call := <-calls
	assert.NotEmpty(t, call.Interaction)
	assert.Equal(t, commands.Call{
		Origin: commands.Origin{
			Interaction: call.Interaction, User: commands.UserID(r.alice.ID), Channel: general, Server: discordtest.Guild,
			Member: &commands.Member{Roles: []commands.RoleID{discordtest.Guild}},
		},
		Command: "game new",
		Options: map[string]string{"rules": "sublight", "computer": "true", "opponent": "77", "turns": "12"},
	}, call)

	r.alice.Slash(general, "gm ship add")
	assert.Equal(t, "gm ship add", (<-calls).Command)
}

func TestControlsAreDrawnAndUsed(t *testing.T) {
	r := newRig(t)
	chart := picture(t, "map")
	r.service.run = func(commands.Call) commands.Reply {
		return commands.Reply{Message: commands.Message{Text: "<@" + r.alice.ID + "> @everyone", Images: []commands.Image{chart}, Rows: []commands.Row{
			{Buttons: []commands.Button{
				{ID: "a", Label: "Commit", Style: commands.Primary}, {ID: "b", Label: "Left", Disabled: true},
				{ID: "c", Label: "Power", Style: commands.Lit}, {ID: "d", Label: "Resign", Style: commands.Danger},
			}},
			{Menu: &commands.Menu{ID: "speed", Heading: "Speed", Items: []commands.Item{{Value: "5", Label: "Five", Hint: "Flank"}}}},
		}}}
	}
	r.service.press = func(p commands.Press) commands.Reply { return say(p.Control + "=" + p.Value) }
	r.start()

	console := r.alice.Slash(general, "orders")
	assert.Empty(t, console.Pings)
	assert.Equal(t, []discordtest.File{{Name: "map.png", Alt: "The map", Data: chart.PNG}}, console.Files)
	require.Len(t, console.Controls, 5)
	for n, c := range console.Controls[:4] {
		assert.Equal(t, n+1, c.Style, c.Label)
		assert.Equal(t, c.Label == "Left", c.Disabled, c.Label)
	}
	assert.Equal(t, []discordtest.Item{{Value: "5", Label: "Five", Description: "Flank"}}, console.Controls[4].Items)
	assert.Equal(t, "a=", r.alice.Press(console, console.Primary()).Text)
	assert.Equal(t, "speed=5", r.alice.Choose(console, "Speed", "Five").Text)
}

func TestSuggestions(t *testing.T) {
	r := newRig(t)
	r.timing.suggestBy = 200 * time.Millisecond
	r.service.suggest = func(ctx context.Context, c commands.Call, focused string) []commands.Item {
		switch typed := c.Options[focused]; typed {
		case "none":
			return nil
		case "many":
			return slices.Repeat([]commands.Item{{Value: "ahead", Label: "Ahead"}}, 30)
		case "slow":
			<-ctx.Done()
			return nil
		case "crash":
			panic("bug")
		default:
			return []commands.Item{{Value: typed + "0", Label: c.Command + " " + focused}}
		}
	}
	r.start()

	assert.Equal(t, []discordtest.Choice{{Name: "move path", Value: []byte(`"10"`)}}, r.alice.Suggest(general, "move", "path:1"))
	assert.Equal(t, []discordtest.Choice{{Name: "game new turns", Value: []byte(`10`)}}, r.alice.Suggest(general, "game new", "turns:1"))
	assert.Len(t, r.alice.Suggest(general, "move", "path:many"), 25)
	for _, typed := range []string{"none", "slow", "crash"} {
		assert.Empty(t, r.alice.Suggest(general, "move", "path:"+typed), typed)
	}
}

func TestAPanicCostsOnlyItsOwnCommand(t *testing.T) {
	r := newRig(t)
	r.service.run = func(c commands.Call) commands.Reply {
		if c.Command == "orders" {
			panic("a bug in the rules")
		}
		return say("Aye.")
	}
	r.start()
	assert.Equal(t, apology.Text, r.alice.Slash(general, "orders").Text)
	assert.Contains(t, r.log.String(), "a bug in the rules")
	assert.Equal(t, "Aye.", r.alice.Slash(general, "game join").Text)
}

func TestAReplyThatDiscordRefusesBecomesAnApology(t *testing.T) {
	r := newRig(t)
	r.service.run = func(commands.Call) commands.Reply { return say(strings.Repeat("x", 2001)) }
	r.start()
	assert.Equal(t, apology.Text, r.alice.Slash(general, "orders").Text)
	assert.Len(t, r.discord.Violations(), 1)
}

func TestLogsHoldNoInteractionToken(t *testing.T) {
	r := newRig(t)
	r.discord.Fail(discordtest.Callback, discordtest.Fault{Status: 400, Code: 50035})
	r.start()
	r.alice.Slash(general, "orders")
	r.awaitLog("/[token]/callback")
	assert.NotContains(t, r.log.String(), "secret-")
}

func TestAModalSubmitIsReadInEitherLayout(t *testing.T) {
	const input = `{"type":4,"custom_id":"text","value":"ahead 2"}`
	for _, layout := range []string{`{"type":1,"components":[%s]}`, `{"type":18,"component":%s}`} {
		var in interaction
		raw := `{"type":5,"user":{"id":"7"},"data":{"custom_id":"plot","components":[` + fmt.Sprintf(layout, input) + `]}}`
		require.NoError(t, json.Unmarshal([]byte(raw), &in))
		assert.Equal(t, commands.Press{Origin: commands.Origin{User: "7"}, Control: "plot", Value: "ahead 2"}, in.press())
	}
}
