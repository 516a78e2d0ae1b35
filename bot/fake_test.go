package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/commands"
)

// fakeService answers with whatever the test sets, and keeps its outbox in memory.
type fakeService struct {
	run     func(commands.Call) commands.Reply
	press   func(commands.Press) commands.Reply
	suggest func(context.Context, commands.Call, string) []commands.Item
	trouble func(method string) error // the outbox's methods ask it first
	posted  chan struct{}

	mu      sync.Mutex
	lastID  int64
	lanes   map[commands.Lane][]commands.Post
	history []string
}

func (*fakeService) Commands() []commands.Command {
	return []commands.Command{
		{Name: "orders", About: "Open your console"},
		{Name: "game new", About: "Open a battle", Options: []commands.Option{
			{Name: "rules", About: "Which rules", Required: true, Choices: []commands.Item{{Value: "sublight", Label: "Sublight"}}},
			{Name: "computer", About: "Play the computer", Kind: commands.Boolean},
			{Name: "opponent", About: "Whom to play", Kind: commands.User},
			{Name: "turns", About: "Turn limit", Kind: commands.Integer, Min: 1, Max: 99, Suggests: true},
		}},
		{Name: "move", About: "Plot a course", Options: []commands.Option{{Name: "path", About: "The course", Max: 200, Suggests: true}}},
		{Name: "game join", About: "Take a seat"},
		{Name: "gm ship add", About: "Add a ship", Options: []commands.Option{
			{Name: "crew", About: "Who sails it", Kind: commands.Role},
			{Name: "file", About: "Its design", Kind: commands.Attachment},
		}},
		{Name: "roll", About: "Roll dice", Anywhere: true},
	}
}

func (f *fakeService) Run(_ context.Context, c commands.Call) commands.Reply    { return f.run(c) }
func (f *fakeService) Press(_ context.Context, p commands.Press) commands.Reply { return f.press(p) }
func (f *fakeService) Posted() <-chan struct{}                                  { return f.posted }

func (f *fakeService) Suggest(ctx context.Context, c commands.Call, focused string) []commands.Item {
	return f.suggest(ctx, c, focused)
}

func (f *fakeService) queue(lane commands.Lane, p commands.Post) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.lastID++
	p.ID, p.Nonce = f.lastID, fmt.Sprint("nonce", f.lastID)
	f.lanes[lane] = append(f.lanes[lane], p)
	signal(f.posted).raise()
}

func (f *fakeService) Lanes(context.Context) (lanes []commands.Lane, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.trouble("Lanes"); err != nil {
		return nil, err
	}
	for lane, posts := range f.lanes {
		if len(posts) > 0 {
			lanes = append(lanes, lane)
		}
	}
	return lanes, nil
}

func (f *fakeService) NextPost(_ context.Context, lane commands.Lane) (*commands.Post, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.trouble("NextPost"); err != nil || len(f.lanes[lane]) == 0 {
		return nil, err
	}
	return new(f.lanes[lane][0]), nil
}

func (f *fakeService) Delivered(_ context.Context, post int64, thread commands.ChannelID) error {
	return f.record("Delivered", post, thread)
}
func (f *fakeService) Failed(_ context.Context, post int64) error {
	return f.record("Failed", post, "")
}
func (f *fakeService) ChannelGone(_ context.Context, post int64) error {
	return f.record("ChannelGone", post, "")
}
func (f *fakeService) Abandon(_ context.Context, post int64) error {
	return f.record("Abandon", post, "")
}

func (f *fakeService) record(method string, post int64, thread commands.ChannelID) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.trouble(method); err != nil {
		return err
	}
	f.history = append(f.history, strings.TrimSpace(fmt.Sprintf("%s %d %s", method, post, thread)))
	for lane, posts := range f.lanes {
		f.lanes[lane] = slices.DeleteFunc(posts, func(p commands.Post) bool { return p.ID == post && method != "Failed" })
	}
	return nil
}

// calls lists what the bot has reported about posts, such as "Delivered 1".
func (f *fakeService) calls() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.history)
}

// failOnce makes the first call of one method fail.
func failOnce(method string, how func() error) func(string) error {
	return func(called string) error {
		if called != method {
			return nil
		}
		method = ""
		return how()
	}
}

func diskFull() error { return errors.New("disk full") }

func say(text string) commands.Reply { return commands.Reply{Message: commands.Message{Text: text}} }

func announce(m commands.Message) commands.Reply {
	return commands.Reply{Message: m, Public: true, Lookup: true}
}

func postIn(channel, text string) commands.Post {
	return commands.Post{Channel: commands.ChannelID(channel), Message: commands.Message{Text: text}}
}

func picture(t *testing.T, name string) commands.Image {
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, len(name), 1))))
	return commands.Image{Name: name + ".png", Alt: "The " + name, PNG: encoded.Bytes()}
}

func oneButton(label string) []commands.Row {
	return []commands.Row{{Buttons: []commands.Button{{ID: "id:" + label, Label: label, Style: commands.Primary}}}}
}
