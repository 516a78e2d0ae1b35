package discordtest

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// An audit collects the limits that a request breaks.
type audit struct{ broken []error }

func (a *audit) err() error { return errors.Join(a.broken...) }

func (a *audit) require(holds bool, otherwise string) {
	if !holds {
		a.broken = append(a.broken, errors.New(otherwise))
	}
}

func (a *audit) count(what string, n, least, most int) {
	a.require(least <= n && n <= most, fmt.Sprintf("%s: %d is not within %d to %d", what, n, least, most))
}

func (a *audit) length(what, text string, least, most int) {
	a.count(fmt.Sprintf("length of %s %.30q", what, text), utf8.RuneCountInString(text), least, most)
}

func (a *audit) unique(what, value string, seen map[string]bool) {
	a.require(!seen[value], fmt.Sprintf("repeated %s %q", what, value))
	seen[value] = true
}

// checkMessage judges m, the result of d. Beyond Discord's own limits it asks
// for alt text, and for mentions that cannot be set off by what players type.
func checkMessage(m Message, d draft, uploads int) error {
	var a audit
	a.length("content", m.Text, 0, 2000)
	a.require(strings.TrimSpace(m.Text) != "" || len(m.Files)+len(m.Controls) > 0, "an empty message")
	a.require(d.Flags&^ephemeral == 0, "an illegal flag")
	a.length("nonce", d.Nonce, 0, 25)

	a.require(d.Mentions != nil && len(d.Mentions.Parse) == 0, "allowed_mentions must be sent, and parse nothing")
	if d.Mentions != nil {
		a.count("mentions", len(d.Mentions.Users), 0, 100)
		seen := map[string]bool{}
		for _, id := range d.Mentions.Users {
			a.unique("mention", id, seen)
		}
	}

	a.count("files", len(m.Files), 0, 10)
	a.require(uploads == len(d.Attachments), "uploads and attachments do not match")
	for _, f := range m.Files {
		a.file(f)
	}

	a.count("rows", len(d.Rows), 0, 5)
	a.rows(d.Rows, false)
	return a.err()
}

func checkModal(d draft) error {
	var a audit
	a.length("modal custom_id", d.CustomID, 1, 100)
	a.length("modal title", d.Title, 1, 45)
	a.count("modal rows", len(d.Rows), 1, 5)
	a.rows(d.Rows, true)
	return a.err()
}

func (a *audit) rows(rows []Component, inModal bool) {
	ids := map[string]bool{}
	for _, r := range rows {
		a.require(r.Type == row, "a component outside a row")
		a.count("components in a row", len(r.Children), 1, 5)
		for _, c := range r.Children {
			a.length("custom_id", c.ID, 1, 100)
			a.unique("custom_id", c.ID, ids)
			a.require(c.Type == button || len(r.Children) == 1, "only buttons may share a row")
			a.require(inModal == (c.Type == textInput), "a modal's rows hold text inputs, and no other rows do")
			a.component(c)
		}
	}
}

func (a *audit) component(c Component) {
	switch c.Type {
	case button:
		a.length("button label", c.Label, 1, 80)
		a.count("button style", c.Style, Primary, Danger)
	case menu:
		a.length("menu placeholder", c.Placeholder, 0, 150)
		a.count("menu items", len(c.Items), 1, 25)
		a.count("max_values", c.MaxValues, 0, len(c.Items))
		values := map[string]bool{}
		for _, item := range c.Items {
			a.length("item label", item.Label, 1, 100)
			a.length("item value", item.Value, 1, 100)
			a.length("item description", item.Description, 0, 100)
			a.unique("item value", item.Value, values)
		}
	case textInput:
		a.length("input label", c.Label, 1, 45)
		a.length("input placeholder", c.Placeholder, 0, 100)
		a.count("input style", c.Style, 1, 2)
		a.count("input max_length", c.MaxLength, 0, 4000)
	default:
		a.require(false, fmt.Sprintf("unknown component type %d", c.Type))
	}
}
