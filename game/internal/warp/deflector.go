package warp

type deflectors struct{}

func (deflectors) aboard(*unit) bool { return false }

type transferState struct{}

type deflectorSecrets struct{}
