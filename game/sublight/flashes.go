package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// A flash is a shot or a blast. It stays on the map for half a turn, so that
// a player still sees it if play stopped meanwhile for someone else.
type flash struct {
	Until tick
	Shot  *game.Shot `json:",omitempty"`
	Blast *hex.Hex   `json:",omitempty"`
}

const afterglow = impulses / 2

func (b *battle) showShot(from, to *unit, hit bool) {
	f := flash{Until: b.now() + afterglow, Shot: &game.Shot{From: from.Helm.Hex, To: to.Helm.Hex, Hit: hit}}
	if isMissile(to) {
		f.Until = b.now() + 1 // point defence would bury the map
	}
	b.Flashes = append(b.Flashes, f)
}

func (b *battle) showBlast(at *unit) {
	b.Flashes = append(b.Flashes, flash{Until: b.now() + afterglow, Blast: new(at.Helm.Hex)})
}

func (b *battle) fadeFlashes() {
	b.Flashes = slices.DeleteFunc(b.Flashes, func(f flash) bool { return b.now() >= f.Until })
}

func (b *battle) drawFlashes(board *game.Board) {
	for _, f := range b.Flashes {
		if f.Shot != nil {
			board.Shots = append(board.Shots, *f.Shot)
		} else {
			board.Blasts = append(board.Blasts, *f.Blast)
		}
	}
}
