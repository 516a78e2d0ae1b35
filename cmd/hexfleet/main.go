// Command hexfleet referees hex-map starship wargames, on Discord or in a terminal.
package main

import (
	"os"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"hexfleet/game"
	"hexfleet/game/sublight"
)

type commandLine struct {
	Sim simCommand `cmd:"" help:"Play whole battles unattended, and report figures."`
}

func main() {
	cli := kong.Parse(&commandLine{}, kong.Name("hexfleet"), kong.Description("A referee for hex-map starship wargames by post."))
	subLight, err := sublight.New()
	cli.FatalIfErrorf(err)
	cli.FatalIfErrorf(cli.Run([]game.Ruleset{subLight}))
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
