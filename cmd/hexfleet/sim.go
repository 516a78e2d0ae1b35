package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"

	"hexfleet/game"
)

type simCommand struct {
	Rules    game.RulesetID  `required:"" placeholder:"ID" help:"The ruleset to play."`
	Scenario game.ScenarioID `default:"duel" help:"The scenario to play."`
	Games    int             `default:"100" help:"How many battles."`
	Seed     uint64          `default:"1" help:"The same seed gives the same battles."`
	Players  []string        `default:"captain,captain" enum:"captain,random" help:"Who plays: captain or random. They swap sides each game."`
	Options  []game.OptionID `placeholder:"ID" help:"Optional rules to switch on."`
	JSON     bool            `help:"Print one JSON object."`
}

type simReport struct {
	Games              int     `json:"games"`
	Errors             int     `json:"errors"`
	Decided            int     `json:"decided"`
	Wins               []int   `json:"wins"`
	MedianTurns        float64 `json:"median_turns"`
	MedianWaitsPerTurn float64 `json:"median_waits_per_turn"`
	sideWins           []int
}

// An outcome is one simulated battle.
type outcome struct {
	err     error
	decided bool
	winners []game.Side
	waits   []int // by turn
}

const mostGames = 1_000_000

func (c *simCommand) Run(rulesets []game.Ruleset) error {
	rules, setup, err := c.setup(rulesets)
	if err != nil {
		return err
	}
	bar := progressbar.DefaultSilent(int64(c.Games))
	if isTerminal(os.Stderr) {
		bar = progressbar.Default(int64(c.Games), "battles")
	}
	outcomes := make([]outcome, c.Games)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for n := range outcomes {
		workers.Go(func() error {
			outcomes[n] = c.play(rules, setup, n)
			return bar.Add(1)
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return c.print(c.summarise(outcomes, len(setup.Forces)))
}

func (c *simCommand) setup(rulesets []game.Ruleset) (game.Ruleset, game.Setup, error) {
	if c.Games < 1 || c.Games > mostGames || len(c.Players) == 0 {
		return nil, game.Setup{}, fmt.Errorf("--games must be from 1 to %d, and --players must name someone", mostGames)
	}
	rules, err := game.FindRuleset(rulesets, c.Rules)
	if err != nil {
		return nil, game.Setup{}, err
	}
	catalogue := rules.Catalogue()
	scenario, err := catalogue.Scenario(c.Scenario)
	if err != nil {
		return nil, game.Setup{}, err
	}
	setup := scenario.Setup()
	for _, name := range c.Options {
		option, err := catalogue.Option(name)
		if err != nil {
			return nil, setup, err
		}
		setup.Options = append(setup.Options, option.ID)
	}
	return rules, setup, nil
}

// player is the entry of --players that has a side in the nth battle.
func (c *simCommand) player(side game.Side, n int) int { return (int(side) + n) % len(c.Players) }

// play plays the nth battle. A wait is counted whenever play stops for anyone but the seat that just acted.
func (c *simCommand) play(rules game.Ruleset, setup game.Setup, n int) (o outcome) {
	defer func() {
		if crash := recover(); crash != nil {
			o.err = fmt.Errorf("%v\n%s", crash, debug.Stack())
		}
	}()
	random := rand.New(rand.NewPCG(c.Seed, uint64(n)))
	env := &game.Env{}
	for i := range env.Dice.Seed {
		env.Dice.Seed[i] = byte(random.Uint32())
	}
	battle, err := rules.Start(env, setup)
	var acted game.Seat
	for err == nil {
		table := battle.View(game.Spectator)
		if table.Result != nil {
			o.winners, o.decided = table.Result.Winners, table.Result.Decided
			return o
		}
		o.waits = append(o.waits, make([]int, table.Board.Clock.Turn-len(o.waits))...)
		if !slices.Equal(table.Awaited, []game.Seat{acted}) {
			o.waits[len(o.waits)-1]++
		}
		// People look at their phones in no set order.
		random.Shuffle(len(table.Awaited), func(i, j int) { table.Awaited[i], table.Awaited[j] = table.Awaited[j], table.Awaited[i] })
		for _, acted = range table.Awaited {
			view := battle.View(acted.Viewer())
			var policy game.Policy = game.Captain{}
			if c.Players[c.player(view.Side, n)] == "random" {
				policy = game.Random{Rand: random}
			}
			if err = game.Answer(battle, env, view, policy); err != nil {
				break
			}
		}
		env.Reports = nil
	}
	return outcome{err: err}
}

func (c *simCommand) summarise(outcomes []outcome, sides int) simReport {
	report := simReport{Games: len(outcomes), Wins: make([]int, len(c.Players)), sideWins: make([]int, sides)}
	var turns, waits []int
	for n, o := range outcomes {
		if o.err != nil {
			report.Errors++
			fmt.Fprintf(os.Stderr, "game %d: %v\n", n+1, o.err)
			continue
		}
		if o.decided {
			report.Decided++
		}
		for _, side := range o.winners {
			report.Wins[c.player(side, n)]++
			report.sideWins[side]++
		}
		turns, waits = append(turns, len(o.waits)), append(waits, o.waits...)
	}
	report.MedianTurns, report.MedianWaitsPerTurn = median(turns), median(waits)
	return report
}

func median(all []int) float64 {
	if len(all) == 0 {
		return 0
	}
	slices.Sort(all)
	return float64(all[(len(all)-1)/2]+all[len(all)/2]) / 2
}

func (c *simCommand) print(r simReport) error {
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(r)
	}
	var wins []string
	for i, name := range c.Players {
		wins = append(wins, fmt.Sprint(name, " ", r.Wins[i]))
	}
	_, err := fmt.Printf("%d games: %d decided, %d errors\nwins: %s; by side: %v\nmedian: %g turns, %g waits a turn\n",
		r.Games, r.Decided, r.Errors, strings.Join(wins, ", "), r.sideWins, r.MedianTurns, r.MedianWaitsPerTurn)
	return err
}
