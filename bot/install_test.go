package bot

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

func TestLookupsAreRegisteredAsWidelyAsTheApplicationAllows(t *testing.T) {
	const link = "https://discord.com/oauth2/authorize?client_id=1001&integration_type=1&scope=applications.commands"
	for _, c := range []struct {
		portal        discordtest.Portal
		roll          string
		registrations int
	}{
		{discordtest.Portal{}, "[0 1] [0 1 2]", 1},
		{discordtest.Portal{Unreported: true}, "[0 1] [0 1 2]", 1},
		{discordtest.Portal{NoUserInstall: true}, "[0] [0 1]", 1},
		{discordtest.Portal{NoUserInstall: true, Unreported: true}, "[0] [0 1]", 2},
	} {
		t.Run(fmt.Sprintf("%+v", c.portal), func(t *testing.T) {
			r := newRig(t)
			r.discord.SetPortal(c.portal)
			r.start()
			for _, command := range r.discord.Commands() {
				want := "[0] [0]"
				if command.Name == "roll" {
					want = c.roll
				}
				assert.Equal(t, want, fmt.Sprint(command.Installs, command.Contexts), command.Name)
			}
			assert.Equal(t, "Aye.", r.alice.Slash(general, "orders").Text)
			assert.Equal(t, "Aye.", r.alice.Slash(r.discord.NewDM(), "roll").Text)
			r.awaitLog("invite=")
			r.finish()

			assert.Equal(t, c.registrations, r.discord.Calls(discordtest.RegisterCommands))
			if log := r.log.String(); c.portal.NoUserInstall {
				assert.Equal(t, 1, strings.Count(log, "tick User Install"))
				assert.NotContains(t, log, link)
			} else {
				assert.Contains(t, log, link)
				assert.NotContains(t, log, "User Install")
			}
		})
	}
}

func TestAnOutageDoesNotCostTheUserInstall(t *testing.T) {
	r := newRig(t)
	r.discord.Fail(discordtest.RegisterCommands, discordtest.Fault{Status: 503, Page: true})
	r.start()
	r.alice.InstallApp()
	assert.Equal(t, "Aye.", r.alice.Slash(r.discord.NewGroupChat(), "roll").Text)
}

func TestADirectMessageHasASenderAndNoServer(t *testing.T) {
	r := newRig(t)
	r.service.run = func(c commands.Call) commands.Reply { return say(fmt.Sprintf("%s in %q", c.User, c.Server)) }
	r.start()
	assert.Equal(t, r.alice.ID+` in ""`, r.alice.Slash(r.discord.NewDM(), "roll").Text)
}
