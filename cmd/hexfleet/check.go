package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"hexfleet/commands"
	"hexfleet/game"
	"hexfleet/game/custom"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"YAML files of ships, scenarios, charts or campaigns, in the order that they would be uploaded."`
}

func (c *checkCommand) Run(rulesets []game.Ruleset) error {
	var files []custom.File
	for _, path := range c.Files {
		text, err := readContent(path)
		if err != nil {
			return err
		}
		files = append(files, custom.File{Name: path, Text: text})
	}
	shelf, err := custom.Check(rulesets, nil, files)
	if faults, ok := errors.AsType[custom.Faults](err); ok {
		fmt.Println(faults)
		return errors.New("that does not pass")
	}
	for _, e := range shelf.Entries {
		fmt.Printf("%s: %s %s passes\n", e.File, e.Kind, e.ID)
	}
	return err
}

// readContent stops just past the limit, so that an endless file is refused at once.
func readContent(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, custom.LargestFile+1))
}

// uploadOf stands in for an attachment. The path may be in quotes, as it is when a file is dragged to a terminal.
func uploadOf(typed string) commands.Upload {
	path := strings.Trim(typed, `"'`)
	return commands.Upload{Name: filepath.Base(path), Read: func(context.Context) ([]byte, error) {
		text, err := readContent(path)
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = game.Refuse("I cannot read %s: %v.", game.QuoteUpTo(path, 200), cause.Err)
		}
		return text, err
	}}
}
