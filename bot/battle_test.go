package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
	"hexfleet/game"
	"hexfleet/game/sublight"
	"hexfleet/store"
)

// serveReal runs the whole product on a database file for the nth time, and returns a function that stops it.
func serveReal(r *rig, path string, run int) (stop func()) {
	rules, err := sublight.New()
	require.NoError(r.t, err)
	db, err := store.Open(r.t.Context(), path)
	require.NoError(r.t, err)
	log := slog.New(slog.NewTextHandler(&r.log, nil))
	service := commands.New(db, commands.Config{Rulesets: []game.Ruleset{rules}, Entropy: rand.NewChaCha8([32]byte{}), Log: log})

	ctx, cancel := context.WithCancel(r.t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- serve(ctx, Config{Token: discordtest.Token, URL: r.discord.URL, Log: log}, service, r.timing)
	}()
	r.eventually("a connection", func() bool { return r.discord.Connected().Identifies == run })
	return func() {
		cancel()
		require.NoError(r.t, <-ended)
		require.NoError(r.t, db.Close())
	}
}

func TestARollIsPublicEverywhereUnlessAskedOtherwise(t *testing.T) {
	r := newRig(t)
	stop := serveReal(r, filepath.Join(t.TempDir(), "games.db"), 1)
	defer stop()
	r.alice.InstallApp()
	for _, channel := range []string{general, r.discord.NewDM(), r.discord.NewGroupChat(), r.discord.NewForeignChannel()} {
		open := r.alice.Slash(channel, "roll", "dice:2d6")
		assert.Empty(t, open.Viewer, open.Text)
		assert.Empty(t, open.Pings)
		assert.Equal(t, r.alice.ID, r.alice.Slash(channel, "roll", "dice:2d6", "private:true").Viewer)
		assert.Equal(t, []discordtest.Message{open}, r.discord.Posts(channel))
	}
	assert.NotContains(t, r.log.String(), "level=ERROR")
}

func TestTwoPeopleFightAWholeBattleAcrossARestart(t *testing.T) {
	r, path := newRig(t), filepath.Join(t.TempDir(), "games.db")
	alice, bob := r.alice, r.discord.NewUser()
	stop := serveReal(r, path, 1)

	alice.Slash(general, "game new", "rules:sublight", "scenario:carrier-strike")
	bob.Press(r.discord.NextPost(general), "Join")
	thread := r.discord.NextPost(general).ID
	post := r.discord.NextPost(thread)
	assert.Equal(t, []string{alice.ID}, post.Pings)
	require.Len(t, post.Files, 1)
	assert.Contains(t, post.Files[0].Alt, "WH")

	assert.Contains(t, alice.Suggest(thread, "power", "orders:speed 4")[0].Name, "speed 4, charge 4 lasers")
	console := alice.Submit(alice.Press(alice.Press(post, "My orders"), "Type…"), "speed 4")
	assert.Equal(t, alice.ID, console.Viewer)
	stop()
	defer serveReal(r, path, 2)()

	alice.Press(console, "Commit orders")
	bob.Slash(thread, "power", "orders:speed 5", "ship:all", "commit:true")
	post = r.discord.NextPost(thread)
	assert.Contains(t, post.Text, "WH speed 4; DD-1 speed 5; DD-2 speed 5")
	for ; !strings.Contains(post.Text, "Battle over"); post = r.discord.NextPost(thread) {
		_, awaited, _ := strings.Cut(post.Text, "Waiting for")
		for _, player := range []discordtest.User{alice, bob} {
			if strings.Contains(awaited, player.ID) {
				player.Press(player.Press(post, "My orders"), "Commit orders")
			}
		}
	}
	assert.NotContains(t, r.log.String(), "level=ERROR")
}

func TestAGMsChartIsUploadedAndOutlastsARestart(t *testing.T) {
	r, path := newRig(t), filepath.Join(t.TempDir(), "games.db")
	stop := serveReal(r, path, 1)
	r.alice.SetStanding(discordtest.Standing{Roles: []string{"41"}, Permissions: discordtest.ManageServer})
	r.alice.Slash(general, "gm role", "role:41")
	original := r.alice.Slash(general, "content download", "name:laser").Files[0]
	changed := strings.Replace(string(original.Data), "[5, 4, 3, 2, 1]", "[4, 4, 3, 2, 1]", 1)
	file := r.alice.Attach(discordtest.Attachment{Name: original.Name, Data: []byte(changed)})
	assert.Contains(t, r.alice.Slash(general, "content upload", "file:"+file).Text, "is in use")
	stop()

	defer serveReal(r, path, 2)()
	assert.Contains(t, r.alice.Slash(general, "chart", "name:laser", "range:1", "roll:1").Text, "hits on 1–4")
	assert.NotContains(t, r.log.String(), "level=ERROR")
}
