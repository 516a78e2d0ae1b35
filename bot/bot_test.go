package bot

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

func TestBadConfigurationIsOneLineOfAdvice(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct{ token, url, want string }{
		{"", r.discord.URL, "set DISCORD_TOKEN"},
		{"two\nlines", r.discord.URL, "set DISCORD_TOKEN"},
		{"wrong", r.discord.URL, "DISCORD_TOKEN was rejected"},
		{discordtest.Token, r.discord.URL[len("http://"):], "set HEXFLEET_DISCORD_URL"},
	} {
		err := Serve(t.Context(), Config{Token: c.token, URL: c.url}, r.service)
		require.ErrorContains(t, err, c.want)
		assert.NotContains(t, err.Error(), "\n")
	}
}

func TestServeTakesAPastedTokenAndStopsCleanly(t *testing.T) {
	r := newRig(t)
	ctx, stop := context.WithCancel(t.Context())
	result := make(chan error, 1)
	cfg := Config{Token: " Bot " + discordtest.Token + "\n", URL: r.discord.URL, Log: slog.New(slog.DiscardHandler)}
	go func() { result <- Serve(ctx, cfg, r.service) }()
	assert.Equal(t, "Aye.", r.alice.Slash(general, "orders").Text)
	stop()
	assert.NoError(t, <-result)
}

func TestShutdownFinishesAnInteractionInFlight(t *testing.T) {
	r := newRig(t)
	stop := make(chan func(), 1)
	r.service.run = func(commands.Call) commands.Reply {
		(<-stop)()
		time.Sleep(50 * time.Millisecond)
		return say("Done.")
	}
	r.start()
	stop <- r.cancel
	assert.Equal(t, "Done.", r.alice.Slash(general, "orders").Text)
	assert.NoError(t, r.ended())
}

func TestShutdownDoesNotSitOutARateLimit(t *testing.T) {
	r := newRig(t)
	r.discord.Fail(discordtest.CreateMessage, discordtest.Fault{Status: 429, RetryAfter: time.Hour})
	r.service.queue(1, postIn(general, "Turn 1"))
	r.start()
	r.awaitCalls("Failed 1")
	r.cancel()
	assert.NoError(t, r.ended())
}

func TestTokenResetWhileRunningStopsTheBot(t *testing.T) {
	r := newRig(t)
	r.start()
	r.alice.Slash(general, "orders")
	r.discord.RevokeToken()
	r.service.queue(1, postIn(general, "Turn 1"))
	assert.Equal(t, errTokenRejected, r.ended())
	assert.Equal(t, []string{"Failed 1"}, r.service.calls(), "the post is kept")
}

func TestRegistrationOutlastsAnOutage(t *testing.T) {
	r := newRig(t)
	r.discord.Fail(discordtest.GetApplication, discordtest.Fault{Status: 503, Page: true})
	r.discord.Fail(discordtest.RegisterCommands, discordtest.Fault{Status: 429, RetryAfter: 30 * time.Millisecond})
	r.start()
	r.awaitLog("https://discord.com/oauth2/authorize?client_id=1001&scope=bot+applications.commands&permissions=309237746688")
	assert.Len(t, r.discord.Commands(), 5)
}

func TestRefusedRegistrationStopsTheBot(t *testing.T) {
	r := newRig(t)
	invalid := discordtest.Fault{Status: 400, Code: 50035}
	r.discord.Fail(discordtest.RegisterCommands, invalid, invalid)
	r.start()
	assert.ErrorContains(t, r.ended(), "registering the slash commands")
	assert.NotContains(t, r.log.String(), "User Install", "which was not the trouble")
}
