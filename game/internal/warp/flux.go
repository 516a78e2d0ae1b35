package warp

type fluxes struct{}

func (fluxes) aboard(*unit) bool { return false }

type fluxState struct{}

func (fluxes) devices() []device {
	return []device{
		{kind: "flux", group: "Flux", hitAs: torpedoHit, rank: 5, weapon: true, aimed: true, repair: 12},
	}
}
