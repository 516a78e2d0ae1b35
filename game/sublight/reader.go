package sublight

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
)

// A reader takes the words of a typed instruction one phrase at a time. Letters and digits are separate
// words, and a phrase may span several, so `slipleft`, `Slip Left`, `d6` and `D 6` all read alike.
type reader struct {
	p     *position
	u     *unit
	o     *orders
	words []string
}

var (
	word = regexp.MustCompile(`\pL+|\d+(?:\.\d+)?|<=|\S`)
	// A dash or underscore within a name only spaces it. Before a bare number it stays, as a minus sign.
	joiner   = regexp.MustCompile(`([\pL\d])[-_‐‑–]`)
	synonyms = strings.NewReplacer("≤", "<=", "=<", "<=", "\n", ",", ";", ",", "#", " ", ":", " ", "×", " x ", "'", "", "’", "")
)

func split(text string) []string {
	text = synonyms.Replace(strings.ToLower(norm.NFKC.String(text)))
	return word.FindAllString(joiner.ReplaceAllString(text, "$1 "), -1)
}

const longestInstruction = 300

// parse reads an instruction into o, clause by clause.
func (p *position) parse(u *unit, o *orders, topic game.Topic, text string) error {
	if len(text) > longestInstruction {
		return game.Refuse("That order is over %d characters. Give it in parts.", longestInstruction)
	}
	if examples[topic] == nil {
		return fmt.Errorf("no orders have the topic %q", topic)
	}
	r := &reader{p: p, u: u, o: o, words: split(text)}
	r.take(string(topic))
	if !r.more() {
		return game.Refuse("That order is empty. Try `%s`.", examples[topic][0])
	}
	next := map[game.Topic]func() (bool, error){
		game.PowerOrders: r.powerClause, game.MoveOrders: r.moveClauses(), game.FireOrders: r.fireClauses(), game.StandingOrders: r.standingClause,
	}[topic]
	for r.more() {
		if r.take("auto|captain|default|reset") {
			r.handBack(topic)
			continue
		}
		rest := r.rest()
		if understood, err := next(); err != nil {
			return err
		} else if !understood {
			return game.Refuse("I could not read %s. Try orders like `%s`.", rest, strings.Join(examples[topic][:3], "` or `"))
		}
	}
	return nil
}

// handBack returns a whole topic to the captain.
func (r *reader) handBack(topic game.Topic) {
	r.o.release(subjects[topic]...)
	switch topic {
	case game.PowerOrders:
		r.o.Power = allocation{Rotation: r.u.Rotation}
		r.p.advisePower(r.u, r.o)
	case game.StandingOrders:
		r.o.Standing = r.u.defaultStanding()
	case game.MoveOrders:
		r.o.Course, r.o.Separate = course{}, false
		fallthrough
	default:
		r.p.fillIn(r.u, r.o, subjects[topic])
	}
}

// atPause reports whether the present clause has no more words.
func (r *reader) atPause() bool {
	return len(r.words) == 0 || slices.Contains([]string{",", ".", "!", "+", "&", "and", "please"}, r.words[0])
}

// more passes over punctuation, and reports whether any words remain.
func (r *reader) more() bool {
	for len(r.words) > 0 && r.atPause() {
		r.words = r.words[1:]
	}
	return len(r.words) > 0
}

// rest quotes what is left of the present clause.
func (r *reader) rest() string {
	end := slices.Index(r.words, ",")
	if end < 0 {
		end = len(r.words)
	}
	return game.Quote(strings.Join(r.words[:end], " "))
}

// span is how many of the next words spell a phrase, whatever its spacing, or 0.
func (r *reader) span(phrase string) int {
	for n, w := range r.words {
		for i := range len(w) {
			if phrase = strings.TrimPrefix(phrase, " "); phrase == "" || phrase[0] != w[i] {
				return 0
			}
			phrase = phrase[1:]
		}
		if phrase == "" {
			return n + 1
		}
	}
	return 0
}

func (r *reader) longest(phrases string) (words int) {
	for phrase := range strings.SplitSeq(phrases, "|") {
		words = max(words, r.span(phrase))
	}
	return words
}

// take consumes the longest of some phrases, if any comes next.
func (r *reader) take(phrases string) bool {
	n := r.longest(phrases)
	r.words = r.words[n:]
	return n > 0
}

// A term is a value and the phrases that name it.
type term[T any] struct {
	phrases string
	value   T
}

