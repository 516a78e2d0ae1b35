package warp

type cloaks struct{}

func (cloaks) aboard(*unit) bool { return false }

// cloakState is all public, since the counter stays on the map.
type cloakState struct {
	On   bool `json:",omitempty"`
	Fade int  `json:",omitempty"` // from 0, in plain sight, to fully cloaked
}

// cloaking is true from the start of fading out to the end of fading in.
func (u *unit) cloaking() bool { return u.Cloak.On || u.Cloak.Fade > 0 }
