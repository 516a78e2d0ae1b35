package warp

type strobes struct{}

func (strobes) aboard(*unit) bool { return false }

type strobeState struct{}

func (strobes) devices() []device {
	return []device{
		{kind: "strobe", group: "Strobe", hitAs: droneHit, rank: 3, repair: 4},
	}
}
