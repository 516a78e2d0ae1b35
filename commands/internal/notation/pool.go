package notation

import (
	"fmt"
	"strconv"
	"strings"

	"hexfleet/game"
)

// A pool is some dice of one kind. Its modifiers act in the order of its fields, however they were typed.
type pool struct {
	count, sides int
	reroll       condition
	rerollOnce   bool
	explode      condition
	cuts         []cut
	hit          condition
}

// A condition picks out faces. The zero value picks none.
type condition struct {
	sign comparison
	face int
}

type comparison string

const (
	equal   comparison = "="
	below   comparison = "<"
	above   comparison = ">"
	atMost  comparison = "<="
	atLeast comparison = ">="
	target  comparison = "t" // atLeast, but it cannot be taken for a test of the total
)

// A cut keeps or drops the dice at one end of a pool.
type cut struct {
	kind cutKind
	n    int
}

type cutKind string

const (
	keepHighest cutKind = "kh"
	keepLowest  cutKind = "kl"
	dropHighest cutKind = "dh"
	dropLowest  cutKind = "dl"
)

func (c condition) isSet() bool    { return c.sign != "" }
func (c condition) String() string { return string(c.sign) + strconv.Itoa(c.face) }

func (c condition) holds(face int) bool {
	switch c.sign {
	case equal:
		return face == c.face
	case below:
		return face < c.face
	case above:
		return face > c.face
	case atMost:
		return face <= c.face
	case atLeast, target:
		return face >= c.face
	}
	return false
}

// leaves is how many dice remain of so many.
func (c cut) leaves(dice int) int {
	if c.kind == keepHighest || c.kind == keepLowest {
		return c.n
	}
	return dice - c.n
}

func (p pool) dice() int                         { return p.count }
func (p pool) countsHits() bool                  { return p.hit.isSet() }
func (p pool) working(show func() string) string { return show() }

func (p pool) String() string {
	text := fmt.Sprintf("%dd%d", p.count, p.sides)
	if p.reroll.isSet() {
		word := "rr"
		if p.rerollOnce {
			word = "ro"
		}
		text += word + strings.TrimPrefix(p.reroll.String(), string(equal))
	}
	if p.explode == (condition{equal, p.sides}) {
		text += "!"
	} else if p.explode.isSet() {
		text += "!" + p.explode.String()
	}
	var cuts strings.Builder
	for _, c := range p.cuts {
		fmt.Fprintf(&cuts, "%s%d", c.kind, c.n)
	}
	if text += cuts.String(); !p.hit.isSet() {
		return text
	}
	if strings.HasSuffix(text, "!") && p.hit.sign != target {
		text += " " // or the comparison would say when to explode
	}
	return text + p.hit.String()
}

// check refuses a pool that cannot be rolled, or whose modifiers cannot be what was meant.
func (p pool) check() error {
	name, left := game.Quote(p.String()), p.count
	for _, c := range p.cuts {
		switch {
		case c.n == 0:
			return game.Refuse("%s keeps or drops no dice. Give a number of 1 or more.", name)
		case c.leaves(left) > left:
			return game.Refuse("%s keeps more dice than it has. Keep %d at most.", name, left)
		case c.leaves(left) < 1:
			return game.Refuse("%s drops every die. Drop fewer, or roll more.", name)
		}
		left = c.leaves(left)
	}
	stands := func(face int) bool { return p.rerollOnce || !p.reroll.holds(face) }
	misses := func(face int) bool { return !p.hit.holds(face) }
	switch {
	case !p.hasFace(stands):
		return game.Refuse("%s would never end, since every face is rerolled. `ro` rerolls only once.", name)
	case !p.hasFace(func(face int) bool { return stands(face) && !p.explode.holds(face) }):
		return game.Refuse("%s would never end, since every face is rolled again. Leave a face that stops it.", name)
	case p.reroll.isSet() && !p.hasFace(p.reroll.holds):
		return game.Refuse("%s can never reroll. Its faces are 1 to %d.", name, p.sides)
	case p.explode.isSet() && !p.hasFace(p.explode.holds):
		return game.Refuse("%s can never explode. Its faces are 1 to %d.", name, p.sides)
	case p.hit.isSet() && p.hit.sign != target && p.count > 1 && (!p.hasFace(p.hit.holds) || !p.hasFace(misses)):
		return game.Refuse("%s tests each die, not the total, and every face of a d%d gives the same answer. For the total, leave out %s.",
			name, p.sides, game.Quote(p.hit.String()))
	}
	return nil
}

// hasFace tries only the faces at which a condition can begin or cease to apply.
func (p pool) hasFace(wanted func(face int) bool) bool {
	for _, edge := range []int{1, p.sides, p.reroll.face, p.explode.face, p.hit.face} {
		for face := max(edge-1, 1); face <= min(edge+1, p.sides); face++ {
			if wanted(face) {
				return true
			}
		}
	}
	return false
}
