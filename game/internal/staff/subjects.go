package staff

import "slices"

// Claims are the subjects of a unit's orders that its player has decided. The captain advises on the rest.
type Claims[Subject comparable] []Subject

// Has reports whether the player has decided a subject.
func (c Claims[Subject]) Has(s Subject) bool { return slices.Contains(c, s) }

// Claim takes a subject out of the captain's hands.
func (c *Claims[Subject]) Claim(s Subject) {
	if !c.Has(s) {
		*c = append(*c, s)
	}
}

// Release hands subjects back to the captain.
func (c *Claims[Subject]) Release(given ...Subject) {
	*c = slices.DeleteFunc(*c, func(s Subject) bool { return slices.Contains(given, s) })
}
