package bot

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

const general = discordtest.General

// A rig is the bot between a fake service and the stand-in, with its waits shortened.
type rig struct {
	t       *testing.T
	discord *discordtest.Server
	service *fakeService
	tick    func(context.Context) error // if set, the service has a Tick
	alice   discordtest.User
	timing  timing
	log     logBuffer
	cancel  func()
	ended   func() error // waits for serve to return
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{t: t, discord: discordtest.New(t), timing: realTiming}
	r.alice = r.discord.NewUser()
	r.service = &fakeService{
		run:     func(commands.Call) commands.Reply { return say("Aye.") },
		trouble: func(string) error { return nil },
		posted:  make(chan struct{}, 1),
		lanes:   map[commands.Lane][]commands.Post{},
	}
	quick := backoff{time.Millisecond, 20 * time.Millisecond}
	r.timing.retry, r.timing.blocked, r.timing.reconnect = quick, quick, quick
	r.timing.identifyGap, r.timing.farewell, r.timing.sweep = 0, 0, time.Hour
	return r
}

func (r *rig) start() {
	ctx, cancel := context.WithCancel(r.t.Context())
	cfg := Config{Token: discordtest.Token, URL: r.discord.URL, Log: slog.New(slog.NewTextHandler(&r.log, nil))}
	result := make(chan error, 1)
	var service Service = r.service
	if r.tick != nil {
		service = tickingService{r.service, r.tick}
	}
	go func() { result <- serve(ctx, cfg, service, r.timing) }()
	r.cancel, r.ended = cancel, sync.OnceValue(func() error { return <-result })
	r.t.Cleanup(func() {
		if err := r.ended(); r.t.Failed() {
			r.t.Logf("serve returned %v, having logged:\n%s", err, r.log.String())
		}
	})
}

// finish stops the bot, which first completes every answer that it has begun.
func (r *rig) finish() {
	r.t.Helper()
	r.cancel()
	require.NoError(r.t, r.ended())
}

// untilDeferred holds the service up until the bot has made that many callbacks.
func (r *rig) untilDeferred(callbacks int) {
	for r.discord.Calls(discordtest.Callback) < callbacks && r.t.Context().Err() == nil {
		time.Sleep(time.Millisecond)
	}
}

func (r *rig) eventually(what string, holds func() bool) {
	r.t.Helper()
	require.Eventually(r.t, holds, 10*time.Second, time.Millisecond, what)
}

func (r *rig) awaitLog(text string) {
	r.t.Helper()
	r.eventually("a log line with "+text, func() bool { return strings.Contains(r.log.String(), text) })
}

// awaitCalls checks the first things that the bot reports about posts.
func (r *rig) awaitCalls(want ...string) {
	r.t.Helper()
	r.eventually(strings.Join(want, ", "), func() bool { return len(r.service.calls()) >= len(want) })
	require.Equal(r.t, want, r.service.calls()[:len(want)])
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
