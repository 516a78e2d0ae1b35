package warp

type drones struct{}

func (drones) aboard(*unit) bool { return false }

type droneSecrets struct{}

func (drones) devices() []device {
	return []device{
		{kind: "drone rack", group: "Drone racks", hitAs: droneHit, rank: 2, weapon: true, repair: 3},
	}
}
