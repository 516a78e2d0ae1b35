package warp

type spheres struct{}

func (spheres) aboard(*unit) bool { return false }

type sphereState struct{}

func (spheres) devices() []device {
	return []device{
		{kind: "esg", group: "ESG", hitAs: droneHit, rank: 3, weapon: true, repair: 15},
	}
}
