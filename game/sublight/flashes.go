package sublight

import (
	"hexfleet/game"
	"hexfleet/game/internal/sfb"
)

const afterglow = impulses / 2

func (b *battle) showShot(from, to *unit, hit bool) {
	f := sfb.Flash{Until: int(b.now()) + afterglow, Shot: &game.Shot{From: from.Helm.Hex, To: to.Helm.Hex, Hit: hit}}
	if isMissile(to) {
		f.Until = int(b.now()) + 1 // point defence would bury the map
	}
	b.Flashes = append(b.Flashes, f)
}

func (b *battle) showBlast(at *unit) {
	b.Flashes = append(b.Flashes, sfb.Flash{Until: int(b.now()) + afterglow, Blast: new(at.Helm.Hex)})
}
