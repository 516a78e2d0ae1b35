package warp

import "hexfleet/game"

type shuttles struct{}

func (shuttles) aboard(*unit) bool { return false }

// deckState is what everyone can see of a shuttle bay.
type deckState struct {
	Weasel game.UnitID `json:",omitempty"`
}

type baySecrets struct{}

// weaselOf is the wild weasel that covers a ship, if any. Everyone knows of it.
func (p *position) weaselOf(ship *unit) *unit { return p.find(ship.Deck.Weasel) }
