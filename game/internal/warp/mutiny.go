package warp

type mutinies struct{}

func (mutinies) aboard(*unit) bool { return false }

type mutinyState struct{}
