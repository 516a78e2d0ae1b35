package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

// An application is the bot's entry in the developer portal. discordgo's own misnames the installs' key.
type application struct {
	ID       string                                            `json:"id"`
	Installs map[discordgo.ApplicationIntegrationType]struct{} `json:"integration_types_config"`
}

// mayAllowUsers is false only if Discord lists the installs that are on, and omits user installs.
func (a application) mayAllowUsers() bool {
	_, listed := a.Installs[discordgo.ApplicationIntegrationUserInstall]
	return listed || len(a.Installs) == 0
}

// A registration is what Discord accepted.
type registration struct {
	application string
	forUsers    bool
}

// install registers the commands and logs the links that add the bot, waiting for Discord if need be.
func install(ctx context.Context, discord *client, table []commands.Command, log *slog.Logger, retry backoff) error {
	for failures := 0; ; failures++ {
		done, err := register(ctx, discord, table)
		switch {
		case err == nil:
			done.report(log)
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

func register(ctx context.Context, discord *client, table []commands.Command) (registration, error) {
	data, err := discord.call(ctx, http.MethodGet, discordgo.EndpointOAuth2Application("@me"), body{})
	if err != nil {
		return registration{}, err
	}
	var app application
	if err := json.Unmarshal(data, &app); err != nil {
		return registration{}, err
	}
	put := func(forUsers bool) (registration, error) {
		_, err := discord.call(ctx, http.MethodPut, discordgo.EndpointApplicationGlobalCommands(app.ID), encode(define(table, forUsers)))
		return registration{app.ID, forUsers}, err
	}
	if app.mayAllowUsers() {
		// Discord documents no error for an install that is off, so any refusal earns a try without it.
		if done, err := put(true); err == nil || mayPass(err) || judge(err) == badToken {
			return done, err
		}
	}
	return put(false)
}

func (r registration) report(log *slog.Logger) {
	invite := inviteLink(r.application)
	if r.forUsers {
		log.Info("commands registered; add the bot to a server, or its lookups to your account, with these links",
			"invite", invite, "user_install", userInstallLink(r.application))
		return
	}
	log.Info("commands registered; add the bot to a server with this link", "invite", invite)
	log.Warn("people cannot add the lookups to their accounts: tick User Install on the application's Installation page, then restart",
		"page", portal+"/"+r.application+"/installation")
}

func userInstallLink(application string) string {
	return "https://discord.com/oauth2/authorize?client_id=" + application + "&integration_type=1&scope=applications.commands"
}
