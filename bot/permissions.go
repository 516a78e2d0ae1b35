package bot

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

// permissions are all that the bot uses, under the names that Discord's settings give them.
var permissions = []struct {
	bit  int64
	name string
}{
	{discordgo.PermissionViewChannel, "View Channel"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionAttachFiles, "Attach Files"},
	{discordgo.PermissionReadMessageHistory, "Read Message History"},
	{discordgo.PermissionCreatePublicThreads, "Create Public Threads"},
	{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
}

func inviteLink(application string) string {
	var bits int64
	for _, p := range permissions {
		bits |= p.bit
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, bits)
}

func permissionNames(bits int64) string {
	var names []string
	for _, p := range permissions {
		if bits&p.bit != 0 {
			names = append(names, p.name)
		}
	}
	return strings.Join(names, ", ")
}

// neededToPost is what a post with a map needs.
func neededToPost(inThread bool) int64 {
	const always = discordgo.PermissionViewChannel | discordgo.PermissionAttachFiles
	if inThread {
		return always | discordgo.PermissionSendMessagesInThreads
	}
	return always | discordgo.PermissionSendMessages
}

// warnIfMuzzled adds a line to a reply if the bot cannot post where it was asked. Replies need no
// permission, so otherwise players would see their commands work and wait for posts that never come.
// A lookup or a refusal leads to no post, and outside the bot's servers no admin can help.
func warnIfMuzzled(reply commands.Reply, in *interaction) string {
	if reply.Lookup || reply.Public || reply.Refused || !in.inBotsServer() {
		return reply.Text
	}
	if in.Permissions == nil || *in.Permissions&discordgo.PermissionAdministrator != 0 {
		return reply.Text
	}
	missing := neededToPost(in.Channel.isThread()) &^ *in.Permissions
	warned := reply.Text + "\n**Posts here are on hold** until an admin gives me: " + permissionNames(missing) + "."
	if missing == 0 || !fits(warned) {
		return reply.Text
	}
	return warned
}
