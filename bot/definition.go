package bot

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hexfleet/commands"
)

type optionType = discordgo.ApplicationCommandOptionType

// A definition registers a command, a subcommand or an option. discordgo's own drops a maximum of zero.
type definition struct {
	Type         optionType   `json:"type,omitzero"`
	Name         string       `json:"name"`
	Description  string       `json:"description"`
	Options      []definition `json:"options,omitempty"`
	Required     bool         `json:"required,omitzero"`
	Autocomplete bool         `json:"autocomplete,omitzero"`
	Choices      []choice     `json:"choices,omitempty"`
	MinValue     *int         `json:"min_value,omitzero"`
	MaxValue     *int         `json:"max_value,omitzero"`
	MaxLength    int          `json:"max_length,omitzero"`

	Installs []discordgo.ApplicationIntegrationType `json:"integration_types,omitempty"`
	Contexts []discordgo.InteractionContextType     `json:"contexts,omitempty"`
}

type choice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"` // a string or a number, as its option is
}

const (
	maxChoices     = 25
	maxDescription = 100
)

// define turns the flat table into Discord's tree. forUsers says whether the application allows user installs.
func define(table []commands.Command, forUsers bool) []definition {
	// Discord places a parent and its subcommands as one.
	needsServer := map[string]bool{}
	for _, c := range table {
		if first, _, _ := strings.Cut(c.Name, " "); !c.Anywhere {
			needsServer[first] = true
		}
	}
	tree := branches(table)
	for n := range tree {
		d := &tree[n]
		d.Type = 0 // at the top, the default: a slash command
		d.allow(discordgo.ApplicationIntegrationGuildInstall, discordgo.InteractionContextGuild)
		if needsServer[d.Name] {
			continue
		}
		d.Contexts = append(d.Contexts, discordgo.InteractionContextBotDM)
		if forUsers { // only a user install reaches other private chats
			d.allow(discordgo.ApplicationIntegrationUserInstall, discordgo.InteractionContextPrivateChannel)
		}
	}
	return tree
}

func (d *definition) allow(install discordgo.ApplicationIntegrationType, where discordgo.InteractionContextType) {
	d.Installs, d.Contexts = append(d.Installs, install), append(d.Contexts, where)
}

// branches groups commands by the first word of their names.
func branches(table []commands.Command) []definition {
	tree := []definition{}
	below := map[string][]commands.Command{}
	for _, c := range table {
		first, rest, nested := strings.Cut(c.Name, " ")
		if !nested {
			tree = append(tree, defineCommand(c))
			continue
		}
		if below[first] == nil {
			tree = append(tree, definition{Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: first})
		}
		c.Name = rest
		below[first] = append(below[first], c)
	}
	for n, d := range tree {
		if d.Type == discordgo.ApplicationCommandOptionSubCommandGroup {
			tree[n].Options = branches(below[d.Name])
			tree[n].Description = listNames(tree[n].Options)
		}
	}
	return tree
}

// listNames describes a parent by as many of its subcommands as fit.
func listNames(children []definition) string {
	list := children[0].Name
	for _, child := range children[1:] {
		if len(list+", "+child.Name+"…") > maxDescription {
			return list + "…"
		}
		list += ", " + child.Name
	}
	return list
}

func defineCommand(c commands.Command) definition {
	d := definition{Type: discordgo.ApplicationCommandOptionSubCommand, Name: c.Name, Description: c.About}
	for _, o := range c.Options {
		d.Options = append(d.Options, defineOption(o))
	}
	return d
}

func defineOption(o commands.Option) definition {
	d := definition{Name: o.Name, Description: o.About, Required: o.Required, Autocomplete: o.Suggests}
	switch o.Kind {
	case commands.Text:
		d.Type, d.MaxLength = discordgo.ApplicationCommandOptionString, o.Max
	case commands.Integer:
		d.Type = discordgo.ApplicationCommandOptionInteger
		if o.Min != 0 || o.Max != 0 {
			d.MinValue = &o.Min
			if o.Max >= o.Min {
				d.MaxValue = &o.Max
			}
		}
	case commands.Boolean:
		d.Type = discordgo.ApplicationCommandOptionBoolean
	case commands.User:
		d.Type = discordgo.ApplicationCommandOptionUser
	case commands.Role:
		d.Type = discordgo.ApplicationCommandOptionRole
	case commands.Attachment:
		d.Type = discordgo.ApplicationCommandOptionAttachment
	}
	d.Choices = choicesOf(o.Choices, d.Type)
	return d
}

// choicesOf is never nil, since Discord wants even an empty list of suggestions spelt out.
func choicesOf(items []commands.Item, of optionType) []choice {
	choices := []choice{}
	for _, item := range items {
		value, _ := json.Marshal(item.Value) // a string always encodes
		if n, err := strconv.Atoi(item.Value); err == nil && of == discordgo.ApplicationCommandOptionInteger {
			value = []byte(strconv.Itoa(n))
		}
		choices = append(choices, choice{item.Label, value})
	}
	return choices
}
