package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// The gateway keeps the bot connected and passes on its interactions. It does the reconnecting itself,
// because discordgo would retry a rejected token for ever and spend identifies without counting.
type gateway struct {
	discord      *client
	interactions chan<- json.RawMessage
	link         *link
	log          *slog.Logger
	timing       timing
}

// fatalCloses are the close codes that no retry can cure, apart from a bad token.
var fatalCloses = map[int]string{
	4010: "it refused the shard; update hexfleet",
	4011: "the bot is in too many servers for one connection; hexfleet does not shard",
	4012: "it no longer speaks this API version; update hexfleet",
	4013: "it does not know the intents; update hexfleet",
	4014: "it does not allow the intents; check " + whereTokensAre,
}

// run returns when ctx ends or Discord will not have the bot.
func (g *gateway) run(ctx context.Context) error {
	session := g.newSession(ctx)
	for failures := 0; ; failures++ {
		var lasted time.Duration
		err := g.awaitAllowance(ctx)
		if err == nil {
			lasted, err = session.connect(ctx)
		}
		switch code := closeCode(err); {
		case ctx.Err() != nil:
			return ctx.Err()
		case judge(err) == badToken:
			return err
		case fatalCloses[code] != "":
			return fmt.Errorf("the Discord gateway closed with code %d: %s", code, fatalCloses[code])
		}

		if lasted >= g.timing.steady {
			failures = 0
		}
		wait := max(g.timing.reconnect.after(failures), refusalIn(err).retryAfter)
		// A stalled session may hold its own lock for good, and one turned away cannot be resumed.
		if errors.Is(err, errStalled) || closeCode(err) != 0 {
			session, wait = g.newSession(ctx), max(wait, g.timing.identifyGap)
		}
		g.log.Warn("not connected to Discord; will try again", "in", wait, "error", redact(err, g.discord.token))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// awaitAllowance waits out a nearly spent day's allowance of identifies: Discord resets the token of
// a bot that exceeds it. Even a resume can end in as many identifies as its socket lets through.
func (g *gateway) awaitAllowance(ctx context.Context) error {
	data, err := g.discord.call(ctx, http.MethodGet, discordgo.EndpointGatewayBot, body{})
	if err != nil {
		return err
	}
	var status discordgo.GatewayBotResponse
	if err := json.Unmarshal(data, &status); err != nil {
		return err
	}
	limit := status.SessionStartLimit
	if limit.Remaining > writeBurst {
		return nil
	}
	wait := time.Duration(limit.ResetAfter) * time.Millisecond
	g.log.Warn("today's connections to Discord are nearly used up; waiting for more", "left", limit.Remaining, "for", wait)
	return sleep(ctx, wait)
}
