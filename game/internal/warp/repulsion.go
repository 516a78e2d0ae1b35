package warp

import "hexfleet/game"

type repulsors struct{}

func (repulsors) aboard(*unit) bool { return false }

type repulsionState struct {
	Locks []game.UnitID `json:",omitempty"`
}

// active is true while any beam has a lock, which bars a wild weasel (ER-4.43).
func (s repulsionState) active() bool { return len(s.Locks) > 0 }

type repulsionSecrets struct{}

func (repulsors) devices() []device {
	return []device{
		{kind: "repulsor", group: "Repulsors", hitAs: tractorHit, rank: 1, repair: 6},
	}
}
