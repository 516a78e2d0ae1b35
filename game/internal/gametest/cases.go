package gametest

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/words"
)

// RunCases plays the rule cases in a ruleset's testdata folder, whose README describes their lines.
func RunCases(t *testing.T, play func(t *testing.T, script string)) {
	paths, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, c := range strings.Split("\n"+string(text), "\n== ")[1:] {
			name, script, _ := strings.Cut(c, "\n")
			t.Run(filepath.Base(path)+"/"+name, func(t *testing.T) {
				require.Regexp(t, `(?m)^(expect|told|untold|result|stopped|reads) | ! `, script, "a case must assert something")
				play(t, script)
			})
		}
	}
}

// A Director is a ruleset's part in playing a case.
type Director interface {
	// Arrange takes a line of the set-up, and reports whether it was one.
	Arrange(verb, rest string) bool
	// Start deploys the units with no orders, and plays to the first question.
	Start() game.Battle
	// Act takes a line that is the ruleset's own, and reports whether it was one.
	Act(verb, rest string) bool
	Owner(unit string) (game.Seat, game.Side)
	// Orders is a seat's orders as they stand, with nothing from the captain.
	Orders(game.Seat) game.Order
	Reading(unit string, draft game.Order, topic game.Topic) string
	Set(unit, fact, value string)
	Fact(unit, fact string) string
	// Reached reports whether play stands at a moment that a `play to` line names.
	Reached(moment string) bool
	// Where is where play stands, as a `stopped` line gives it.
	Where() string
}

// A Rehearsal is a case being played.
type Rehearsal struct {
	T    *testing.T
	Line string
	Env  game.Env

	director Director
	battle   game.Battle
	dice     uint64 // how many the case has listed
	anyDice  bool
	drafts   map[game.Seat]game.Order
}

// Play runs a script. The dice that it lists must be exactly those rolled.
func (r *Rehearsal) Play(t *testing.T, d Director, script string) {
	r.T, r.director, r.drafts = t, d, map[game.Seat]game.Order{}
	for line := range strings.Lines(script) {
		r.Line = strings.TrimSpace(line)
		verb, rest, _ := strings.Cut(r.Line, " ")
		if r.Line == "" || r.Line[0] == '#' || d.Arrange(verb, rest) {
			continue
		}
		if r.battle == nil {
			r.battle = d.Start()
		}
		if !d.Act(verb, rest) {
			r.act(verb, rest)
		}
		require.True(t, r.anyDice || r.Env.Dice.Next <= r.dice, "%s: a die was rolled that the case does not list\n%s", r.Line, r.Reports())
	}
	require.Empty(t, r.Env.Dice.Fixed, "dice were listed but not rolled\n%s", r.Reports())
}

var orderLine = regexp.MustCompile(`^(\S+) (power|move|fire|standing): (.*)$`)

func (r *Rehearsal) act(verb, rest string) {
	switch verb {
	case "any":
		r.anyDice = true
	case "dice":
		for roll := range strings.FieldsSeq(rest) {
			r.Env.Dice.Fixed, r.dice = append(r.Env.Dice.Fixed, r.Number(roll)), r.dice+1
		}
	case "given", "expect":
		unit, facts, _ := strings.Cut(rest, ": ")
		for fact := range strings.SplitSeq(facts, ", ") {
			if at := strings.LastIndex(fact, " "); verb == "given" {
				r.director.Set(unit, fact[:at], fact[at+1:])
			} else {
				require.Equal(r.T, fact[at+1:], r.director.Fact(unit, fact[:at]), "%s: %s\n%s", unit, fact, r.Reports())
			}
		}
	case "captain":
		seat, _ := r.director.Owner(rest)
		r.drafts[seat] = r.Staff(seat).Draft()
	case "concede":
		_, side := r.director.Owner(rest)
		require.NoError(r.T, r.battle.Concede(&r.Env, side), r.Line)
	case "play":
		r.playTo(strings.TrimPrefix(rest, "to "))
	default:
		if order := orderLine.FindStringSubmatch(r.Line); order != nil {
			r.order(order[1], game.Topic(order[2]), order[3])
		} else {
			r.observe(verb, rest)
		}
	}
}

