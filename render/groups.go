package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexfleet/game"
)

// tally is the working boxes out of the whole, such as 3½/6.
func tally(g game.Group) string {
	halves := 2*(len(g.Boxes)-count(g, game.Destroyed)-count(g, game.Disabled)) - count(g, game.Half)
	left := strconv.Itoa(halves / 2)
	if halves%2 == 1 {
		left = strings.TrimPrefix(left, "0") + "½"
	}
	return fmt.Sprintf("%s/%d", left, len(g.Boxes))
}

func count(g game.Group, state game.BoxState) (n int) {
	for _, b := range g.Boxes {
		if b.State == state {
			n++
		}
	}
	return n
}

// A section is the groups that share a role.
type section struct {
	role   game.Role
	name   string
	ink    ink
	groups []game.Group
}

// sectionsOf sorts a display's groups by role. Those of an unknown role come last.
func sectionsOf(d game.Display) []section {
	sections := []section{
		{role: game.Weapons, name: "Weapons", ink: coral},
		{role: game.Power, name: "Power", ink: amber},
		{role: game.Structure, name: "Structure", ink: azure},
		{role: game.Systems, name: "Systems", ink: green},
		{role: game.Tracks, name: "Tracks", ink: violet},
		{name: "Other", ink: rock},
	}
	for _, g := range d.Groups {
		at := slices.IndexFunc(sections, func(s section) bool { return s.role == g.Role })
		if at < 0 {
			at = len(sections) - 1
		}
		sections[at].groups = append(sections[at].groups, g)
	}
	return slices.DeleteFunc(sections, func(s section) bool { return len(s.groups) == 0 })
}
