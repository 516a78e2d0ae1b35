package manual

import (
	"slices"
	"strings"
)

// guess is the one title or keyword that a question misspells, or else the one that it begins.
// Words that stand in some text just as they were typed are taken to be meant.
func (s scope) guess() (name phrase, ok bool) {
	const shortest = 5 // anything shorter is close to too much
	words := withoutFiller(s.words)
	asked := phraseOf(words).joined
	var misspelt, begun []phrase
	for _, t := range topicsOf(s.pages) {
		if len(asked) < shortest || strings.Contains(t.index.text, spaced(words)) {
			return name, false
		}
		for _, name := range t.index.names {
			if strings.HasPrefix(name.joined, asked[:1]) && oneSlipApart(asked, name.joined) { // a first letter is seldom the slip
				misspelt = append(misspelt, name)
			} else if strings.HasPrefix(name.joined, asked) {
				begun = append(begun, name)
			}
		}
	}
	if len(misspelt) > 0 {
		return commonRoot(misspelt)
	}
	return commonRoot(begun)
}

// commonRoot is the name that all the others begin with, as "waterfall effect" begins with "waterfall".
func commonRoot(names []phrase) (root phrase, ok bool) {
	if len(names) == 0 {
		return root, false
	}
	root = slices.MinFunc(names, func(a, b phrase) int { return len(a.joined) - len(b.joined) })
	return root, !slices.ContainsFunc(names, func(name phrase) bool { return !strings.HasPrefix(name.joined, root.joined) })
}

// oneSlipApart reports whether a letter was added, left out, mistyped or swapped with the next.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}
