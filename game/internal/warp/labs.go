package warp

type labs struct{}

func (labs) aboard(*unit) bool { return false }

type labState struct{}