func (r *Rehearsal) observe(verb, rest string) {
	subject, text, _ := strings.Cut(rest, ": ")
	switch verb {
	case "told":
		require.Contains(r.T, r.toldTo(subject), text, r.Line)
	case "untold":
		require.NotContains(r.T, r.toldTo(subject), text, r.Line)
	case "stopped":
		require.Equal(r.T, rest, fmt.Sprintf("at %s for %v", r.director.Where(), r.battle.View(game.Spectator).Awaited), r.Reports())
	case "woken":
		seat, _ := r.director.Owner(subject)
		require.Equal(r.T, text, strings.Join(r.prompt(seat).Reasons, " "))
	case "result":
		require.Contains(r.T, r.result(), rest, r.Reports())
	case "reads":
		unit, topic, _ := strings.Cut(subject, " ")
		seat, _ := r.director.Owner(unit)
		require.Equal(r.T, text, r.director.Reading(unit, r.draft(seat), game.Topic(topic)))
	default:
		require.Failf(r.T, "no such line", "%s", r.Line)
	}
}

func (r *Rehearsal) result() string {
	v := r.battle.View(game.Spectator)
	if v.Result == nil {
		return "none yet"
	}
	var winners []string
	for _, s := range v.Result.Winners {
		winners = append(winners, v.Board.Sides[s])
	}
	return fmt.Sprintf("won by %s. %s %s", cmp.Or(words.List(winners), "nobody"), v.Result.Reason, strings.Join(v.Result.Scores, "; "))
}

func (r *Rehearsal) prompt(seat game.Seat) *game.Prompt {
	prompt := r.battle.View(seat.Viewer()).Prompt
	require.NotNil(r.T, prompt, "%s: seat %d is not being asked", r.Line, seat)
	return prompt
}

// Staff is that of a seat that is being asked.
func (r *Rehearsal) Staff(seat game.Seat) game.Staff { return r.prompt(seat).Staff }

// draft is what a seat has typed at this stop, on top of its orders as they stood.
func (r *Rehearsal) draft(seat game.Seat) game.Order {
	if r.drafts[seat] != nil {
		return r.drafts[seat]
	}
	return r.director.Orders(seat)
}

func (r *Rehearsal) order(unit string, topic game.Topic, text string) {
	seat, _ := r.director.Owner(unit)
	text, cause, refused := strings.Cut(text, " ! ")
	amended, err := r.Staff(seat).Amend(r.draft(seat), game.Instruction{Unit: game.UnitID(unit), Topic: topic, Text: text})
	if refused {
		require.ErrorAs(r.T, err, new(game.Refusal), r.Line)
		require.ErrorContains(r.T, err, cause, r.Line)
		return
	}
	require.NoError(r.T, err, r.Line)
	r.drafts[seat] = amended
}

// playTo commits every seat's orders, once ("on") or until a moment is reached.
func (r *Rehearsal) playTo(moment string) {
	r.Env.Reports = nil
	for v := r.battle.View(game.Spectator); v.Result == nil; v = r.battle.View(game.Spectator) {
		for _, seat := range v.Awaited {
			require.NoError(r.T, r.battle.Apply(&r.Env, seat, r.draft(seat)), r.Line)
		}
		clear(r.drafts)
		if require.NoError(r.T, r.battle.Check(), r.Line); moment == "on" || r.director.Reached(moment) {
			return
		}
	}
}

// toldTo is the latest reports that reached a unit's side, or "all".
func (r *Rehearsal) toldTo(who string) string {
	if who == "all" {
		return r.ReadBy(game.View{Viewer: game.Spectator})
	}
	seat, side := r.director.Owner(who)
	return r.ReadBy(game.View{Viewer: seat.Viewer(), Side: side})
}

// Reports is all of the latest reports.
func (r *Rehearsal) Reports() string { return r.ReadBy(game.View{Viewer: game.Referee}) }

// ReadBy is the latest reports that a viewer may read.
func (r *Rehearsal) ReadBy(v game.View) string {
	var lines []string
	for _, report := range r.Env.Reports {
		if report.To.Includes(v) {
			lines = append(lines, strings.ReplaceAll(report.Text, "**", ""))
		}
	}
	return strings.Join(lines, "\n")
}

// Number reads a figure in the present line.
func (r *Rehearsal) Number(text string) int {
	n, err := strconv.Atoi(text)
	require.NoError(r.T, err, r.Line)
	return n
}

// Hex reads a hex number in the present line.
func (r *Rehearsal) Hex(number string) hex.Hex {
	h, err := hex.Parse(number)
	require.NoError(r.T, err, r.Line)
	return h
}

// Direction reads a facing in the present line.
func (r *Rehearsal) Direction(letter string) (d hex.Direction) {
	require.NoError(r.T, d.UnmarshalText([]byte(letter)), r.Line)
	return d
}
