package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"unicode/utf8"
)

// A Command is a registered command, or a subcommand or option of one.
type Command struct {
	Type         int       `json:"type"`
	Name         string    `json:"name"`
	Description  string    `json:"description"`
	Options      []Command `json:"options"`
	Required     bool      `json:"required"`
	Autocomplete bool      `json:"autocomplete"`
	Choices      []Choice  `json:"choices"`
	MinValue     *int      `json:"min_value"`
	MaxValue     *int      `json:"max_value"`
	MaxLength    int       `json:"max_length"`
	Installs     []int     `json:"integration_types"`
	Contexts     []int     `json:"contexts"`
}

// A Choice is an allowed or a suggested value of an option.
type Choice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// Text is the value as a user would type it.
func (c Choice) Text() (text string) {
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// The types of option.
const (
	subcommand = iota + 1
	group
	stringOption
	integerOption
	booleanOption
	userOption
	channelOption
	roleOption
	attachmentOption = 11
)

// Commands waits for the bot to register its commands, and returns them.
func (s *Server) Commands() (commands []Command) {
	s.t.Helper()
	s.await("commands to be registered", func() bool { commands = s.commands; return commands != nil })
	return commands
}

func (s *Server) register(r request) response {
	var commands []Command
	if err := r.strictly().Decode(&commands); err != nil {
		return s.invalid(err)
	}
	if err := checkCommands(commands); err != nil {
		return s.invalid(err)
	}
	if s.portal.NoUserInstall && slices.ContainsFunc(commands, func(c Command) bool { return slices.Contains(c.Installs, userInstall) }) {
		// The documentation forbids this without naming an error, so the code is a guess.
		return refuse(http.StatusBadRequest, 50035, "Invalid Form Body")
	}
	s.commands = commands
	return response{http.StatusOK, string(r.payload)}
}

var commandName = regexp.MustCompile(`^[-_'\p{Ll}\p{N}]{1,32}$`)

func checkCommands(commands []Command) error {
	var a audit
	a.count("commands", len(commands), 0, 100)
	a.names(commands)
	for _, c := range commands {
		a.require(c.Type <= 1, c.Name+" is not a slash command")
		a.count("characters in /"+c.Name, c.size(), 0, 8000)
		a.placement(c)
		a.options(c, subcommand, group)
	}
	return a.err()
}

func (a *audit) names(siblings []Command) {
	seen := map[string]bool{}
	for _, c := range siblings {
		a.require(commandName.MatchString(c.Name), fmt.Sprintf("bad name %q", c.Name))
		a.unique("name", c.Name, seen)
		a.length("description of "+c.Name, c.Description, 1, 100)
	}
}

// options checks what is under parent, which may nest only the types given.
func (a *audit) options(parent Command, nests ...int) {
	a.count("options of "+parent.Name, len(parent.Options), 0, 25)
	a.names(parent.Options)
	for n, o := range parent.Options {
		if o.Type == attachmentOption {
			a.require(!o.Autocomplete && len(o.Choices) == 0, o.Name+" is an attachment, but offers values")
		} else {
			a.count("type of "+o.Name, o.Type, subcommand, roleOption)
		}
		a.require(o.Type > group || slices.Contains(nests, o.Type), o.Name+" is nested too deep")
		a.require((o.Type > group) == (parent.Options[0].Type > group), parent.Name+" mixes subcommands and options")
		a.require(n == 0 || !o.Required || parent.Options[n-1].Required, o.Name+" is required but follows an optional option")
		a.require(!o.Autocomplete || len(o.Choices) == 0, o.Name+" has both choices and autocomplete")
		a.require(o.Installs == nil && o.Contexts == nil, o.Name+" is not a whole command, but says where it works")
		a.count("max_length of "+o.Name, o.MaxLength, 0, 6000)
		a.choices(o.Choices, o.Type)
		if o.Type == group {
			a.options(o, subcommand)
		} else {
			a.options(o)
		}
	}
}

func (a *audit) choices(choices []Choice, optionType int) {
	a.count("choices", len(choices), 0, 25)
	for _, c := range choices {
		a.length("choice name", c.Name, 1, 100)
		a.length("choice value", c.Text(), 0, 100)
		quoted := string(c.Value) != c.Text()
		a.require(quoted == (optionType == stringOption), c.Name+" has a value of the wrong type")
	}
}

func (c Command) size() int {
	n := utf8.RuneCountInString(c.Name + c.Description)
	for _, choice := range c.Choices {
		n += utf8.RuneCountInString(choice.Name + choice.Text())
	}
	for _, o := range c.Options {
		n += o.size()
	}
	return n
}
