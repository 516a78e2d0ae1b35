package game

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to its lower-case letters and digits, so that case, spacing and punctuation never matter.
func Fold[Name ~string](name Name) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(string(name)))
}

// Named finds the one thing that a player's text names, or refuses with the choices.
// A thing's first name is the one shown.
func Named[Thing any, Name ~string](what string, typed Name, all []Thing, names func(Thing) []Name) (found Thing, err error) {
	var matches, choices []string
	want := Fold(typed)
	for _, thing := range all {
		known := names(thing)
		choices = append(choices, string(known[0]))
		if want != "" && slices.ContainsFunc(known, func(name Name) bool { return Fold(name) == want }) {
			found, matches = thing, append(matches, string(known[0]))
		}
	}
	switch {
	case len(matches) == 0:
		err = Refuse("There is no %s called %s. The choices are %s.", what, Quote(string(typed)), strings.Join(choices, ", "))
	case len(matches) > 1:
		err = Refuse("%s could mean %s. Name one.", Quote(string(typed)), strings.Join(matches, " or "))
	}
	return found, err
}
