package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// longestReply is in UTF-16 units, and leaves room in a Discord message for a mention before it.
const longestReply = 2000 - 40

// A detail says how many dice of each pool are shown, and how many characters of each echo and comment.
type detail struct{ dice, characters int }

// details give up the dice first, and then the player's text.
var details = []detail{
	{maxDice, longestReply}, {100, longestReply}, {20, longestReply}, {5, longestReply},
	{0, longestReply}, {0, 100}, {0, 20},
}

// marks are explained under a reply that uses them. None relies on markup, which a terminal may lack.
var marks = []struct {
	key  string
	used func(thrown) bool
}{
	{"→ rerolled", func(d thrown) bool { return len(d.rerolled) > 0 }},
	{"! exploded", func(d thrown) bool { return d.exploded }},
	{"( ) dropped", func(d thrown) bool { return d.dropped }},
	{"✓ hit", func(d thrown) bool { return d.hit }},
}

// Text is the reply, in as much detail as one message holds. It always has every total.
func (r Result) Text() string {
	for _, d := range details {
		if text := r.text(d); len(utf16.Encode([]rune(text))) <= longestReply {
			return text
		}
	}
	var totals []string
	for _, total := range r.Totals() {
		totals = append(totals, fmt.Sprintf("**%d**", total))
	}
	return "There is room only for the totals, in order:\n" + strings.Join(totals, ", ")
}

func (r Result) text(d detail) string {
	var lines []string
	var shown []thrown
	for _, p := range r.parts {
		lines = append(lines, p.lines(d)...)
		for _, o := range p.outcomes {
			for _, dice := range o.pools {
				shown = append(shown, dice[:min(len(dice), d.dice)]...)
			}
		}
	}
	var keys []string
	for _, m := range marks {
		if slices.ContainsFunc(shown, m.used) {
			keys = append(keys, m.key)
		}
	}
	if d.dice == 0 {
		lines = append(lines, "There is no room to show the dice.")
	} else if len(keys) > 0 {
		lines = append(lines, "Key: "+strings.Join(keys, ", "))
	}
	return strings.Join(lines, "\n")
}

func (p part) lines(d detail) []string {
	echo, comment := inert(p.echo(), d.characters), ""
	if p.comment != "" {
		comment = " " + inert("# "+p.comment, d.characters)
	}
	if p.times == 1 {
		lines := []string{echo + " = " + p.total(p.outcomes[0]) + comment}
		if d.dice > 0 && p.sum.dice() > 0 {
			lines = append(lines, p.working(p.outcomes[0], d.dice))
		}
		return lines
	}
	heading := fmt.Sprintf("%s rolled %d times%s", echo, p.times, comment)
	var each []string
	for _, o := range p.outcomes {
		if d.dice == 0 {
			each = append(each, p.total(o))
		} else {
			each = append(each, p.total(o)+" from "+p.working(o, d.dice))
		}
	}
	if d.dice == 0 {
		return []string{heading, strings.Join(each, ", ")}
	}
	return append([]string{heading}, each...)
}

func (p part) total(o outcome) string {
	switch {
	case !p.sum.countsHits():
		return fmt.Sprintf("**%d**", o.total)
	case o.total == 1:
		return "**1** hit"
	}
	return fmt.Sprintf("**%d** hits", o.total)
}

func (p part) working(o outcome, most int) string {
	pools := o.pools
	return p.sum.working(func() string {
		dice := pools[0]
		pools = pools[1:]
		var faces []string
		for _, d := range dice[:min(len(dice), most)] {
			faces = append(faces, d.String())
		}
		if len(dice) > most {
			faces = append(faces, fmt.Sprintf("and %d more", len(dice)-most))
		}
		return "[" + strings.Join(faces, ", ") + "]"
	})
}

func (d thrown) String() string {
	var faces []string
	for _, face := range slices.Concat(d.rerolled, []int{d.face}) {
		faces = append(faces, strconv.Itoa(face))
	}
	text := strings.Join(faces, "→")
	if d.exploded {
		text += "!"
	}
	switch {
	case d.dropped:
		return "(" + text + ")"
	case d.hit:
		return text + "✓"
	}
	return text
}

// lookalikes stand in for what could ping someone, link a channel, end a code span or turn bold in the terminal.
var lookalikes = strings.NewReplacer("@", "＠", "<#", "<＃", "`", "'", "*", "∗")

// inert is game.Quote at any length, for text that the scanner has already cleaned.
func inert(text string, most int) string {
	shown := []rune(lookalikes.Replace(text))
	if len(shown) > most {
		shown = append(shown[:most], '…')
	}
	return "`" + string(shown) + "`"
}

// Reading says on one line, without markup, how the text was understood.
func (rs Rolls) Reading() string {
	var parts []string
	for _, r := range rs {
		text := r.echo()
		if r.sum.countsHits() {
			text += ", counting hits"
		}
		if r.times > 1 {
			text += fmt.Sprintf(", rolled %d times", r.times)
		}
		if r.comment != "" {
			text += ", comment: " + r.comment
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "; ")
}
