package main

import (
	"cmp"
	"encoding/json"
	"errors"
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
	"hexfleet/game/campaign"
)

type simCommand struct {
	Rules    game.RulesetID      `placeholder:"ID" help:"The ruleset to play. Needed, unless a campaign has its own."`
	Scenario game.ScenarioID     `default:"duel" help:"The scenario to play."`
	Campaign campaign.TemplateID `placeholder:"TEMPLATE" help:"Play whole campaigns from this template, in place of a scenario."`
	Ships    []game.ClassID      `placeholder:"CLASS" help:"A class for each entry of --players, in place of the scenario's forces."`
	Games    int                 `default:"100" help:"How many battles or campaigns."`
	Seed     uint64              `default:"1" help:"The same seed gives the same games."`
	Players  []string            `default:"captain,captain" enum:"captain,random" help:"Who plays: captain or random. They swap sides each game."`
	Options  []game.OptionID     `placeholder:"ID" help:"Optional rules to switch on."`
	JSON     bool                `help:"Print one JSON object."`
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

// An outcome is one simulated battle or campaign.
type outcome struct {
	game.Result
	err   error
	waits []int // by turn
}

// A series is a game to be played many times.
type series struct {
	sides int
	play  func(run) (outcome, error)
}

const mostGames = 1_000_000

func (c *simCommand) Run(rulesets []game.Ruleset) error {
	games, err := c.series(rulesets)
	if err != nil {
		return err
	}
	bar := progressbar.DefaultSilent(int64(c.Games))
	if isTerminal(os.Stderr) {
		bar = progressbar.Default(int64(c.Games), "games")
	}
	outcomes := make([]outcome, c.Games)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for n := range outcomes {
		workers.Go(func() error {
			outcomes[n] = c.play(n, games.play)
			return bar.Add(1)
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return c.print(c.summarise(outcomes, games.sides))
}

func (c *simCommand) series(rulesets []game.Ruleset) (series, error) {
	switch {
	case c.Games < 1 || c.Games > mostGames || len(c.Players) == 0:
		return series{}, fmt.Errorf("--games must be from 1 to %d, and --players must name someone", mostGames)
	case c.Campaign != "":
		return c.campaigns(rulesets)
	case c.Rules == "":
		return series{}, errors.New("missing flags: --rules=ID")
	}
	rules, err := game.FindRuleset(rulesets, c.Rules)
	if err != nil {
		return series{}, err
	}
	scenario, err := rules.Catalogue().Scenario(c.Scenario)
	if err != nil {
		return series{}, err
	}
	ships, shipsErr := c.ships(rules)
	options, err := c.options(rules)
	return series{cmp.Or(len(ships), len(scenario.Forces)), func(r run) (outcome, error) {
		played := scenario
		if ships != nil {
			played.Forces = slices.Concat(ships[r.number%len(ships):], ships[:r.number%len(ships)])
		}
		setup := played.Setup()
		setup.Options = options
		_, o, err := r.fight(rules, setup)
		return o, err
	}}, cmp.Or(shipsErr, err)
}

// ships are a force for each entry of --players, so that its wins are that ship's.
func (c *simCommand) ships(rules game.Ruleset) (forces [][]game.ClassID, err error) {
	if len(c.Ships) > 0 && len(c.Ships) != len(c.Players) {
		return nil, errors.New("--ships needs one class for each entry of --players")
	}
	for _, name := range c.Ships {
		class, err := rules.Catalogue().Class(name)
		if err != nil {
			return nil, err
		}
		forces = append(forces, []game.ClassID{class.ID})
	}
	return forces, nil
}

func (c *simCommand) options(rules game.Ruleset) (ids []game.OptionID, err error) {
	for _, name := range c.Options {
		option, err := rules.Catalogue().Option(name)
		if err != nil {
			return nil, err
		}
		ids = append(ids, option.ID)
	}
	return ids, nil
}

// player is the entry of --players that has a side in the nth game.
func (c *simCommand) player(side game.Side, n int) int { return (int(side) + n) % len(c.Players) }

// A run is one game's source of chance, and who plays each of its sides.
type run struct {
	number   int
	random   *rand.Rand
	isRandom func(game.Side) bool
}

func (c *simCommand) play(n int, each func(run) (outcome, error)) (o outcome) {
	defer func() {
		if crash := recover(); crash != nil {
			o.err = fmt.Errorf("%v\n%s", crash, debug.Stack())
		}
	}()
	o, err := each(run{n, rand.New(rand.NewPCG(c.Seed, uint64(n))), c.isRandom(n)})
	o.err = err
	return o
}

func (c *simCommand) isRandom(n int) func(game.Side) bool {
	return func(side game.Side) bool { return c.Players[c.player(side, n)] == "random" }
}

// fight plays a battle out. A wait is counted whenever play stops for anyone but the seat that just acted.
func (r run) fight(rules game.Ruleset, setup game.Setup) (battle game.Battle, o outcome, err error) {
	env := &game.Env{}
	for i := range env.Dice.Seed {
		env.Dice.Seed[i] = byte(r.random.Uint32())
	}
	battle, err = rules.Start(env, setup)
	var acted game.Seat
	for err == nil {
		table := battle.View(game.Spectator)
		if table.Result != nil {
			o.Result = *table.Result
			break
		}
		o.waits = append(o.waits, make([]int, table.Board.Clock.Turn-len(o.waits))...)
		if !slices.Equal(table.Awaited, []game.Seat{acted}) {
			o.waits[len(o.waits)-1]++
		}
		// People look at their phones in no set order.
		r.random.Shuffle(len(table.Awaited), func(i, j int) { table.Awaited[i], table.Awaited[j] = table.Awaited[j], table.Awaited[i] })
		for _, acted = range table.Awaited {
			view := battle.View(acted.Viewer())
			var policy game.Policy = game.Captain{}
			if r.isRandom(view.Side) {
				policy = game.Random{Rand: r.random}
			}
			if err = game.Answer(battle, env, view, policy); err != nil {
				break
			}
		}
		env.Reports = nil
	}
	return battle, o, err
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
		if o.Decided {
			report.Decided++
		}
		for _, side := range o.Winners {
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
