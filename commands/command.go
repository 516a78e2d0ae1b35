package commands

// A Command is one row of the table from which slash registration, terminal parsing,
// autocomplete and /help all derive.
type Command struct {
	Name    string // "orders", or "game new" for a subcommand
	About   string
	Options []Option // the required ones first
	// Anywhere is set if it needs no battle, and so also works in direct messages and as a user-installed app.
	Anywhere bool
}

// An Option is one argument of a command.
type Option struct {
	Name     string
	About    string
	Kind     Kind
	Required bool
	Choices  []Item // if set, the only values allowed
	Suggests bool   // Service.Suggest completes it
	Min, Max int    // of an Integer; for Text, Max is its length
}

// A Kind is the type of an option's value.
type Kind int

// The kinds of option.
const (
	Text Kind = iota
	Integer
	Boolean
	User
	Role
	Attachment // it comes in Call.Files, under the option's name
)