// choose consumes the term that matches the most words.
func choose[T any](r *reader, terms []term[T]) (value T, ok bool) {
	most := 0
	for _, t := range terms {
		if n := r.longest(t.phrases); n > most {
			value, most = t.value, n
		}
	}
	r.words = r.words[most:]
	return value, most > 0
}

var numberWords = []string{"zero", "one", "two", "three", "four", "five", "six"}

func (r *reader) number() (int, bool) {
	if len(r.words) == 0 {
		return 0, false
	}
	n, err := strconv.ParseUint(r.words[0], 10, 16)
	if at := slices.Index(numberWords, r.words[0]); at >= 0 {
		n, err = uint64(at), nil
	}
	if err == nil {
		r.words = r.words[1:]
	}
	return int(n), err == nil
}

// numberOr reads a number that may be left out.
func (r *reader) numberOr(otherwise int) int {
	start := r.words
	r.take("=")
	if n, ok := r.number(); ok {
		return n
	}
	r.words = start
	return otherwise
}

// need reads a number that must be there.
func (r *reader) need(example string) (int, error) {
	r.take("=|of|to|by")
	n, ok := r.number()
	if !ok && !r.atPause() {
		return 0, game.Refuse("I need a small whole number in place of %s, as in `%s`.", r.rest(), example)
	} else if !ok {
		return 0, game.Refuse("A number is missing, as in `%s`.", example)
	}
	return n, nil
}

func (r *reader) shield(example string) (int, error) {
	r.take("shield")
	n, err := r.need(example)
	if err == nil && (n < 1 || n > 6) {
		err = game.Refuse("Shields are numbered 1 to 6, clockwise from the bow.")
	}
	return n, err
}

// unit reads a unit's id, name or class. No id and no error means the nearest enemy.
func (r *reader) unit() (game.UnitID, error) {
	r.take("the")
	if r.take("nearest|closest|nearest enemy|enemy") {
		return "", nil
	}
	if r.atPause() {
		return "", game.Refuse("Name a unit, or say `nearest`.")
	}
	var found []*unit
	most := 0
	for _, u := range r.p.Units {
		n := r.longest(u.knownAs())
		if n > most {
			found, most = nil, n
		}
		if n == most && n > 0 {
			found = append(found, u)
		}
	}
	// Where a class name fits several, prefer those still on the map, and then enemies.
	for _, prefer := range []func(*unit) bool{(*unit).onMap, func(u *unit) bool { return u.Side != r.u.Side }} {
		if slices.ContainsFunc(found, prefer) {
			found = slices.DeleteFunc(found, func(u *unit) bool { return !prefer(u) })
		}
	}
	switch {
	case len(found) == 0:
		return "", game.Refuse("I know no unit called %s. The enemy has %s.", r.rest(), names(r.p.enemies(r.u, func(*unit) bool { return true })))
	case len(found) > 1:
		return "", game.Refuse("That could mean any of %s. Name one.", names(found))
	case !found[0].onMap():
		return "", game.Refuse("%s is not on the map: it is %s.", found[0], found[0].Fate)
	}
	r.words = r.words[most:]
	return found[0].ID, nil
}

// knownAs is every phrase for a unit.
func (u *unit) knownAs() string {
	phrases := []string{string(u.ID), u.Name, u.title()}
	if u.isShip() {
		phrases = slices.Concat(phrases, []string{u.class.Code, u.class.Name, string(u.class.Faction)}, u.class.Aliases)
	}
	for i, phrase := range phrases {
		phrases[i] = game.Fold(phrase)
	}
	return strings.Join(phrases, "|")
}

// examples show each topic's grammar, in help, in refusals and as suggestions.
var examples = map[game.Topic][]string{
	game.PowerOrders: {
		"speed 5, lasers, repair", "speed 3, het", "no repair, reload 2", "speed 0, tac 2",
		"reinforce 1 by 2", "arm suicide", "ecm 2, eccm 1", "auto",
	},
	game.MoveOrders: {
		"ahead 2, left, ahead", "close on nearest", "slip right, ahead, het D", "keep range 4 from nearest",
		"evade nearest", "shield 2 to nearest", "go to 2115", "withdraw", "auto",
	},
	game.FireOrders: {
		"lasers at nearest when range <= 4", "2 missiles at nearest now", "hold fire", "spare lasers on impulse 6",
		"lasers when shield down", "missiles when range opens", "launch shuttle within 2", "auto",
	},
	game.StandingOrders: {
		"defend at 4", "wake at range 7", "repair lasers first", "no wake on missiles",
		"defend with 1", "intercept", "batteries for lasers", "lose lasers first", "wake after impulse 3", "reset",
	},
}
