package warp

type plasmas struct{}

func (plasmas) aboard(*unit) bool { return false }

type plasmaSecrets struct{}

func (plasmas) devices() []device {
	return []device{
		{kind: "plasma-R", group: "Plasma", hitAs: torpedoHit, rank: 9, weapon: true, aimed: true, repair: 20},
		{kind: "plasma-S", group: "Plasma", hitAs: torpedoHit, rank: 8, weapon: true, aimed: true, repair: 15},
		{kind: "plasma-G", group: "Plasma", hitAs: torpedoHit, rank: 6, weapon: true, aimed: true, repair: 10},
		{kind: "plasma-F", group: "Plasma", hitAs: torpedoHit, rank: 3, weapon: true, aimed: true, repair: 5},
	}
}
