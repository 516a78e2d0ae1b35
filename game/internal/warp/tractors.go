package warp

type tractors struct{}

func (tractors) aboard(*unit) bool { return false }

type tractorState struct{}

type tractorSecrets struct{}
