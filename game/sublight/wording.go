package sublight

import (
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
)

func plural(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "x"):
		noun += "e"
	}
	if n == 0 {
		return "no " + noun + "s"
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// list joins words as a sentence would: "a, b and c".
func list(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

func ids(units []*unit) (all []game.UnitID) {
	for _, u := range units {
		all = append(all, u.ID)
	}
	return all
}

func names(units []*unit) string {
	var all []string
	for _, u := range units {
		all = append(all, u.String())
	}
	return strings.Join(all, ", ")
}

// tally lists things in order of first appearance, counting the repeats: "hull ×3, lab".
func tally(things []string) string {
	var parts []string
	for i, thing := range things {
		switch n := count(things, func(other string) bool { return other == thing }); {
		case slices.Index(things, thing) < i:
		case n > 1:
			parts = append(parts, fmt.Sprintf("%s ×%d", thing, n))
		default:
			parts = append(parts, thing)
		}
	}
	return strings.Join(parts, ", ")
}

// dieRolls shows dice as "[3 1 6]".
func dieRolls(rolls []int) string { return fmt.Sprint(rolls) }

func dieRange(highest int) string {
	if highest == 1 {
		return "1"
	}
	return fmt.Sprint("1–", highest)
}

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// phrases gathers the parts of a description.
type phrases []string

func (ph *phrases) add(when bool, format string, args ...any) {
	if when {
		*ph = append(*ph, fmt.Sprintf(format, args...))
	}
}

func (ph phrases) String() string { return strings.Join(ph, ", ") }

func speedWords(speed int, reverse bool) string {
	if reverse && speed > 0 {
		return fmt.Sprintf("speed %d in reverse", speed)
	}
	return fmt.Sprint("speed ", speed)
}
