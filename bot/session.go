package bot

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A session is one identity on the gateway, which later connections resume.
type session struct {
	*gateway
	library        *discordgo.Session
	ready, dropped signal
}

var (
	errStalled = errors.New("the gateway did not become ready in time")
	errDropped = errors.New("the connection dropped")
)

func (g *gateway) newSession(ctx context.Context) *session {
	s := &session{gateway: g, library: g.discord.newSession(), ready: newSignal(), dropped: newSignal()}
	s.library.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { s.dropped.raise() })
	s.library.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		switch e.Type {
		case "READY", "RESUMED":
			s.ready.raise()
		case "INTERACTION_CREATE":
			select {
			case g.interactions <- e.RawData:
			case <-ctx.Done():
			}
		}
	})
	return s
}

// connect holds one connection until it ends, and reports how long it was ready.
// It is also the watchdog: Open can block or deadlock, so nothing here waits on the library's lock.
func (s *session) connect(ctx context.Context) (time.Duration, error) {
	line, cut := context.WithCancel(context.WithoutCancel(ctx))
	defer cut()
	s.ready.lower()
	s.dropped.lower()
	s.library.Dialer = newDialer(line, s.timing.silence)

	opened := make(chan error, 1)
	go func() { opened <- safely(s.library.Open) }()
	// Open returns nil after any first frame, so only READY or RESUMED counts as success.
	watchdog := time.After(s.timing.handshake)
	for ready := s.ready; ready != nil || opened != nil; {
		select {
		case err := <-opened:
			if err != nil {
				return 0, err
			}
			opened = nil
		case <-ready:
			ready = nil
		case <-watchdog:
			return 0, errStalled
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}

	s.log.Info("connected to Discord")
	s.link.set(true)
	defer s.link.set(false)
	since := time.Now()
	select {
	case <-s.dropped:
		return time.Since(since), errDropped
	case <-ctx.Done():
		// A close frame takes the bot offline at once. Close sends it and then sleeps for a second.
		go s.library.Close()
		time.Sleep(s.timing.farewell)
		return time.Since(since), ctx.Err()
	}
}

// A signal is a flag that can be waited for.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

func (s signal) lower() {
	select {
	case <-s:
	default:
	}
}
