package bot

import (
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

// A message is what a post, a reply and an edit send. discordgo's own types lack nonces and alt text.
// Empty values are sent and nil ones are not, so an edit clears whatever it does not replace.
type message struct {
	Content      *string                `json:"content,omitzero"`
	Components   []discordgo.ActionsRow `json:"components,omitzero"`
	Attachments  []attachment           `json:"attachments,omitzero"`
	Mentions     *mentions              `json:"allowed_mentions,omitzero"`
	Flags        discordgo.MessageFlags `json:"flags,omitzero"`
	Nonce        string                 `json:"nonce,omitzero"`
	EnforceNonce bool                   `json:"enforce_nonce,omitzero"`
}

type attachment struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
	Alt      string `json:"description,omitzero"`
}

type mentions struct {
	Parse [0]string         `json:"parse"` // nothing pings merely by being in the text
	Users []commands.UserID `json:"users,omitempty"`
}

const (
	maxMentions = 100
	maxText     = 2000
)

func fits(text string) bool { return len(utf16.Encode([]rune(text))) <= maxText }

// newMessage lays out m so that it pings nobody.
func newMessage(m commands.Message) message {
	out := message{Content: &m.Text, Components: []discordgo.ActionsRow{}, Attachments: []attachment{}, Mentions: &mentions{}}
	for _, r := range m.Rows {
		if row := newRow(r); len(row.Components) > 0 {
			out.Components = append(out.Components, row)
		}
	}
	for n, u := range uploads(m) {
		out.Attachments = append(out.Attachments, attachment{strconv.Itoa(n), u.name, u.alt})
	}
	return out
}

func newPrivateMessage(m commands.Message) message {
	out := newMessage(m)
	out.Flags = discordgo.MessageFlagsEphemeral
	return out
}

func newPost(p *commands.Post) message {
	out := newMessage(p.Message)
	out.Nonce, out.EnforceNonce = p.Nonce, true
	users := slices.Compact(slices.Sorted(slices.Values(p.Mentions)))
	out.Mentions.Users = users[:min(len(users), maxMentions)]
	return out
}

func newRow(r commands.Row) (row discordgo.ActionsRow) {
	for _, b := range r.Buttons {
		row.Components = append(row.Components,
			discordgo.Button{CustomID: b.ID, Label: b.Label, Style: buttonStyle(b.Style), Disabled: b.Disabled})
	}
	if r.Menu != nil {
		menu := discordgo.SelectMenu{CustomID: r.Menu.ID, Placeholder: r.Menu.Heading}
		for _, item := range r.Menu.Items {
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{Value: item.Value, Label: item.Label, Description: item.Hint})
		}
		row.Components = append(row.Components, menu)
	}
	return row
}

func buttonStyle(s commands.Style) discordgo.ButtonStyle {
	switch s {
	case commands.Primary:
		return discordgo.PrimaryButton
	case commands.Lit:
		return discordgo.SuccessButton
	case commands.Danger:
		return discordgo.DangerButton
	default:
		return discordgo.SecondaryButton
	}
}
