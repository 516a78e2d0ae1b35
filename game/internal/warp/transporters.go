package warp

type transporters struct{}

func (transporters) aboard(*unit) bool { return false }

type beamingState struct{}

type beamingSecrets struct{}
