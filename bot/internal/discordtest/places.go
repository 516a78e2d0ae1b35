package discordtest

import (
	"fmt"
	"strings"
)

// A place is the kind of chat that a channel belongs to.
type place int

const (
	home    place = iota // Guild, where the bot is a member
	foreign              // a server that has not added the bot
	botDM
	groupChat
)

const foreignGuild = "1004"

// The interaction contexts.
const (
	guildContext = iota
	botDMContext
	privateContext
)

// NewDM adds a direct message with the bot, and returns its id.
func (s *Server) NewDM() string { return s.newChannel(botDM) }

// NewGroupChat adds a private chat among users, and returns its id.
func (s *Server) NewGroupChat() string { return s.newChannel(groupChat) }

// NewForeignChannel adds a text channel in a server without the bot, and returns its id.
func (s *Server) NewForeignChannel() string { return s.newChannel(foreign) }

func (p place) context() int {
	switch p {
	case botDM:
		return botDMContext
	case groupChat:
		return privateContext
	default:
		return guildContext
	}
}

// kind is Discord's channel type.
func (c *channel) kind() int {
	const text, dm, groupDM, publicThread = 0, 1, 3, 11
	switch {
	case c.parent != nil:
		return publicThread
	case c.place == botDM:
		return dm
	case c.place == groupChat:
		return groupDM
	default:
		return text
	}
}

// origin is the fields of an event that say who sent it, from where, and through which installs.
func (in *interaction) origin(p place) string {
	guild, sender := "0", fmt.Sprintf(`"user":{"id":%q}`, in.user)
	if p.context() == guildContext {
		guild = Guild
		standing := in.standing
		if p == foreign {
			guild, standing = foreignGuild, Standing{}
		}
		sender = fmt.Sprintf(`"guild_id":%q,"member":{%s,%s}`, guild, sender, standing.fields())
	}
	var owners []string
	for _, install := range in.installs {
		owners = append(owners, fmt.Sprintf(`"%d":%q`, install, []string{guildInstall: guild, userInstall: in.user}[install]))
	}
	return fmt.Sprintf(`%s,"context":%d,"authorizing_integration_owners":{%s}`, sender, p.context(), strings.Join(owners, ","))
}
