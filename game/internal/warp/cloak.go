package warp

type cloaks struct{}

func (cloaks) aboard(*unit) bool { return false }

type cloakState struct{}
