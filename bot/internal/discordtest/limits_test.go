package discordtest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func long(n int) string { return strings.Repeat("é", n) }

// several repeats a JSON fragment, numbering each # in it.
func several(n int, fragment string) string {
	var all []string
	for i := range n {
		all = append(all, strings.ReplaceAll(fragment, "#", fmt.Sprint(i)))
	}
	return strings.Join(all, ",")
}

func inRow(components string) string { return `{"type":1,"components":[` + components + `]}` }

func menuOf(items string) string { return `{"type":3,"custom_id":"m","options":[` + items + `]}` }

const (
	aButton = `{"type":2,"style":1,"label":"Go","custom_id":"b#"}`
	anItem  = `{"label":"Five","value":"#"}`
	anInput = `{"type":4,"style":1,"label":"Moves","custom_id":"t#"}`
)

// A limitCase is a request and part of the complaint it earns, if any.
type limitCase struct{ json, want string }

func (c limitCase) check(t *testing.T, err error) {
	t.Helper()
	if c.want == "" {
		assert.NoError(t, err, "%.100s", c.json)
	} else {
		assert.ErrorContains(t, err, c.want, "%.100s", c.json)
	}
}

func TestMessageLimits(t *testing.T) {
	rows := func(rows string) string { return `"components":[` + rows + `]` }
	for _, c := range []limitCase{
		{`"content":"` + long(2000) + `"`, ""},
		{`"content":"` + long(2001) + `"`, "length of content"},
		{`"content":" "`, "empty message"},
		{`"content":"x","flags":2`, "illegal flag"},
		{`"content":"x","nonce":"` + long(26) + `"`, "nonce"},
		{`"content":"x","allowed_mentions":null`, "allowed_mentions"},
		{`"content":"x","allowed_mentions":{"parse":["users"]}`, "allowed_mentions"},
		{`"content":"x","allowed_mentions":{"users":["1","1"]}`, "repeated mention"},
		{`"attachments":[{"id":"0","filename":"a.png","description":"A"}]`, "do not match"},
		{rows(several(5, inRow(aButton))), ""},
		{rows(several(6, inRow(aButton))), "rows: 6"},
		{rows(inRow(several(6, aButton))), "in a row: 6"},
		{rows(inRow("")), "in a row: 0"},
		{rows(inRow(aButton + "," + aButton)), "repeated custom_id"},
		{rows(inRow(strings.Replace(aButton, "b#", long(101), 1))), "length of custom_id"},
		{rows(inRow(strings.Replace(aButton, "Go", long(81), 1))), "button label"},
		{rows(inRow(menuOf(several(25, anItem)))), ""},
		{rows(inRow(menuOf(several(26, anItem)))), "menu items: 26"},
		{rows(inRow(menuOf(anItem + "," + anItem))), "repeated item value"},
		{rows(inRow(aButton + "," + menuOf(anItem))), "share a row"},
		{rows(inRow(anInput)), "text inputs"},
	} {
		var d draft
		require.NoError(t, json.Unmarshal([]byte(`{"allowed_mentions":{},`+c.json+`}`), &d))
		c.check(t, new(Message).write(d, nil))
	}
}

func TestFileLimits(t *testing.T) {
	for want, f := range map[string]File{
		"alt text":  {"a.gif", "", []byte("GIF89a\x01\x00\x01\x00\x00\x00\x00")},
		"not a PNG": {"a.png", "A map", []byte("x")},
		"file size": {"a.txt", "A log", make([]byte, 10<<20+1)},
	} {
		assert.ErrorContains(t, checkMessage(Message{Files: []File{f}}, draft{}, 0), want)
	}
}

func TestAnEditKeepsWhatItDoesNotMention(t *testing.T) {
	before := Message{Text: "Old", Files: []File{{"a.txt", "A log", []byte("x")}}, Controls: []Component{{Label: "Go"}}}
	var d draft
	require.NoError(t, json.Unmarshal([]byte(`{"allowed_mentions":{},"content":"New"}`), &d))
	after := before
	require.NoError(t, after.write(d, nil))
	assert.Equal(t, Message{Text: "New", Files: before.Files, Controls: before.Controls}, after)
}

