package warp

type warfare struct{}

func (warfare) aboard(*unit) bool { return false }
