package export

import (
	"hexfleet/game"
	"hexfleet/game/campaign"
)

// A Campaign is all that one viewer knows of a campaign.
type Campaign struct {
	Format  int            `json:"format"`
	Number  int64          `json:"campaign"`
	Ruleset game.RulesetID `json:"ruleset"`
	GM      string         `json:"gm"`
	Players []Seat         `json:"players"`
	campaign.View
	Winners []game.Side `json:"winners"`
	Reason  string      `json:"reason"` // empty while the war goes on
	Diary   []Report    `json:"diary"`
}
