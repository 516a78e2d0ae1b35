// Package content reads what a ruleset ships with, and what it has saved. Both refuse fields that they do not know.
package content

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"

	"go.yaml.in/yaml/v4"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// Read decodes content/NAME.yaml.
func Read[T any](files fs.FS, name string, into *T) error {
	text, err := fs.ReadFile(files, "content/"+name+".yaml")
	if err == nil {
		err = yaml.Load(text, into, yaml.WithKnownFields())
	}
	if err != nil {
		return fmt.Errorf("%s.yaml: %w", name, err)
	}
	return nil
}

// Load decodes a save. A field that we would drop is a battle that we would corrupt.
func Load[T any](save []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(save))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// A Hex is a hex as content files write it: 0812.
type Hex struct{ hex.Hex }

// UnmarshalText reads a hex number.
func (n *Hex) UnmarshalText(text []byte) (err error) {
	if n.Hex, err = hex.Parse(string(bytes.TrimSpace(text))); err != nil {
		return game.Refuse("%s is not a hex number such as `0812`.", game.Quote(string(text)))
	}
	return nil
}
