package bot

import (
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

// A way is how a reply is asked for, and whether it is late.
type way struct {
	press, privateSource, slow bool
}

var (
	slowCommand      = way{slow: true}
	slowPrivatePress = way{press: true, privateSource: true, slow: true}
	everyWay         = []way{{}, slowCommand, {press: true}, {press: true, slow: true}, {press: true, privateSource: true}, slowPrivatePress}

	sevenRolled = announce(commands.Message{Text: "Seven"})
	autoMod     = discordtest.Fault{Status: 400, Code: codeAutoMod}
)

func inEveryWay(t *testing.T, test func(*testing.T, *rig, way)) {
	for _, w := range everyWay {
		t.Run(fmt.Sprintf("%+v", w), func(t *testing.T) { test(t, newRig(t), w) })
	}
}

// ask has Alice ask for the answer, and returns the new messages left when the bot has finished.
// The source of a press must be left as it was.
func (w way) ask(r *rig, answer func() commands.Reply) (public, private []discordtest.Message) {
	callbacks := 1
	reply := func() commands.Reply {
		if w.slow {
			r.untilDeferred(callbacks)
		}
		return answer()
	}
	if w.slow {
		r.timing.deferAfter = 20 * time.Millisecond
	}
	first := commands.Message{Text: "First", Rows: oneButton("Again")}
	r.service.press = func(commands.Press) commands.Reply { return reply() }
	r.service.run = func(commands.Call) commands.Reply { return reply() }
	if w.privateSource {
		callbacks++
		r.service.run = func(commands.Call) commands.Reply { return commands.Reply{Message: first} }
	}
	r.start()

	var source discordtest.Message
	switch {
	case w.privateSource:
		r.alice.Slash(general, "orders")
		source = r.alice.Private()[0]
	case w.press:
		r.service.queue(1, commands.Post{Channel: general, Message: first})
		source = r.discord.NextPost(general)
	}
	if w.press {
		r.alice.Press(source, "Again")
	} else {
		r.alice.Slash(general, "roll")
	}
	r.finish()

	public, private = r.discord.Posts(general), r.alice.Private()
	if w.press {
		assert.Contains(r.t, slices.Concat(public, private), source)
	}
	isSource := func(m discordtest.Message) bool { return m.ID == source.ID }
	return slices.DeleteFunc(public, isSource), slices.DeleteFunc(private, isSource)
}

func texts(messages []discordtest.Message) string {
	var all []string
	for _, m := range messages {
		all = append(all, m.Text)
	}
	return strings.Join(all, "|")
}

func TestAPublicReplyIsOneNewMessageThatPingsNobody(t *testing.T) {
	inEveryWay(t, func(t *testing.T, r *rig, w way) {
		reply := announce(commands.Message{
			Text: "Seven for <@" + r.alice.ID + "> @everyone", Images: []commands.Image{picture(t, "chart")}, Rows: oneButton("Reroll"),
		})
		reply.Replace = true
		public, private := w.ask(r, func() commands.Reply { return reply })
		assert.Empty(t, private)
		require.Len(t, public, 1)
		want := reply.Text
		if w == slowCommand {
			want = "<@" + r.alice.ID + ">: " + want
		}
		assert.Equal(t, want, public[0].Text)
		assert.Empty(t, public[0].Pings)
		assert.Len(t, public[0].Files, 1)
		assert.Equal(t, "Reroll", public[0].Primary())
		assert.NotRegexp(t, "level=(WARN|ERROR)", r.log.String())
	})
}

func TestNoOtherReplyIsEverSeen(t *testing.T) {
	secret := commands.Message{Text: "Secret"}
	for name, c := range map[string]struct {
		answer func() commands.Reply
		want   string
	}{
		"private lookup":        {func() commands.Reply { return commands.Reply{Message: secret, Lookup: true} }, secret.Text},
		"refusal marked public": {func() commands.Reply { return commands.Reply{Message: secret, Refused: true, Public: true} }, secret.Text},
		"crash":                 {func() commands.Reply { panic("bug") }, apology.Text},
	} {
		t.Run(name, func(t *testing.T) {
			inEveryWay(t, func(t *testing.T, r *rig, w way) {
				public, private := w.ask(r, c.answer)
				assert.Empty(t, public)
				assert.Equal(t, c.want, texts(private))
			})
		})
	}
}

func TestARefusedPublicReplyIsGivenInPrivate(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{"AutoMod": autoMod, "no permission": {Status: 403, Code: 50013}} {
		t.Run(name, func(t *testing.T) {
			inEveryWay(t, func(t *testing.T, r *rig, w way) {
				route := discordtest.Callback
				if w.slow {
					route = discordtest.FollowUp
				}
				public, private := w.ask(r, func() commands.Reply {
					r.discord.Fail(route, fault)
					reply := sevenRolled
					reply.Replace = true
					return reply
				})
				assert.Empty(t, public)
				assert.Equal(t, "Seven", texts(private))
				assert.Contains(t, r.log.String(), "gets it in private")
				assert.NotContains(t, r.log.String(), "secret-")
			})
		})
	}
}

func TestAPublicReplyTooLongForDiscordBecomesAPrivateApology(t *testing.T) {
	inEveryWay(t, func(t *testing.T, r *rig, w way) {
		public, private := w.ask(r, func() commands.Reply { return announce(commands.Message{Text: strings.Repeat("x", maxText+1)}) })
		assert.Empty(t, public)
		assert.Equal(t, apology.Text, texts(private))
		assert.NotEmpty(t, r.discord.Violations())
	})
}

func TestAFullReplyGoesUnsigned(t *testing.T) {
	full := strings.Repeat("x", maxText)
	public, _ := slowCommand.ask(newRig(t), func() commands.Reply { return announce(commands.Message{Text: full}) })
	assert.Equal(t, full, texts(public))
}

func TestTroubleNeverLosesARollNorPublishesItTwice(t *testing.T) {
	lost, down := discordtest.LostResponse, discordtest.Fault{Status: 500}
	limited := discordtest.Fault{Status: 429, RetryAfter: 5 * time.Millisecond}
	for name, c := range map[string]struct {
		way             way
		route           discordtest.Route
		fault           discordtest.Fault
		public, private int
	}{
		"callback unconfirmed":          {way{}, discordtest.Callback, lost, 1, 0},
		"edit fails":                    {slowCommand, discordtest.EditOriginal, down, 1, 0},
		"follow-up rate limited":        {slowCommand, discordtest.FollowUp, limited, 1, 0},
		"follow-up unconfirmed":         {slowCommand, discordtest.FollowUp, lost, 1, 1},
		"follow-up fails":               {slowCommand, discordtest.FollowUp, down, 0, 1},
		"press's follow-up unconfirmed": {slowPrivatePress, discordtest.FollowUp, lost, 1, 1},
		"press's follow-up fails":       {slowPrivatePress, discordtest.FollowUp, down, 0, 1},
		"deletion unconfirmed":          {slowCommand, discordtest.DeleteOriginal, lost, 1, 0},
		"placeholder cannot be deleted": {slowCommand, discordtest.DeleteOriginal, discordtest.Fault{Status: 400, Code: 50035}, 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.discord.Fail(c.route, c.fault)
			public, private := c.way.ask(r, func() commands.Reply { return sevenRolled })
			assert.Len(t, public, c.public)
			assert.Len(t, private, c.private)
			for _, m := range slices.Concat(public, private) {
				assert.Contains(t, m.Text, "Seven")
			}
			assert.NotContains(t, r.log.String(), "level=ERROR")
		})
	}
}

func TestWithoutExternalAppsTheSenderHasOnePrivateCopy(t *testing.T) {
	r := newRig(t)
	r.timing.deferAfter = time.Millisecond
	r.service.run = func(commands.Call) commands.Reply { r.untilDeferred(1); return sevenRolled }
	channel := r.discord.NewForeignChannel()
	r.discord.Set(channel, discordtest.ChannelState{NoExternalApps: true})
	r.alice.InstallApp()
	r.start()
	r.alice.Slash(channel, "roll")
	r.finish()
	assert.Empty(t, r.discord.Posts(channel))
	assert.Equal(t, "<@"+r.alice.ID+">: Seven", texts(r.alice.Private()))
}
