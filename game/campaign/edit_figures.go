package campaign

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"hexfleet/game"
)

var figureMarks = strings.NewReplacer("−", "-", "–", "-", "%", "")

func bareFigure(typed string) string { return strings.TrimSpace(figureMarks.Replace(typed)) }

func isRelative(typed string) bool { return strings.IndexAny(bareFigure(typed), "+-") == 0 }

// figure reads a new value or, if it has a sign, a change to the old one.
func figure(typed string, was, least, most int) (int, error) {
	digits := bareFigure(typed)
	if isRelative(typed) {
		digits = digits[:1] + strings.TrimSpace(digits[1:])
	}
	parsed, err := strconv.ParseInt(digits, 10, 32)
	n := int(parsed)
	if err == nil && isRelative(typed) {
		if n += was; n < least || n > most {
			return 0, game.Refuse("That would take it from %d to %d, and it must be from %d to %d.", was, n, least, most)
		}
	}
	if err != nil || n < least || n > most {
		return 0, game.Refuse("The value is a whole number from %d to %d, or a change such as `+5` or `-5`, not %s.", least, most, game.Quote(typed))
	}
	return n, nil
}

func set(what string, field *int, typed string, least, most int) (string, error) {
	was := *field
	n, err := figure(typed, was, least, most)
	if err != nil {
		return "", err
	}
	*field = n
	return fmt.Sprintf("%s goes from %d to %d.", what, was, n), nil
}

func term(what string, field func(*Terms) *int, least, most int) editor {
	return func(c *Campaign, _, value string) (string, game.Audience, error) {
		done, err := set(what, field(&c.Terms), value, least, most)
		return done, game.Everyone, err
	}
}

func (c *Campaign) setTurns(_, value string) (string, game.Audience, error) {
	if last, err := figure(value, c.Terms.Turns, 1, mostTurns); err == nil && last < c.Turn {
		return "", 0, game.Refuse("This is turn %d, so the last cannot be turn %d. `/campaign gm end` ends the war now.", c.Turn, last)
	}
	done, err := set("The last turn", &c.Terms.Turns, value, 1, mostTurns)
	return done, game.Everyone, err
}

var mapSize = regexp.MustCompile(`(?i)^\s*(\d+)\s*(?:x|×|by)\s*(\d+)\s*$`)

// growMap never shrinks it: whether the lost hexes were empty is a secret.
func (c *Campaign) growMap(_, typed string) (string, game.Audience, error) {
	size := mapSize.FindStringSubmatch(typed)
	if size == nil {
		return "", 0, game.Refuse("Give the columns and the rows, as in `%d by %d`.", mostCols, mostRows)
	}
	cols, colErr := figure(size[1], c.Cols, c.Cols, mostCols)
	rows, rowErr := figure(size[2], c.Rows, c.Rows, mostRows)
	if colErr != nil || rowErr != nil {
		return "", 0, game.Refuse("The map is %d by %d. It can grow to %d by %d, and cannot shrink.", c.Cols, c.Rows, mostCols, mostRows)
	}
	c.Cols, c.Rows = cols, rows
	return fmt.Sprintf("The map is now %d by %d.", cols, rows), game.Everyone, nil
}
