package warp

type fusions struct{}

func (fusions) aboard(*unit) bool { return false }

func (fusions) devices() []device {
	return []device{
		{kind: "fusion", group: "Fusions", hitAs: torpedoHit, rank: 1, weapon: true, aimed: true, repair: 6},
	}
}
