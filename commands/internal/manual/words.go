package manual

import (
	"slices"
	"strings"
	"unicode"

	"hexfleet/game"
)

// filler is the words of a question that say nothing about its subject.
var filler = strings.Fields(`a about an and any are at be by can could did do does explain far fast for from get happen happens has have how i if
	in is it its long many me mean means much my need of on or paragraph play played please rule rules s say says section tell that the
	there this to use used what whats when where which while who why will with work works you your`)

var spellings = strings.NewReplacer("manoeuvr", "maneuver", "manoeuver", "maneuver", "armour", "armor", "honour", "honor",
	"defence", "defense", "centre", "center", "stabilis", "stabiliz")

// split folds each word of a text.
func split(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
	for i, word := range words {
		words[i] = game.Fold(word)
	}
	return words
}

// spaced has a space on each side of every word, so that a search in it finds only whole words.
func spaced(words []string) string { return " " + strings.Join(words, " ") + " " }

func withoutFiller(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(filler, word) })
}

// stem makes the forms of a word equal: battery and batteries, move and moving, armor and armour.
func stem(word string) string {
	word = spellings.Replace(word)
	cut := func(ending string, shortest int) bool {
		rest, found := strings.CutSuffix(word, ending)
		if found = found && len(rest) >= shortest; found {
			word = rest
		}
		return found
	}
	if cut("ies", 3) {
		return word + "y"
	}
	if !strings.HasSuffix(word, "ss") {
		cut("s", 2)
	}
	if !strings.HasSuffix(word, "eed") && (cut("ing", 3) || cut("ed", 3)) && word[len(word)-1] == word[len(word)-2] {
		word = word[:len(word)-1] // slipping, stopped
	}
	cut("e", 3)
	return word
}

// A phrase is a question, a title or a keyword, reduced to what matters.
type phrase struct {
	joined string // with its filler, so that "side slip" is "sideslip", and "to hit" is not "hit"
	stems  []string
}

func phraseOf(words []string) phrase {
	p := phrase{joined: stem(strings.Join(words, ""))}
	for _, word := range withoutFiller(words) {
		p.stems = append(p.stems, stem(word))
	}
	p.stems = slices.Compact(slices.Sorted(slices.Values(p.stems)))
	return p
}

func (p phrase) is(other phrase) bool {
	return p.joined == other.joined || len(p.stems) > 0 && slices.Equal(p.stems, other.stems)
}

// includes reports whether the phrase has every word of a name.
func (p phrase) includes(name phrase) bool {
	return len(name.stems) > 0 && !slices.ContainsFunc(name.stems, func(word string) bool { return !slices.Contains(p.stems, word) })
}

// An index is a topic's words.
type index struct {
	names []phrase       // the title, and then the keywords
	body  map[string]int // how often the text has each stem
	text  string         // its folded words, spaced
}

func indexOf(t *Topic) index {
	words := split(t.Text)
	x := index{body: map[string]int{}, text: spaced(words)}
	for _, name := range t.names() {
		x.names = append(x.names, phraseOf(split(name)))
	}
	for _, word := range words {
		x.body[stem(word)]++
	}
	return x
}

func (t *Topic) names() []string { return append([]string{t.Title}, t.Keywords...) }

func (x index) inNames(stem string) bool {
	return slices.ContainsFunc(x.names, func(name phrase) bool { return slices.Contains(name.stems, stem) })
}

// likeness is the share of letter pairs that two words have in common, from 0 to 1. A slip of the finger leaves most of them.
func likeness(a, b string) float64 {
	pairs := func(word string) (all []string) {
		word = " " + word + " "
		for i := range len(word) - 1 {
			all = append(all, word[i:i+2])
		}
		return distinct(all)
	}
	first, second := pairs(a), pairs(b)
	both := len(first) + len(second)
	return 2 * float64(both-len(distinct(append(first, second...)))) / float64(both)
}
