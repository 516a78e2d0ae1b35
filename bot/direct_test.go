package bot

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

func directTo(user, text string) commands.Post {
	return commands.Post{Direct: commands.UserID(user), Message: commands.Message{Text: text}}
}

func TestDirectMessagesReachTheirOwnRecipients(t *testing.T) {
	r := newRig(t)
	bob := r.discord.NewUser()
	r.service.queue(1, directTo(r.alice.ID, "one"))
	r.service.queue(1, directTo(bob.ID, "two"))
	r.service.queue(1, directTo(r.alice.ID, "three"))
	r.start()
	r.awaitCalls("Delivered 1", "Delivered 2", "Delivered 3")
	assert.Equal(t, "one|three", texts(r.discord.Posts(r.alice.DM())))
	assert.Equal(t, "two", texts(r.discord.Posts(bob.DM())))
	assert.Equal(t, 2, r.discord.Calls(discordtest.OpenDM), "each channel is opened once")
}

func TestARefusedDirectMessageIsHandedBackQuietly(t *testing.T) {
	for name, recipient := range map[string]func(*rig) string{
		"closed":           func(r *rig) string { r.alice.CloseDMs(); return r.alice.ID },
		"no shared server": func(r *rig) string { r.alice.Leave(); return r.alice.ID },
		"unknown user":     func(*rig) string { return "99" },
		"no access": func(r *rig) string {
			r.discord.Fail(discordtest.OpenDM, discordtest.Fault{Status: 403, Code: 50001})
			return r.alice.ID
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.service.queue(1, directTo(recipient(r), "whisper"))
			r.service.queue(1, postIn(general, "next"))
			r.start()
			r.awaitCalls("ChannelGone 1", "Delivered 2")
			assert.NotRegexp(t, "whisper|level=(WARN|ERROR)", r.log.String())
		})
	}
}

func TestAPassingFaultDelaysADirectMessageButDoesNotRepeatIt(t *testing.T) {
	for name, c := range map[string]struct {
		route discordtest.Route
		fault discordtest.Fault
	}{
		"opened too fast": {discordtest.OpenDM, discordtest.Fault{Status: 400, Code: 40003}},
		"rate limit":      {discordtest.OpenDM, discordtest.Fault{Status: 429, RetryAfter: 50 * time.Millisecond}},
		"server error":    {discordtest.CreateMessage, discordtest.Fault{Status: 500}},
		"lost response":   {discordtest.CreateMessage, discordtest.LostResponse},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.discord.Fail(c.route, c.fault)
			r.service.queue(1, directTo(r.alice.ID, "whisper"))
			r.start()
			r.awaitCalls("Failed 1", "Delivered 1")
			assert.Equal(t, "whisper", texts(r.discord.Posts(r.alice.DM())))
		})
	}
}

func TestADirectMessageGetsOnlyAFewTries(t *testing.T) {
	r := newRig(t)
	r.discord.Fail(discordtest.OpenDM, slices.Repeat([]discordtest.Fault{{Status: 500}}, 100)...)
	r.service.queue(1, directTo(r.alice.ID, "whisper"))
	r.service.queue(1, postIn(general, "next"))
	r.start()
	r.awaitCalls("Failed 1", "Failed 1", "Failed 1", "ChannelGone 1", "Delivered 2")
	assert.NotRegexp(t, "whisper|level=ERROR", r.log.String())
}

func TestALongRateLimitOnDirectMessagesIsNeitherAwaitedNorBroken(t *testing.T) {
	r := newRig(t)
	r.discord.Fail(discordtest.OpenDM, discordtest.Fault{Status: 429, RetryAfter: time.Hour})
	r.service.queue(1, directTo(r.alice.ID, "one"))
	r.service.queue(1, directTo(r.alice.ID, "two"))
	r.service.queue(1, postIn(general, "next"))
	r.start()
	r.awaitCalls("ChannelGone 1", "ChannelGone 2", "Delivered 3")
	assert.Equal(t, 1, r.discord.Calls(discordtest.OpenDM))
}

func TestALostDirectChannelIsOpenedAfresh(t *testing.T) {
	r := newRig(t)
	r.service.queue(1, directTo(r.alice.ID, "one"))
	r.start()
	r.awaitCalls("Delivered 1")
	r.discord.Set(r.alice.DM(), discordtest.ChannelState{Deleted: true})
	r.service.queue(1, directTo(r.alice.ID, "two"))
	r.service.queue(1, directTo(r.alice.ID, "three"))
	r.awaitCalls("Delivered 1", "ChannelGone 2", "Delivered 3")
}

func TestADirectMessageThatArrivedIsNotSentAgain(t *testing.T) {
	r := newRig(t)
	r.service.trouble = failOnce("Delivered", diskFull)
	r.service.queue(1, directTo(r.alice.ID, "whisper"))
	r.start()
	r.awaitCalls("Delivered 1")
	assert.Equal(t, 1, r.discord.Calls(discordtest.CreateMessage))
}
