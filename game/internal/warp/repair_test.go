package warp

import (
	"fmt"
	"math/rand/v2"
)

func init() {
	facts["repairs"] = figureFact(func(u *unit) *int { return &u.Repairs.Made })
	facts["armor repairs"] = figureFact(func(u *unit) *int { return &u.Repairs.Armor })
	facts["repair points"] = figureFact(func(u *unit) *int { return &u.Secret.Repairs.Points })
	facts["boxes lost"] = fact{read: func(_ *rehearsal, u *unit) string {
		left, full := u.interiorBoxes()
		return fmt.Sprint(full - left)
	}}
	redraws = append(redraws, func(_ *battle, u *unit, r *rand.Rand) {
		if u.isShip() {
			u.Secret.Repairs.Part, u.Secret.Repairs.Points = string(leftWarp), 1+r.IntN(9)
		}
	})
}
