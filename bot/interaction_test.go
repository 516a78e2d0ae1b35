package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

func TestTheSendersStandingComesWithEveryRequest(t *testing.T) {
	r := newRig(t)
	members := make(chan *commands.Member, 1)
	reply := commands.Reply{Message: commands.Message{Rows: oneButton("Go")}}
	r.service.run = func(c commands.Call) commands.Reply { members <- c.Member; return reply }
	r.service.press = func(p commands.Press) commands.Reply { members <- p.Member; return reply }
	r.start()

	console := r.alice.Slash(general, "orders")
	assert.Equal(t, &commands.Member{Roles: []commands.RoleID{discordtest.Guild}}, <-members)

	for held, manager := range map[discordtest.Permission]bool{
		discordtest.SendMessages:                            false,
		discordtest.SendMessages | discordtest.ManageServer: true,
		discordtest.Administrator:                           true,
	} {
		r.alice.SetStanding(discordtest.Standing{Roles: []string{"41", "42"}, Permissions: held})
		r.alice.Press(console, "Go")
		assert.Equal(t, &commands.Member{Roles: []commands.RoleID{"41", "42", discordtest.Guild}, Manager: manager}, <-members)
	}

	r.alice.Slash(r.alice.DM(), "roll")
	assert.Nil(t, <-members)
}

func TestARoleOptionIsAPickerThatGivesAnID(t *testing.T) {
	r := newRig(t)
	r.service.run = func(c commands.Call) commands.Reply { return say(c.Options["crew"]) }
	r.start()
	const roleOption = 8
	assert.Equal(t, roleOption, r.discord.Commands()[3].Options[0].Options[0].Options[0].Type)
	assert.Equal(t, "42", r.alice.Slash(general, "gm ship add", "crew:42").Text)
}
