package warp

// A mendable system can be damaged although it has no box, and so offers its own repairs.
type mendable interface {
	system
	// jobs lists what is damaged now, each as itself first and then as whatever it can hastily be repaired as.
	jobs(u *unit) []job
}

// A job is one repair that could be made.
type job struct {
	part string // as players name it, in lower case: "dtd"
	as   string // one word for what a hasty repair makes of it; empty for a full repair
	cost int    // points of continuous repair
	done func()
}

type repairs struct{}

func (repairs) aboard(*unit) bool { return false }

type repairState struct{}

type repairSecrets struct{}
