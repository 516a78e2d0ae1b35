package sublight

import (
	"slices"
	"strings"

	"hexfleet/game"
)

// Suggest puts first how the text reads as it stands, or why it does not. The rest complete its last clause.
func (s *staff) Suggest(order game.Order, said game.Instruction) (suggestions []game.Suggestion) {
	d, u, err := s.open(order, said.Unit)
	if err != nil {
		return nil
	}
	read := func(text string) (game.Suggestion, bool) {
		o, err := s.amend(u, d[u.ID], said.Topic, text)
		if err != nil {
			return game.Suggestion{Text: text, Reading: err.Error()}, false
		}
		return game.Suggestion{Text: text, Reading: s.describe(u, o, said.Topic)}, true
	}
	typed := strings.TrimSpace(said.Text)
	done, last := "", typed
	if at := strings.LastIndex(typed, ","); at >= 0 {
		done, last = typed[:at]+", ", typed[at+1:]
	}
	for _, clause := range s.vocabulary(u, said.Topic) {
		if strings.HasPrefix(game.Fold(clause), game.Fold(last)) && game.Fold(clause) != game.Fold(last) {
			if suggestion, ok := read(done + clause); ok {
				suggestions = append(suggestions, suggestion)
			}
		}
	}
	if own, ok := read(typed); typed != "" && (ok || len(suggestions) == 0) {
		suggestions = slices.Insert(suggestions, 0, own)
	}
	return suggestions
}

var plainClauses = map[game.Topic][]string{
	game.PowerOrders: {"speed 6", "speed 5", "speed 4", "speed 3", "speed 2", "speed 1", "speed 0", "lasers", "shields", "repair",
		"reload", "recharge", "het", "no repair", "no reload", "arm weasel", "arm scatter-pack", "spare to shield 1"},
	game.MoveOrders:     {"ahead", "left", "right", "slip left", "slip right", "steady", "land"},
	game.FireOrders:     {"lasers at nearest now", "missiles at nearest when range <= 2", "missiles at nearest now", "launch fighters now"},
	game.StandingOrders: {"defend late", "wake never", "wake on missiles", "wake on damage"},
}

// vocabulary is the examples and the commonest clauses, once for each nearby enemy where they name one.
func (p *position) vocabulary(u *unit, topic game.Topic) (clauses []string) {
	enemies := p.enemies(u, (*unit).isShip)
	for _, clause := range slices.Concat(examples[topic], plainClauses[topic]) {
		if !strings.Contains(clause, "nearest") {
			clauses = append(clauses, clause)
			continue
		}
		for _, e := range enemies[:min(len(enemies), 3)] {
			clauses = append(clauses, strings.Replace(clause, "nearest", e.String(), 1))
		}
	}
	return clauses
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
