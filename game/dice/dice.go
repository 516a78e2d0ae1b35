// Package dice rolls a battle's dice from a secret seed, so that a retried command rolls the same
// and players can check every roll once the seed is published.
package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
)

// A Seed decides every roll of one battle.
type Seed [32]byte

// String is the seed in lower-case hex. It stays secret until the battle ends.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// Hash is the SHA-256 of the seed's bytes, in lower-case hex.
func (s Seed) Hash() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Roll is the battle's nth die, counting from 0: the HMAC-SHA-256 of n and an attempt number, each as eight
// big-endian bytes, whose first eight bytes are taken modulo sides. An attempt that would bias the die is skipped.
func (s Seed) Roll(n uint64, sides int) int {
	faces := uint64(sides)
	for attempt := uint64(0); ; attempt++ {
		mac := hmac.New(sha256.New, s[:])
		mac.Write(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, n), attempt))
		if v := binary.BigEndian.Uint64(mac.Sum(nil)); v < math.MaxUint64/faces*faces {
			return int(v%faces) + 1
		}
	}
}

// A Stream deals a seed's rolls in order.
type Stream struct {
	Seed   Seed
	Next   uint64 // how many dice the battle has rolled
	Fixed  []int  // results to give first, for worked examples and tests
	Rolled []Die  // by this Stream, in order
}

// A Die is one roll of a battle.
type Die struct {
	N     uint64 `json:"n"`
	Sides int    `json:"sides"`
	Face  int    `json:"face"`
}

// Roll rolls one die.
func (s *Stream) Roll(sides int) int {
	die := Die{N: s.Next, Sides: sides}
	if len(s.Fixed) == 0 {
		die.Face = s.Seed.Roll(s.Next, sides)
	} else {
		die.Face, s.Fixed = min(s.Fixed[0], sides), s.Fixed[1:]
	}
	s.Next, s.Rolled = s.Next+1, append(s.Rolled, die)
	return die.Face
}
