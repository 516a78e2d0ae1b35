package bot

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

const directTries = 4

// deliverDirect gives up readily, since the battle's thread will do and its other posts are waiting.
// It logs no text: that was meant for one person.
func (c *courier) deliverDirect(ctx context.Context, post *commands.Post) error {
	var err error
	if c.head.message == "" {
		trying, stop := context.WithDeadline(ctx, c.head.giveUp)
		defer stop()
		c.head.message, err = c.direct.send(trying, post)
	}
	switch {
	case err == nil:
		return c.service.Delivered(ctx, post.ID, "")
	case judge(err) == badToken, ctx.Err() != nil:
		return err
	case refusedForGood(err):
		c.log.Info("a direct message was refused, so it goes to its battle's thread", "post", post.ID, "error", err)
	case c.mayTryAgain(err):
		return errors.Join(err, c.service.Failed(ctx, post.ID))
	default:
		c.log.Warn("a direct message is not getting through, so it goes to its battle's thread", "post", post.ID, "error", err)
	}
	return c.service.ChannelGone(ctx, post.ID)
}

// refusedForGood includes a want of permission, which no admin can mend in a direct message.
func refusedForGood(err error) bool {
	return !mayPass(err) && refusalIn(err).code != discordgo.ErrCodeOpeningDirectMessagesTooFast
}

func (c *courier) mayTryAgain(err error) bool {
	return !errors.Is(err, errDirectHeld) && c.head.failures+1 < directTries && c.pause(err) < time.Until(c.head.giveUp)
}
