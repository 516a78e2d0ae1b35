package warp

type repulsors struct{}

func (repulsors) aboard(*unit) bool { return false }

type repulsionState struct{}

type repulsionSecrets struct{}

func (repulsors) devices() []device {
	return []device{
		{kind: "repulsor", group: "Repulsors", hitAs: tractorHit, rank: 1, repair: 6},
	}
}
