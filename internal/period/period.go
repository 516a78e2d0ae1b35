// Package period reads and writes lengths of time as people say them.
package period

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"hexfleet/game"
)

// Day is 24 hours.
const Day = 24 * time.Hour

var (
	part  = regexp.MustCompile(`(\d{1,4}(?:\.\d+)?)\s*(w(?:eeks?|ks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?)`)
	units = map[byte]time.Duration{'w': 7 * Day, 'd': Day, 'h': time.Hour, 'm': time.Minute}
)

// inFigures reads the small numbers that people spell out.
func inFigures(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if n := slices.Index([]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}, word); n >= 0 {
			words[i] = strconv.Itoa(n + 1)
		} else if i == 0 && (word == "a" || word == "an") {
			words[i] = "1"
		}
	}
	return strings.Join(words, " ")
}

// Parse reads `2d`, `36 hours` or `1 day 12h`, from least to most. `none` is 0.
func Parse(typed string, least, most time.Duration) (d time.Duration, err error) {
	text := inFigures(tidy(typed))
	if folded := game.Fold(text); folded == "none" || folded == "off" || folded == "0" {
		return 0, nil
	}
	for _, found := range part.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.ParseFloat(found[1], 64)
		d += time.Duration(n * float64(units[found[2][0]])).Round(time.Minute)
	}
	if rest := strings.Fields(strings.NewReplacer("and", "", ", ", " ").Replace(part.ReplaceAllString(text, ""))); len(rest) > 0 || d == 0 {
		return 0, game.Refuse("I could not read %s as a length of time. Try `2d`, `36h` or `1 week`.", game.Quote(typed))
	}
	if d < least || d > most {
		return 0, game.Refuse("That must be from %s to %s.", Words(least), Words(most))
	}
	return d, nil
}

// Words writes a length of time to the minute: "1 day 12 hours".
func Words(d time.Duration) string {
	var parts []string
	for _, unit := range []string{"day", "hour", "minute"} {
		n := d / units[unit[0]]
		if d -= n * units[unit[0]]; n == 1 {
			parts = append(parts, "1 "+unit)
		} else if n > 1 {
			parts = append(parts, fmt.Sprintf("%d %ss", n, unit))
		}
	}
	if parts == nil {
		return "no time"
	}
	return strings.Join(parts, " ")
}

// Deadline reads the time allowed for each wait.
func Deadline(typed string) (time.Duration, error) { return Parse(typed, 10*time.Minute, 30*Day) }
