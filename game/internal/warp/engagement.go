package warp

import "hexfleet/game"

// A stocked system carries supplies, which a campaign's ship has to replace between battles.
type stocked interface {
	system
	// supplies lists the same ones, with the same full, whatever state the unit is in. The unit has its Secret.
	supplies(u *unit) []supply
}

// A supply is something that a ship uses up.
type supply struct {
	id         game.FittingID // in lower case: "drones"
	full, used int
	// setUsed is called on a ship that has just been readied, with an amount from 0 to full.
	setUsed func(used int)
}

type serviceRecord struct{}
