package warp

type hellbores struct{}

func (hellbores) aboard(*unit) bool { return false }

func (hellbores) devices() []device {
	return []device{
		{kind: "hellbore", group: "Hellbores", hitAs: torpedoHit, rank: 5, weapon: true, aimed: true, repair: 15},
	}
}
