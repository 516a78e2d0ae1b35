//go:build race

package gametest

// raced is true under the race detector, which slows play tenfold.
const raced = true
