package bot

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

// parcel is a message with each kind of attachment, and how they should arrive. The stand-in checks their content types.
func parcel(t *testing.T) (commands.Message, []discordtest.File) {
	var replay bytes.Buffer
	require.NoError(t, gif.Encode(&replay, image.NewGray(image.Rect(0, 0, 1, 1)), nil))
	chart := picture(t, "map")
	m := commands.Message{Text: "The battle", Images: []commands.Image{chart}, Files: []commands.File{
		{Name: "replay.gif", Alt: "The replay", Data: replay.Bytes()},
		{Name: "battle.json", Alt: "The export", Data: []byte(`{"turns":3}`)},
		{Name: "ships.yaml", Data: []byte("ships: []")},
		{Name: "errors.txt", Data: []byte("line 1")},
		{Name: "seed", Alt: "The seed", Data: []byte{7}},
	}}
	want := []discordtest.File{{Name: chart.Name, Alt: chart.Alt, Data: chart.PNG}}
	for _, f := range m.Files {
		want = append(want, discordtest.File(f))
	}
	return m, want
}

func TestFilesGoWithEveryReply(t *testing.T) {
	for _, public := range []bool{false, true} {
		t.Run(fmt.Sprint("public=", public), func(t *testing.T) {
			inEveryWay(t, func(t *testing.T, r *rig, w way) {
				m, want := parcel(t)
				shown, private := w.ask(r, func() commands.Reply { return commands.Reply{Message: m, Public: public} })
				if !public {
					shown = private
				}
				require.Len(t, shown, 1)
				assert.Equal(t, want, shown[0].Files)
			})
		})
	}
}

func TestFilesGoWithAReplacement(t *testing.T) {
	r := newRig(t)
	m, want := parcel(t)
	r.service.run = func(commands.Call) commands.Reply {
		return commands.Reply{Message: commands.Message{Files: m.Files[:1], Rows: oneButton("Export")}}
	}
	r.service.press = func(commands.Press) commands.Reply { return commands.Reply{Message: m, Replace: true} }
	r.start()
	source := r.alice.Slash(general, "orders")
	assert.Equal(t, want[1:2], source.Files)
	answer := r.alice.Press(source, "Export")
	assert.Equal(t, source.ID, answer.ID)
	assert.Equal(t, want, answer.Files)
}

func TestFilesGoWithPostsAndDirectMessages(t *testing.T) {
	r := newRig(t)
	m, want := parcel(t)
	r.service.queue(1, commands.Post{Message: m, Channel: general})
	r.service.queue(1, commands.Post{Message: m, Direct: commands.UserID(r.alice.ID)})
	r.start()
	assert.Equal(t, want, r.discord.NextPost(general).Files)
	assert.Equal(t, want, r.discord.NextPost(r.alice.DM()).Files)
}

func TestALargeUploadIsDeferred(t *testing.T) {
	r := newRig(t)
	r.service.run = func(commands.Call) commands.Reply {
		return commands.Reply{Message: commands.Message{Files: []commands.File{{Name: "replay", Alt: "The replay", Data: make([]byte, maxPromptUpload+1)}}}}
	}
	r.start()
	answer := r.alice.Slash(general, "orders")
	assert.True(t, answer.Deferred)
	assert.Equal(t, r.alice.ID, answer.Viewer)
	assert.Len(t, answer.Files, 1)
}
