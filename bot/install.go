package bot

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

// install registers the commands and logs the invite link, waiting for Discord if need be.
func install(ctx context.Context, discord *client, table []commands.Command, log *slog.Logger, retry backoff) error {
	for failures := 0; ; failures++ {
		application, err := register(ctx, discord, table)
		switch {
		case err == nil:
			log.Info("commands registered; add the bot to a server with this link", "invite", inviteLink(application))
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case judge(err) != passing:
			return fmt.Errorf("registering the slash commands: %w", err)
		}
		log.Warn("cannot register the commands yet", "error", err)
		if err := sleep(ctx, max(retry.after(failures), refusalIn(err).retryAfter)); err != nil {
			return err
		}
	}
}

func register(ctx context.Context, discord *client, table []commands.Command) (application string, err error) {
	application, err = idIn(discord.call(ctx, http.MethodGet, discordgo.EndpointOAuth2Application("@me"), body{}))
	if err == nil {
		_, err = discord.call(ctx, http.MethodPut, discordgo.EndpointApplicationGlobalCommands(application), encode(define(table)))
	}
	return application, err
}
