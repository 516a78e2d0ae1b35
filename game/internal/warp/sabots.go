package warp

type sabots struct{}

func (sabots) aboard(*unit) bool { return false }

type beaconState struct{}

func (sabots) devices() []device {
	return []device{
		{kind: "sabot", group: "SABOTs", hitAs: torpedoHit, rank: 4, weapon: true, aimed: true, repair: 12},
	}
}
