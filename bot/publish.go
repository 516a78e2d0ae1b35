package bot

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

// publish shows m to everyone present as a new message, or failing that to the sender alone.
// It returns an error only if the sender may be left with no answer.
func (r *responder) publish(ctx context.Context, m commands.Message) error {
	var err error
	switch {
	case r.hasPlaceholder():
		return r.publishPastPlaceholder(ctx, m)
	case r.deferred:
		err = r.followUpInPublic(ctx, m)
	default:
		err = r.callBack(ctx, discordgo.InteractionResponseChannelMessageWithSource, callbackData{message: newMessage(m)}, uploads(m)...)
	}
	if err == nil || expired(err) || rateLimited(err) { // a private reply would fare no better
		return err
	}
	r.notePrivate(err)
	return r.confide(ctx, m, false)
}

// publishPastPlaceholder fills the placeholder first, or else the follow-up would fill it and stay private.
// It is filled with the answer itself, so that the sender has that whatever fails afterwards.
func (r *responder) publishPastPlaceholder(ctx context.Context, m commands.Message) error {
	if err := r.confide(ctx, m, false); err != nil {
		return err
	}
	if err := r.followUpInPublic(ctx, m); err != nil {
		r.notePrivate(err)
		return nil
	}
	err := r.request(ctx, http.MethodDelete, r.original(), body{}, mayPass)
	if err != nil && refusalIn(err).code != discordgo.ErrCodeUnknownMessage {
		r.log.Warn("the private copy of a public reply could not be removed", "error", err)
	}
	return nil
}

// followUpInPublic repeats no request that may have arrived: a follow-up takes no nonce, so a roll would show twice.
func (r *responder) followUpInPublic(ctx context.Context, m commands.Message) error {
	// Discord says who typed a command only above the first response. The service signs the answer to a press.
	signed := "<@" + string(r.to.origin().User) + ">: " + m.Text
	if r.to.Type == discordgo.InteractionApplicationCommand && fits(signed) {
		m.Text = signed
	}
	return r.request(ctx, http.MethodPost, r.followUps(), encode(newMessage(m), uploads(m)...), rateLimited)
}

func (r *responder) notePrivate(why error) {
	r.log.Warn("a public reply was not confirmed, so its sender gets it in private", "error", why)
}
