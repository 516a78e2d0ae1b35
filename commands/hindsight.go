package commands

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/store"
)

// laidOpen is true once the sender may see all of a battle. A campaign's ships fight again, so its battles keep
// their secrets until the war is over, from all but a GM who does not play.
func (t *table) laidOpen() (bool, error) {
	if t.record.State != store.Over || !t.veiled || t.impartial() {
		return t.record.State == store.Over, nil
	}
	c, err := t.tx.Campaign(t.record.Campaign) // it may have another GM by now
	return err == nil && (&war{request: t.request, record: c}).impartial(), err
}

// hindsight is the sender's view or, once the battle is laid open, everything.
func (t *table) hindsight() (game.View, error) {
	open, err := t.laidOpen()
	if open && !t.flag("mine") {
		return t.viewOf(game.Referee), nil
	}
	return t.view(), err
}

// seedShown says when the seed is. It gives every hidden roll, so it is kept as long as any other secret.
func (t *table) seedShown() string {
	if t.veiled {
		return "when the campaign is over"
	}
	return "at the end"
}

// reckoning is a finished battle's scores and seed, less what would tell of a campaign's secrets.
func (t *table) reckoning(result *game.Result) []string {
	thanks := fmt.Sprintf("Thank you for playing, %s.", mentions(t.players()))
	if len(t.players()) == 0 && t.record.Campaign != 0 {
		thanks = "The computer fought for both sides."
	}
	if !t.veiled {
		return append(slices.Clone(result.Scores), fmt.Sprintf("%s The dice seed was `%v`.", thanks, t.env.Dice.Seed))
	}
	thanks += " `/game status` shows the dice seed when the campaign is over."
	if t.rules.Catalogue().HiddenForces { // a score adds up the points and the damage of ships that nobody has detected
		return []string{thanks}
	}
	return append(slices.Clone(result.Scores), thanks)
}
