package content

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"

	"hexfleet/game"
)

// A Fault is something wrong in a file that a person wrote.
type Fault struct {
	File string
	Line int
	Text string
}

// A Node is one value in such a file, with its aliases expanded. It knows its line, and so can be faulted.
type Node struct {
	file   string
	faults *[]Fault
	line   int
	kind   yaml.Kind // 0 if it was left blank
	text   string
	keys   []*Node // of a mapping, whose values are its items
	items  []*Node
}

// Fault notes what is wrong here, in a sentence for the file's author. Pass whatever they wrote through game.Quote.
func (n *Node) Fault(format string, args ...any) {
	*n.faults = append(*n.faults, Fault{n.file, n.line, fmt.Sprintf(format, args...)})
}

// Faults counts those noted so far, repeats included, in this file and those read with it.
func (n *Node) Faults() int { return len(*n.faults) }

// File is the name of the file that it is in.
func (n *Node) File() string { return n.file }

// Line is where it starts, counted from 1.
func (n *Node) Line() int { return n.line }

// Text is a single value, as it was written.
func (n *Node) Text() string { return n.text }

// Has reports whether a key was given a value.
func (n *Node) Has(key string) bool { return n.Field(key) != n && n.Field(key).kind != 0 }

// Field is a key's value. If there is no such key it is the node itself, which is then the place to fault.
func (n *Node) Field(key string) *Node {
	if at := slices.IndexFunc(n.keys, func(k *Node) bool { return game.Fold(k.text) == game.Fold(key) }); at >= 0 {
		return n.items[at]
	}
	return n
}

// Item is an entry of a list or, if it has none so far on, the node itself.
func (n *Node) Item(i int) *Node {
	if i < len(n.items) {
		return n.items[i]
	}
	return n
}

// Needs faults each of the keys that was left out.
func (n *Node) Needs(keys ...string) {
	for _, key := range keys {
		if !n.Has(key) {
			n.Fault("This needs `%s`.", key)
		}
	}
}

// Within faults a key's figure if it is out of bounds, and reports whether it is in them.
func (n *Node) Within(key string, figure, least, most int) bool {
	if figure < least || figure > most {
		n.Field(key).Fault("`%s` must be from %d to %d, not %d.", key, least, most, figure)
	}
	return least <= figure && figure <= most
}

// Count faults a key's list if it is too short or too long, and reports whether it is neither.
func (n *Node) Count(key string, length, least, most int) bool {
	switch {
	case least <= length && length <= most:
		return true
	case least == most:
		n.Field(key).Fault("`%s` must have %d entries, not %d.", key, most, length)
	default:
		n.Field(key).Fault("`%s` must have from %d to %d entries, not %d.", key, least, most, length)
	}
	return false
}

// A Pack is one ruleset's entries, in the order that they were given.
type Pack struct{ Ships, Scenarios []*Node }
