package commands

import (
	"fmt"

	"hexfleet/game"
)

// wording says what a decree would do, as it follows "proposes to". It holds only what the GM typed.
func (w *war) wording(decree string) string {
	typed := func(option string) string { return game.QuoteUpTo(w.options[option], longestNarration) }
	given := func(option, format string) string {
		if w.options[option] == "" {
			return ""
		}
		return fmt.Sprintf(format, typed(option))
	}
	user, verdict := mention(UserID(w.options["user"])), "a win for "+typed("winner")
	if w.options["winner"] == "" {
		verdict = "a win for the leader of the standings"
	} else if game.Fold(w.options["winner"]) == "draw" {
		verdict = "a draw"
	}
	if w.options["user"] == "" {
		user = "the computer"
	}
	return map[string]string{
		"edit":     w.edit().Wording(),
		"enrol":    fmt.Sprintf("enrol %s on the side %s", user, typed("side")),
		"resolve":  "have the computer fight the rest of battle " + w.options["battle"],
		"result":   fmt.Sprintf("enter battle %s from a real table as %s", w.options["battle"], verdict) + given("lost", ", with %s lost") + given("damage", ", with the damage %s"),
		"force":    "end this wait now, with the orders as they stand",
		"extend":   fmt.Sprintf("give those awaited %s more", typed("by")),
		"deadline": "set the deadline to " + typed("deadline"),
		"dismiss":  fmt.Sprintf("take %s off their side", user),
		"content":  "take up this server's content files as they now are",
		"handover": fmt.Sprintf("make %s the GM", user),
		"end":      "end the war as " + verdict,
	}[decree]
}
