package warp

type boomerangs struct{}

func (boomerangs) aboard(*unit) bool { return false }

type boomerangSecrets struct{}

func (boomerangs) devices() []device {
	return []device{
		{kind: "boomerang", group: "Boomerangs", hitAs: torpedoHit, rank: 4, weapon: true, aimed: true, repair: 8},
		{kind: "boomerang rack", group: "Boomerangs", hitAs: torpedoHit, rank: 3, weapon: true, aimed: true, repair: 6},
		{kind: "fuser", group: "Fuser", hitAs: droneHit, rank: 2, repair: 4},
	}
}
