package commands

import (
	"context"
	"time"
)

// Pulse is how often Tick should be called.
const Pulse = 30 * time.Second

// Tick sends the reminders and judges the deadlines that have come due. Call it every Pulse, but only while players
// can reach the service: any longer gap counts as time down, and is added to every deadline.
func (s *Service) Tick(context.Context) error { return nil }