func TestModalLimits(t *testing.T) {
	modal := func(title, rows string) string {
		return `{"custom_id":"m","title":"` + title + `","components":[` + rows + `]}`
	}
	for _, c := range []limitCase{
		{modal(long(45), inRow(anInput)), ""},
		{modal(long(46), inRow(anInput)), "modal title"},
		{modal("T", ""), "modal rows: 0"},
		{modal("T", several(6, inRow(anInput))), "modal rows: 6"},
		{modal("T", inRow(aButton)), "text inputs"},
		{modal("T", inRow(strings.Replace(anInput, "Moves", long(46), 1))), "input label"},
	} {
		var d draft
		require.NoError(t, json.Unmarshal([]byte(c.json), &d))
		c.check(t, checkModal(d))
	}
}

func TestCommandLimits(t *testing.T) {
	option := func(kind int, name, more string) string {
		return fmt.Sprintf(`{"type":%d,"name":%q,"description":"d"%s}`, kind, name, more)
	}
	holding := func(options string) string { return `,"options":[` + options + `]` }
	command := func(options string) string { return option(1, "game", holding(options)) }
	choices := func(n int, value string) string {
		return `,"choices":[` + several(n, `{"name":"`+long(100)+`","value":`+value+`}`) + `]`
	}
	for _, c := range []limitCase{
		{command(option(group, "a", holding(option(subcommand, "b", holding(option(stringOption, "c", "")))))), ""},
		{option(1, "Game", ""), "bad name"},
		{`{"name":"game"}`, "description"},
		{option(1, "roll", `,"integration_types":[0,1],"contexts":[0,1,2]`), ""},
		{option(1, "roll", `,"integration_types":[0],"contexts":[0,1,2]`), "needs a user install"},
		{option(1, "roll", `,"integration_types":[2]`), "integration type of roll"},
		{option(1, "roll", `,"contexts":[3]`), "context of roll"},
		{command(option(subcommand, "a", `,"contexts":[0]`)), "not a whole command"},
		{several(2, command("")), "repeated name"},
		{several(101, option(1, "c#", "")), "commands: 101"},
		{command(several(26, option(stringOption, "o#", ""))), "options of game"},
		{command(option(subcommand, "a", holding(option(subcommand, "b", "")))), "too deep"},
		{command(option(subcommand, "a", "") + "," + option(stringOption, "b", "")), "mixes"},
		{command(option(stringOption, "a", "") + "," + option(stringOption, "b", `,"required":true`)), "follows an optional"},
		{command(option(stringOption, "a", `,"autocomplete":true`+choices(1, `"v"`))), "both choices and autocomplete"},
		{command(option(stringOption, "a", choices(26, `"v#"`))), "choices: 26"},
		{command(option(integerOption, "a", choices(1, `"1"`))), "wrong type"},
		{command(several(4, option(stringOption, "o#", choices(25, `"v"`)))), "characters in /game"},
	} {
		var commands []Command
		require.NoError(t, json.Unmarshal([]byte("["+c.json+"]"), &commands))
		c.check(t, checkCommands(commands))
	}
}

func TestUsersCanSendOnlyWhatIsRegistered(t *testing.T) {
	registered := []Command{{Name: "game", Options: []Command{{Type: subcommand, Name: "new", Options: []Command{
		{Type: stringOption, Name: "rules", Required: true, Choices: []Choice{{"Sublight", quote("sublight")}}},
		{Type: integerOption, Name: "turns", MaxValue: new(9)},
	}}}}}
	for _, c := range []struct {
		command string
		options []string
		want    string
	}{
		{"game old", nil, "old is not registered"},
		{"game", nil, "new is missing"},
		{"game new", nil, "rules is missing"},
		{"game new", []string{"rules:chess"}, "not one of the choices"},
		{"game new", []string{"rules:sublight", "turns:10"}, "in range"},
	} {
		_, _, err := compose(registered, c.command, c.options, false)
		assert.ErrorContains(t, err, c.want)
	}
}
