package words

import (
	"fmt"
	"slices"
	"strings"
)

// Plural counts a noun: "no hits", "1 hex", "2 hexes".
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "x"):
		noun += "e"
	case strings.HasSuffix(noun, "ty"):
		noun = strings.TrimSuffix(noun, "y") + "ie"
	}
	if n == 0 {
		return "no " + noun + "s"
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins words as a sentence would: "a, b and c".
func List(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// Join lists things with commas between.
func Join[Thing any](things []Thing) string {
	all := make([]string, len(things))
	for i, thing := range things {
		all[i] = fmt.Sprint(thing)
	}
	return strings.Join(all, ", ")
}

// Tally lists things in order of first appearance, counting the repeats: "hull ×3, lab".
func Tally(things []string) string {
	var parts []string
	times := map[string]int{}
	for _, thing := range things {
		times[thing]++
	}
	for i, thing := range things {
		switch {
		case slices.Index(things, thing) < i:
		case times[thing] > 1:
			parts = append(parts, fmt.Sprintf("%s ×%d", thing, times[thing]))
		default:
			parts = append(parts, thing)
		}
	}
	return strings.Join(parts, ", ")
}

// Capitalised starts a sentence with text.
func Capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// Phrases gathers the parts of a description.
type Phrases []string

// Add adds a part, if it applies.
func (ph *Phrases) Add(when bool, format string, args ...any) {
	if when {
		*ph = append(*ph, fmt.Sprintf(format, args...))
	}
}

func (ph Phrases) String() string { return strings.Join(ph, ", ") }
