package commands

func rollCommand() command {
	return lookup(Command{Name: "roll", About: "roll", Options: []Option{{Name: "dice", About: "x", Required: true, Max: 500}}},
		func(*request) (response, error) { return say("unfinished"), nil }, nil)
}
