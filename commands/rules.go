package commands

func rulesCommand() command {
	return lookup(Command{Name: "rules", About: "rules", Options: []Option{{Name: "topic", About: "x", Required: true, Max: 500}}},
		func(*request) (response, error) { return say("unfinished"), nil }, nil)
}
