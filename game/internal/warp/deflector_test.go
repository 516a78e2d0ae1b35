package warp

import (
	"fmt"
	"math/rand/v2"
)

func init() {
	facts["transfers"] = figureFact(func(u *unit) *int { return &u.Secret.DTD.Groups })
	facts["dtd arming"] = figureFact(func(u *unit) *int { return &u.Secret.DTD.First })
	facts["transfers used"] = figureFact(func(u *unit) *int { return &u.Transfers.Used })
	facts["dtd"] = fact{
		func(_ *rehearsal, u *unit) string { return fmt.Sprint(u.dtdStrength()) },
		func(r *rehearsal, u *unit, v string) {
			u.Transfers.Lost, u.Secret.DTD = u.class.Ratings[dtdStrength]-r.Number(v), deflectorSecrets{}
		},
	}
	redraws = append(redraws, func(_ *battle, u *unit, r *rand.Rand) {
		if (deflectors{}).aboard(u) {
			u.Secret.DTD = deflectorSecrets{First: r.IntN(u.dtdStrength() + 1)}
			u.orders().Power.set(leftoverLine, 0)
		}
	})
}
