package warp

type serviceRecord struct{}
