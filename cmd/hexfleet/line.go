package main

import (
	"regexp"
	"slices"
	"strings"

	"hexfleet/commands"
	"hexfleet/game"
)

var (
	userName   = regexp.MustCompile(`^[\pL\pN_.-]{1,32}$`)
	optionName = regexp.MustCompile(`(?:^|\s)(\pL+)\s?:`)
)

// parseSpeaker takes a leading "@bob " off a line, and evens out its spacing.
func parseSpeaker(line string) (user commands.UserID, rest string, err error) {
	words, user := strings.Fields(line), defaultUser
	if len(words) > 0 && strings.HasPrefix(words[0], "@") {
		user, err = parseUser(words[0])
		words = words[1:]
	}
	return user, strings.Join(words, " "), err
}

func parseUser(text string) (commands.UserID, error) {
	name := strings.ToLower(strings.Trim(text, "<@>"))
	if !userName.MatchString(name) || commands.UserID(name) == everyone || name == "everyone" || name == "here" {
		return "", game.Refuse("%s cannot be a player's name. Use up to 32 letters and digits.", game.Quote(text))
	}
	return commands.UserID(name), nil
}

// parseCall reads a slash command as Discord prints it. A value runs on to the next option's name,
// and the first option's name may be left out. last is the option that the line ends in.
func parseCall(table []commands.Command, line string) (call commands.Call, last string, err error) {
	command, rest, err := parseCommand(table, line)
	if err != nil {
		return call, "", err
	}
	call = commands.Call{Command: command.Name, Options: map[string]string{}, Files: map[string]commands.Upload{}}
	if len(command.Options) == 0 {
		if rest != "" {
			err = game.Refuse("`/%s` takes no options.", command.Name)
		}
		return call, "", err
	}
	option, from := command.Options[0], 0
	for _, at := range optionName.FindAllStringSubmatchIndex(rest, -1) {
		name := strings.ToLower(rest[at[2]:at[3]])
		next := slices.IndexFunc(command.Options, func(o commands.Option) bool { return o.Name == name })
		if next < 0 && (option.Required && option.Suggests || option.Kind == commands.Attachment) {
			continue // a colon in the middle of typed orders, or after a drive letter
		}
		if next < 0 {
			return call, "", game.Refuse("`/%s` has no option %s. It has %s.", command.Name, game.Quote(name), optionNames(command))
		}
		if err := setOption(call, option, rest[from:at[0]]); err != nil {
			return call, "", err
		}
		option, from = command.Options[next], at[1]
	}
	return call, option.Name, setOption(call, option, rest[from:])
}

func parseCommand(table []commands.Command, line string) (c commands.Command, rest string, err error) {
	words := strings.Fields(strings.TrimPrefix(line, "/"))
	var near []string
	for _, c := range table {
		path := strings.Fields(c.Name)
		if len(words) >= len(path) && slices.EqualFunc(words[:len(path)], path, strings.EqualFold) {
			return c, strings.Join(words[len(path):], " "), nil
		}
		if len(words) > 0 && strings.EqualFold(words[0], path[0]) {
			near = append(near, "`/"+c.Name+"`")
		}
	}
	if len(near) > 0 {
		return c, "", game.Refuse("There is no command %s. Try %s.", game.Quote(line), strings.Join(near, ", "))
	}
	return c, "", game.Refuse("There is no command %s. `/help` lists them.", game.Quote(line))
}

func setOption(call commands.Call, o commands.Option, value string) error {
	switch value = strings.TrimSpace(value); {
	case value == "":
		return nil
	case call.Options[o.Name] != "":
		return game.Refuse("`%s` is given twice.", o.Name)
	case o.Kind == commands.Attachment:
		call.Files[o.Name] = uploadOf(value)
		return nil
	case o.Kind == commands.User || o.Kind == commands.Role:
		user, err := parseUser(value)
		call.Options[o.Name] = string(user)
		return err
	}
	call.Options[o.Name] = value
	return nil
}

func optionNames(c commands.Command) string {
	var names []string
	for _, o := range c.Options {
		names = append(names, "`"+o.Name+"`")
	}
	return strings.Join(names, ", ")
}
