package game

import (
	"fmt"
	"strings"
	"unicode"
)

// A Refusal is an error meant for the player: what is wrong, the rule, and what would be legal.
// Any other error is a fault of ours, and is logged instead of shown.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a Refusal. Pass whatever the player typed through Quote.
func Refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// lookalikes stand in for the characters that could ping someone or end a code span.
var lookalikes = strings.NewReplacer("@", "＠", "`", "'", "*", "∗")

// Quote shows a player's own words back as a short, inert code span.
func Quote(typed string) string { return QuoteUpTo(typed, 40) }

// QuoteUpTo is Quote for words that may run to so many characters.
func QuoteUpTo(typed string, longest int) string {
	unseen := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }
	shown := []rune(lookalikes.Replace(strings.Join(strings.FieldsFunc(typed, unseen), " ")))
	switch {
	case len(shown) == 0:
		return "an empty text"
	case len(shown) > longest:
		shown = append(shown[:longest], '…')
	}
	return "`" + string(shown) + "`"
}
