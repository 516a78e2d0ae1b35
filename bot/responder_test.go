package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

func TestOnlyAPrivateMessageIsEverReplaced(t *testing.T) {
	for n := range 8 {
		private, replace, slow := n&1 != 0, n&2 != 0, n&4 != 0
		t.Run(fmt.Sprintf("private=%t replace=%t slow=%t", private, replace, slow), func(t *testing.T) {
			r := newRig(t)
			first := commands.Message{Text: "First", Images: []commands.Image{picture(t, "old")}, Rows: oneButton("Go")}
			second := commands.Message{Text: "Secret", Images: []commands.Image{picture(t, "new")}}
			callbacks := 1
			if private {
				callbacks++
			}
			if slow {
				r.timing.deferAfter = 20 * time.Millisecond
			}
			r.service.run = func(commands.Call) commands.Reply { return commands.Reply{Message: first} }
			r.service.press = func(commands.Press) commands.Reply {
				if slow {
					r.untilDeferred(callbacks)
				}
				return commands.Reply{Message: second, Replace: replace}
			}
			r.service.queue(1, commands.Post{Channel: general, Message: first})
			r.start()
			post := r.discord.NextPost(general)
			source := post
			if private {
				source = r.alice.Slash(general, "orders")
			}

			answer := r.alice.Press(source, "Go")
			assert.Equal(t, "Secret", answer.Text)
			assert.Equal(t, r.alice.ID, answer.Viewer)
			assert.Equal(t, slow, answer.Deferred)
			assert.Equal(t, private && replace, answer.ID == source.ID, "whether the source was replaced")
			assert.Empty(t, answer.Controls)
			require.Len(t, answer.Files, 1)
			assert.Equal(t, "new.png", answer.Files[0].Name)
			assert.Equal(t, []discordtest.Message{post}, r.discord.Posts(general))
		})
	}
}

func TestReplacingWithPlainTextClearsThePicture(t *testing.T) {
	r := newRig(t)
	console := commands.Message{Images: []commands.Image{picture(t, "map")}, Rows: oneButton("Commit")}
	r.service.run = func(commands.Call) commands.Reply { return commands.Reply{Message: console} }
	r.service.press = func(commands.Press) commands.Reply {
		return commands.Reply{Message: commands.Message{Text: "Sealed."}, Replace: true}
	}
	r.start()
	source := r.alice.Slash(general, "orders")
	assert.Equal(t, discordtest.Message{ID: source.ID, Channel: general, Viewer: r.alice.ID, Text: "Sealed."}, r.alice.Press(source, "Commit"))
}

var plotBox = commands.Reply{TextBox: &commands.TextBox{ID: "plot", Title: "Course", Label: "Moves", Placeholder: "ahead 2", MaxLength: 80}}

func TestATextBoxComesBackAsAPress(t *testing.T) {
	r := newRig(t)
	r.service.run = func(commands.Call) commands.Reply {
		return commands.Reply{Message: commands.Message{Text: "Console", Rows: oneButton("Type")}}
	}
	r.service.press = func(p commands.Press) commands.Reply {
		if p.Control != "plot" || p.Value == "again" {
			return plotBox
		}
		return commands.Reply{Message: commands.Message{Text: "Read: " + p.Value}, Replace: true}
	}
	r.start()

	console := r.alice.Slash(general, "orders")
	box := r.alice.Press(console, "Type")
	require.NotNil(t, box.Modal)
	assert.Equal(t, "Course", box.Modal.Title)
	assert.Equal(t, 80, box.Modal.Input.MaxLength)
	assert.Equal(t, noTextBox.Text, r.alice.Submit(box, "again").Text, "a modal cannot answer a modal")
	answer := r.alice.Submit(box, `left, "ahead"`)
	assert.Equal(t, `Read: left, "ahead"`, answer.Text)
	assert.Equal(t, console.ID, answer.ID)
}

func TestATextBoxCannotFollowADeferral(t *testing.T) {
	r := newRig(t)
	r.timing.deferAfter = time.Millisecond
	r.service.run = func(commands.Call) commands.Reply { r.untilDeferred(1); return plotBox }
	r.start()
	answer := r.alice.Slash(general, "orders")
	assert.Equal(t, noTextBox.Text, answer.Text)
	assert.Equal(t, r.alice.ID, answer.Viewer)
}

func TestADeferredReplySurvivesLostResponses(t *testing.T) {
	r := newRig(t)
	r.timing.deferAfter = time.Millisecond
	r.service.run = func(commands.Call) commands.Reply { r.untilDeferred(1); return say("Aye.") }
	r.discord.Fail(discordtest.Callback, discordtest.LostResponse)
	r.discord.Fail(discordtest.EditOriginal, discordtest.Fault{Status: 500})
	r.start()
	answer := r.alice.Slash(general, "orders")
	assert.Equal(t, "Aye.", answer.Text)
	assert.True(t, answer.Deferred)
}
