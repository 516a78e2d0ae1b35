package warp

// A raidable system has something with no box of its own that a hit-and-run raid can strike (ER-6.1, SW-2.413).
type raidable interface {
	system
	// raidName is what a player types for it: "DTD". Other phrases can follow, parted by bars.
	raidName() string
	// raided does what a successful raid does, and reports it. There may be nothing left to strike.
	raided(r referee, u *unit)
}
