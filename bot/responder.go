package bot

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

// A responder answers one interaction, always in private.
type responder struct {
	discord  *client
	to       *interaction
	retry    backoff
	deferred bool
}

// A callback is the first response to an interaction.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data callbackData                      `json:"data,omitzero"`
}

type callbackData struct {
	message
	CustomID string   `json:"custom_id,omitzero"`
	Title    string   `json:"title,omitzero"`
	Choices  []choice `json:"choices,omitzero"`
}

// postpone buys time. The reply is not known yet, so it picks the deferral that leaves a private way
// to send either kind: under a private message an update, and anywhere else a private placeholder.
func (r *responder) postpone(ctx context.Context) error {
	kind, data := discordgo.InteractionResponseDeferredMessageUpdate, callbackData{}
	if !r.to.fromPrivateMessage() {
		kind, data.Flags = discordgo.InteractionResponseDeferredChannelMessageWithSource, discordgo.MessageFlagsEphemeral
	}
	r.deferred = true // even after an error: it may have arrived, and there is no time for another first response
	return r.callBack(ctx, kind, data)
}

func (r *responder) send(ctx context.Context, reply commands.Reply) error {
	if reply.TextBox != nil {
		// A modal must be a first response, and cannot answer another modal.
		if !r.deferred && r.to.Type != discordgo.InteractionModalSubmit {
			return r.callBack(ctx, discordgo.InteractionResponseModal, newModal(reply.TextBox))
		}
		reply = noTextBox
	}
	m := reply.Message
	m.Text = warnIfMuzzled(m.Text, r.to)
	replace := reply.Replace && r.to.fromPrivateMessage()
	switch {
	case !r.deferred && replace:
		return r.callBack(ctx, discordgo.InteractionResponseUpdateMessage, callbackData{message: newMessage(m)}, m.Images...)
	case !r.deferred:
		return r.callBack(ctx, discordgo.InteractionResponseChannelMessageWithSource, callbackData{message: newPrivateMessage(m)}, m.Images...)
	case replace || !r.to.fromPrivateMessage(): // the original is the private source, or the placeholder
		endpoint := discordgo.EndpointInteractionResponseActions(r.to.Application, r.to.Token)
		return r.request(ctx, http.MethodPatch, endpoint, encode(newMessage(m), m.Images...))
	default:
		endpoint := discordgo.EndpointFollowupMessage(r.to.Application, r.to.Token)
		return r.request(ctx, http.MethodPost, endpoint, encode(newPrivateMessage(m), m.Images...))
	}
}

func (r *responder) suggest(ctx context.Context, choices []choice) error {
	return r.callBack(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, callbackData{Choices: choices})
}

func newModal(box *commands.TextBox) callbackData {
	input := discordgo.TextInput{
		CustomID: "text", Style: discordgo.TextInputShort, Required: true,
		Label: box.Label, Placeholder: box.Placeholder, MaxLength: box.MaxLength,
	}
	rows := []discordgo.ActionsRow{{Components: []discordgo.MessageComponent{input}}}
	return callbackData{CustomID: box.ID, Title: box.Title, message: message{Components: rows}}
}

func (r *responder) callBack(ctx context.Context, kind discordgo.InteractionResponseType, data callbackData, images ...commands.Image) error {
	err := r.request(ctx, http.MethodPost, discordgo.EndpointInteractionResponse(r.to.ID, r.to.Token), encode(callback{kind, data}, images...))
	if refusalIn(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return nil // an earlier try arrived after all
	}
	return err
}

// request tries only briefly, since someone is watching and can tap again.
func (r *responder) request(ctx context.Context, method, endpoint string, b body) error {
	const retries, patience = 2, 5 * time.Second
	for failures := 0; ; failures++ {
		err := r.discord.answer(ctx, method, endpoint, b)
		wait := max(r.retry.after(failures), refusalIn(err).retryAfter)
		if err == nil || judge(err) != passing || failures == retries || wait > patience || sleep(ctx, wait) != nil {
			return redact(err, r.to.Token)
		}
	}
}

// expired reports whether an interaction's token is dead. Using it again risks a ban.
func expired(err error) bool {
	code := refusalIn(err).code
	return code == discordgo.ErrCodeUnknownInteraction || code == discordgo.ErrCodeUnknownWebhook
}
