package starcruiser

import "hexfleet/game"

// arousal is how near a Kafer crew is to fighting well.
type arousal struct {
	FiredAt bool
	Tries   int
	Aroused bool
}

const arousalBonus = 3

// arouseKafers rolls for each ship from the turn after it is first fired at: 1 or less, then 2 or less, and so on.
func (r referee) arouseKafers() {
	for _, u := range r.those(func(u *vessel) bool { return u.class.Kafer && u.Secret.Arousal.FiredAt && !u.Secret.Arousal.Aroused }) {
		a, result := &u.Secret.Arousal, "not yet"
		a.Tries++
		roll, aroused := r.tryUnder(privately(u.Side, "for arousal"), a.Tries)
		if aroused {
			a.Aroused, u.Secret.Quality, result = true, u.Secret.Quality+arousalBonus, "**aroused**"
		}
		r.tell(game.Only(u.Side), "%s's crew needs %d or less to be aroused, and rolls %d: %s.", u, a.Tries, roll, result)
	}
}
