package warp

type repairs struct{}

func (repairs) aboard(*unit) bool { return false }

type repairState struct{}

type repairSecrets struct{}
