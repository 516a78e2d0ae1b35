package warp

type shuttles struct{}

func (shuttles) aboard(*unit) bool { return false }

type deckState struct{}

type baySecrets struct{}
