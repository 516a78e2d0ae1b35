package discordtest

import (
	"fmt"
	"slices"
	"strings"
)

// A Message is what a user sees, as it stood when it was handed to the test.
type Message struct {
	ID       string
	Channel  string
	Viewer   string // the one user who can see it; empty if it is public
	Text     string
	Files    []File
	Controls []Component // buttons and menus, row after row
	Pings    []string    // the users it notified
	Modal    *Modal      // if set, the user was shown this instead
	Deferred bool        // the bot asked for time before it answered
}

// A File is an attachment.
type File struct {
	Name, Alt string
	Data      []byte
}

// A Modal is a form.
type Modal struct {
	ID, Title string
	Input     Component
	source    *Message
}

// A Component is a row, a button, a menu or a text input.
type Component struct {
	Type        int         `json:"type"`
	ID          string      `json:"custom_id"`
	Label       string      `json:"label"`
	Style       int         `json:"style"`
	Disabled    bool        `json:"disabled"`
	Placeholder string      `json:"placeholder"`
	Items       []Item      `json:"options"`
	MaxValues   int         `json:"max_values"`
	Required    bool        `json:"required"`
	MaxLength   int         `json:"max_length"`
	Children    []Component `json:"components"`
}

// An Item is one entry of a menu.
type Item struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description"`
	Default     bool   `json:"default"`
}

// The styles of button.
const (
	Primary = iota + 1
	Secondary
	Success
	Danger
)

// The types of component.
const (
	row = iota + 1
	button
	menu
	textInput
)

const ephemeral = 1 << 6

// Primary is the label of the message's enabled primary button, or "".
func (m Message) Primary() string {
	for _, c := range m.Controls {
		if c.Type == button && c.Style == Primary && !c.Disabled {
			return c.Label
		}
	}
	return ""
}

// A draft is the body of a post, an edit or a callback. What is nil leaves a message as it was.
type draft struct {
	Content     *string     `json:"content"`
	Rows        []Component `json:"components"`
	Attachments []struct {
		ID          string `json:"id"`
		Filename    string `json:"filename"`
		Description string `json:"description"`
	} `json:"attachments"`
	Mentions *struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
	} `json:"allowed_mentions"`
	Flags        int    `json:"flags"`
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`

	CustomID string   `json:"custom_id"`
	Title    string   `json:"title"`
	Choices  []Choice `json:"choices"`
}

// write applies a draft to m, unless the result would break a limit.
func (m *Message) write(d draft, uploads map[string][]byte) error {
	next := *m
	if d.Content != nil {
		next.Text = *d.Content
	}
	if d.Rows != nil {
		next.Controls = nil
		for _, r := range d.Rows {
			next.Controls = append(next.Controls, r.Children...)
		}
	}
	if d.Attachments != nil {
		next.Files = nil
	}
	for _, a := range d.Attachments {
		next.Files = append(next.Files, File{a.Filename, a.Description, uploads[fmt.Sprintf("files[%s]", a.ID)]})
	}
	if d.Mentions != nil {
		next.Pings = slices.DeleteFunc(slices.Clone(d.Mentions.Users), func(id string) bool {
			return !strings.Contains(next.Text, "<@"+id+">")
		})
	}
	err := checkMessage(next, d, len(uploads))
	if err == nil {
		*m = next
	}
	return err
}
