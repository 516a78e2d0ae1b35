package bot

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"hexfleet/bot/internal/discordtest"
)

func TestABrokenConnectionIsMended(t *testing.T) {
	for name, c := range map[string]struct {
		mishap discordtest.Mishap
		want   discordtest.Connections
	}{
		"asked to reconnect": {discordtest.Reconnect, discordtest.Connections{Identifies: 1, Resumes: 1}},
		"session invalid":    {discordtest.InvalidSession, discordtest.Connections{Identifies: 2}},
		"session timed out":  {4009, discordtest.Connections{Identifies: 2, Resumes: 1}},
		"dead link":          {discordtest.Silence, discordtest.Connections{Identifies: 1, Resumes: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			if c.mishap == discordtest.Silence {
				r.timing.silence = 500 * time.Millisecond
			}
			r.start()
			r.awaitLog("connected to Discord")
			r.discord.Disrupt(c.mishap)
			assert.Equal(t, c.want, r.discord.Connected())
			assert.Equal(t, "Aye.", r.alice.Slash(general, "orders").Text)
		})
	}
}

func TestAFailedHandshakeIsTriedAfresh(t *testing.T) {
	for name, mishap := range map[string]discordtest.Mishap{
		"op 7": discordtest.Reconnect, "op 9": discordtest.InvalidSession, "op 11": discordtest.HeartbeatAck,
		"silence": discordtest.Silence, "close 4000": 4000,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.timing.handshake = 300 * time.Millisecond
			r.discord.FailHandshakes(mishap)
			r.start()
			assert.Equal(t, "Aye.", r.alice.Slash(general, "orders").Text)
			assert.GreaterOrEqual(t, r.discord.Connected().Identifies, 2)
		})
	}
}

func TestShutdownDoesNotWaitForADeadlockedSession(t *testing.T) {
	r := newRig(t)
	r.timing.handshake = time.Hour
	r.discord.FailHandshakes(discordtest.Reconnect)
	r.start()
	r.eventually("a dial", func() bool { return r.discord.Calls(discordtest.GetGateway) > 0 })
	r.cancel()
	assert.NoError(t, r.ended())
}

func TestAFatalCloseCodeStopsTheBot(t *testing.T) {
	for code, want := range map[discordtest.Mishap]string{4004: "DISCORD_TOKEN was rejected", 4011: "too many servers", 4014: "intents"} {
		t.Run(want, func(t *testing.T) {
			r := newRig(t)
			r.discord.FailHandshakes(code)
			r.start()
			assert.ErrorContains(t, r.ended(), want)
		})
	}
}

func TestTheIdentifyAllowanceIsNeverOverspent(t *testing.T) {
	r := newRig(t)
	r.timing.handshake = 300 * time.Millisecond
	r.discord.LimitIdentifies(writeBurst+1, time.Hour)
	r.discord.FailHandshakes(slices.Repeat([]discordtest.Mishap{discordtest.InvalidSession}, 100)...)
	r.start()
	r.awaitLog("nearly used up")
	assert.Empty(t, r.discord.Violations())
}

func TestTheBotConnectsOnceTheAllowanceIsRefilled(t *testing.T) {
	r := newRig(t)
	r.discord.LimitIdentifies(0, 200*time.Millisecond)
	r.start()
	assert.Equal(t, discordtest.Connections{Identifies: 1}, r.discord.Connected())
}
