package warp

type scuttling struct{}

func (scuttling) aboard(*unit) bool { return false }

func (r referee) explode(*unit) {}
