package sublight

import (
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/staff"
)

// Vocabulary is the examples and the commonest clauses, once for each nearby enemy where they name one.
func (of officer) Vocabulary(id game.UnitID, topic game.Topic) []string {
	enemies := of.p.enemies(of.p.unit(id), (*unit).isShip)
	return staff.Aimed(slices.Concat(examples[topic], plainClauses[topic]), ids(enemies))
}

var plainClauses = map[game.Topic][]string{
	game.PowerOrders: {"speed 6", "speed 5", "speed 4", "speed 3", "speed 2", "speed 1", "speed 0", "lasers", "shields", "repair",
		"reload", "recharge", "het", "no repair", "no reload", "arm weasel", "arm scatter-pack", "spare to shield 1"},
	game.MoveOrders:     {"ahead", "left", "right", "slip left", "slip right", "steady", "land"},
	game.FireOrders:     {"lasers at nearest now", "missiles at nearest when range <= 2", "missiles at nearest now", "launch fighters now"},
	game.StandingOrders: {"defend late", "wake never", "wake on missiles", "wake on damage"},
}

// examples show each topic's grammar, in help, in refusals and as suggestions.
var examples = map[game.Topic][]string{
	game.PowerOrders: {
		"speed 5, lasers, repair", "speed 3, het", "no repair, reload 2", "speed 0, tac 2",
		"reinforce 1 by 2", "arm suicide", "ecm 2, eccm 1", "auto",
	},
	game.MoveOrders: {
		"ahead 2, left, ahead", "close on nearest", "slip right, ahead, het D", "keep range 4 from nearest",
		"evade nearest", "shield 2 to nearest", "go to 2115", "withdraw", "auto",
	},
	game.FireOrders: {
		"lasers at nearest when range <= 4", "2 missiles at nearest now", "hold fire", "spare lasers on impulse 6",
		"lasers when shield down", "missiles when range opens", "launch shuttle within 2", "auto",
	},
	game.StandingOrders: {
		"defend at 4", "wake at range 7", "repair lasers first", "no wake on missiles",
		"defend with 1", "intercept", "batteries for lasers", "lose lasers first", "wake after impulse 3", "reset",
	},
}
