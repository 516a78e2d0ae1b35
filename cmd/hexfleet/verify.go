package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hexfleet/internal/export"
)

type verifyCommand struct {
	File *os.File `arg:"" help:"A battle saved by /game export."`
	Hash string   `placeholder:"SHA256" help:"The hash that was posted when the battle began."`
}

func (c *verifyCommand) Run() error {
	defer c.File.Close()
	var b export.Battle
	err := json.NewDecoder(transform.NewReader(c.File, unicode.BOMOverride(unicode.UTF8.NewDecoder()))).Decode(&b)
	if err == nil {
		err = b.Verify()
	}
	if err == nil && c.Hash != "" && !strings.EqualFold(strings.Trim(c.Hash, "` "), b.SeedSHA256) {
		err = fmt.Errorf("its seed has the SHA-256 %s, which is not the one posted", b.SeedSHA256)
	}
	if err != nil {
		return fmt.Errorf("%s does not verify: %w", c.File.Name(), err)
	}
	fmt.Printf("Battle %d: all %d rolls listed follow from its seed.\n", b.Number, len(b.Dice))
	if b.FirstDie > 0 {
		fmt.Printf("Its first %d rolls are not listed, and were not checked.\n", b.FirstDie)
	}
	if c.Hash == "" {
		fmt.Printf("Check that its first post gave this SHA-256: %s\n", b.SeedSHA256)
	}
	return nil
}
