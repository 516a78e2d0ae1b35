package warp

type antiDrones struct{}

func (antiDrones) aboard(*unit) bool { return false }

func (antiDrones) devices() []device {
	return []device{
		{kind: "add", group: "ADD", hitAs: droneHit, rank: 1, repair: 3},
	}
}
