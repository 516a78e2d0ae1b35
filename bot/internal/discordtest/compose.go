package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// An argument is a command, subcommand or option as an interaction carries it.
type argument struct {
	Name    string          `json:"name"`
	Type    int             `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Focused bool            `json:"focused,omitempty"`
	Options []argument      `json:"options,omitempty"`
}

// compose does the app's part: it holds what a user typed to the registered definitions.
// While the user is still typing, the last option is the focused one and may be anything.
func compose(among []Command, command string, options []string, typing bool) (call argument, focusedType int, err error) {
	name, rest, nested := strings.Cut(command, " ")
	c, err := lookUp(among, name)
	if err != nil {
		return call, 0, err
	}
	call = argument{Name: name, Type: max(c.Type, subcommand)}
	if nested {
		inner, focusedType, err := compose(c.Options, rest, options, typing)
		call.Options = []argument{inner}
		return call, focusedType, err
	}
	for n, typed := range options {
		name, text, _ := strings.Cut(typed, ":")
		o, err := lookUp(c.Options, name)
		arg := argument{Name: name, Type: o.Type, Value: quote(text), Focused: typing && n == len(options)-1}
		switch {
		case err != nil:
		case !arg.Focused:
			arg.Value, err = o.value(text)
		case !o.Autocomplete:
			err = errors.New("it has no autocomplete")
		}
		if err != nil {
			return call, 0, fmt.Errorf("%s: %w", typed, err)
		}
		call.Options, focusedType = append(call.Options, arg), o.Type
	}
	for _, o := range c.Options {
		given := slices.ContainsFunc(call.Options, func(a argument) bool { return a.Name == o.Name })
		if o.Type <= group || o.Required && !given && !typing {
			return call, 0, fmt.Errorf("%s is missing", o.Name)
		}
	}
	return call, focusedType, nil
}

func lookUp(among []Command, name string) (Command, error) {
	if n := slices.IndexFunc(among, func(c Command) bool { return c.Name == name }); n >= 0 {
		return among[n], nil
	}
	return Command{}, fmt.Errorf("%s is not registered", name)
}

func (c Command) value(text string) (json.RawMessage, error) {
	if len(c.Choices) > 0 && !slices.ContainsFunc(c.Choices, func(choice Choice) bool { return choice.Text() == text }) {
		return nil, errors.New("not one of the choices")
	}
	switch c.Type {
	case integerOption:
		n, err := strconv.Atoi(text)
		if err != nil || c.MinValue != nil && n < *c.MinValue || c.MaxValue != nil && n > *c.MaxValue {
			return nil, errors.New("not an integer in range")
		}
		return json.RawMessage(strconv.Itoa(n)), nil
	case booleanOption:
		b, err := strconv.ParseBool(text)
		return json.RawMessage(strconv.FormatBool(b)), err
	case userOption, channelOption, roleOption, attachmentOption:
		_, err := strconv.ParseUint(text, 10, 64) // the app sends the id of what was picked
		return quote(text), err
	default:
		if c.MaxLength > 0 && utf8.RuneCountInString(text) > c.MaxLength {
			return nil, errors.New("too long")
		}
		return quote(text), nil
	}
}
