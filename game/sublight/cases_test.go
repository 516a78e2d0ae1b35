package sublight

import (
	"cmp"
	"encoding/json"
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
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/words"
)

// TestCases runs the rule cases in testdata. testdata/README.md describes their lines.
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, c := range strings.Split("\n"+string(text), "\n== ")[1:] {
			name, script, _ := strings.Cut(c, "\n")
			t.Run(filepath.Base(path)+"/"+name, func(t *testing.T) {
				require.Regexp(t, `(?m)^(expect|told|result|stopped|reads) | ! `, script, "a case must assert something")
				playCase(t, script)
			})
		}
	}
}

// A rehearsal is a case being played.
type rehearsal struct {
	t       *testing.T
	line    string
	setup   game.Setup
	places  []sfb.Helm
	terrain map[string][]hex.Hex
	b       *battle
	env     game.Env
	dice    uint64 // how many the case has listed
	drafts  map[game.Seat]game.Order
}

func playCase(t *testing.T, script string) *rehearsal {
	r := &rehearsal{t: t, setup: game.Setup{Scenario: "duel", Literal: true}, terrain: map[string][]hex.Hex{}, drafts: map[game.Seat]game.Order{}}
	for line := range strings.Lines(script) {
		if r.line = strings.TrimSpace(line); r.line == "" || r.line[0] == '#' {
			continue
		}
		verb, rest, _ := strings.Cut(r.line, " ")
		if !r.arrange(verb, rest) {
			r.start()
			r.act(verb, rest)
			require.LessOrEqual(t, r.env.Dice.Next, r.dice, "%s: a die was rolled that the case does not list\n%s", r.line, r.reports())
		}
	}
	require.Empty(t, r.env.Dice.Fixed, "dice were listed but not rolled\n%s", r.reports())
	return r
}

func (r *rehearsal) arrange(verb, rest string) bool {
	switch verb {
	case "option":
		r.setup.Options = append(r.setup.Options, game.OptionID(rest))
	case "scenario":
		r.setup.Scenario = game.ScenarioID(rest)
	case "pace":
		r.setup.Literal = rest == "literal"
	case "planet", "asteroids":
		r.terrain[verb] = append(r.terrain[verb], r.hex(rest))
	case "side":
		force := game.Force{Seats: []game.Seat{game.Seat(len(r.setup.Forces) + 1)}}
		for entry := range strings.SplitSeq(rest, ", ") {
			parts, facing := strings.Fields(entry), hex.A
			require.NoError(r.t, facing.UnmarshalText([]byte(parts[2])))
			force.Classes, r.places = append(force.Classes, game.ClassID(parts[0])), append(r.places, sfb.Place(r.hex(parts[1]), facing))
		}
		r.setup.Forces = append(r.setup.Forces, force)
	default:
		return false
	}
	return true
}

// start deploys the units, with no point defence, no breaks and no orders, so that a case shows all that happens in it.
func (r *rehearsal) start() {
	if r.b != nil {
		return
	}
	var err error
	r.b, err = ruleset(r.t).deploy(r.setup)
	require.NoError(r.t, err)
	r.b.Rules.Planets, r.b.Rules.Asteroids = r.terrain["planet"], r.terrain["asteroids"]
	for i, u := range r.b.Units {
		if i < len(r.places) {
			u.Helm = r.places[i]
		}
		s := &u.orders().Standing
		s.DefendAt, s.Wake, s.Reserve.Shields = noDefence, wake{}, false
	}
	r.referee().playOn()
}

func (r *rehearsal) referee() referee { return referee{r.b, &r.env} }

var hitLine = regexp.MustCompile(`^(\S+) for (\d+) from (\S+)$`)

func (r *rehearsal) act(verb, rest string) {
	subject, text, _ := strings.Cut(rest, ": ")
	switch verb {
	case "dice":
		for roll := range strings.FieldsSeq(rest) {
			r.env.Dice.Fixed, r.dice = append(r.env.Dice.Fixed, r.number(roll)), r.dice+1
		}
	case "given", "expect":
		for fact := range strings.SplitSeq(text, ", ") {
			at := strings.LastIndex(fact, " ")
			if verb == "given" {
				r.set(r.unit(subject), fact[:at], fact[at+1:])
			} else {
				require.Equal(r.t, fact[at+1:], r.fact(subject, fact[:at]), "%s: %s\n%s", subject, fact, r.reports())
			}
		}
	case "hit":
		parts := hitLine.FindStringSubmatch(rest)
		r.env.Reports = nil
		r.referee().damage(r.unit(parts[1]), r.b.blowFrom(r.unit(parts[3]), r.unit(parts[1]), r.number(parts[2])))
	case "play":
		r.play(strings.TrimPrefix(rest, "to "))
	case "captain":
		u := r.unit(rest)
		r.drafts[u.Seat] = r.staff(u.Seat).Draft()
	case "concede":
		require.NoError(r.t, r.b.Concede(&r.env, r.unit(rest).Side))
	case "told", "untold", "stopped", "woken", "result", "reads":
		r.observe(verb, rest)
	default:
		r.order(r.unit(verb), game.Topic(subject), text)
	}
}

func (r *rehearsal) observe(verb, rest string) {
	subject, text, _ := strings.Cut(rest, ": ")
	switch verb {
	case "told":
		require.Contains(r.t, r.toldTo(subject), text, r.line)
	case "untold":
		require.NotContains(r.t, r.toldTo(subject), text, r.line)
	case "stopped":
		require.Equal(r.t, rest, fmt.Sprintf("at %d.%d before %s for %v", r.b.Turn, r.b.Impulse, r.b.Stage, r.b.Asked.Awaited()), r.reports())
	case "woken":
		require.Equal(r.t, text, strings.Join(r.b.View(r.unit(subject).Seat.Viewer()).Prompt.Reasons, " "))
	case "result":
		require.Contains(r.t, r.result(), rest, r.reports())
	case "reads":
		id, topic, _ := strings.Cut(subject, " ")
		require.Equal(r.t, text, r.reading(r.unit(id), game.Topic(topic)))
	}
}

func (r *rehearsal) result() string {
	result := r.b.Result
	if result == nil {
		return "none yet"
	}
	var winners []string
	for _, s := range result.Winners {
		winners = append(winners, r.b.Sides[s].Name)
	}
	return fmt.Sprintf("won by %s. %s %s", cmp.Or(words.List(winners), "nobody"), result.Reason, strings.Join(result.Scores, "; "))
}

func (r *rehearsal) staff(seat game.Seat) game.Staff {
	prompt := r.b.View(seat.Viewer()).Prompt
	require.NotNil(r.t, prompt, "%s: seat %d is not being asked", r.line, seat)
	return prompt.Staff
}

// draft is what a seat has typed at this stop, on top of its orders as they stood. The captain has no part in it.
func (r *rehearsal) draft(seat game.Seat) game.Order {
	if r.drafts[seat] != nil {
		return r.drafts[seat]
	}
	d := draft{}
	for _, u := range r.b.commandedBy(seat) {
		d[u.ID] = *u.orders()
	}
	return d.Order()
}

func (r *rehearsal) reading(u *unit, topic game.Topic) string {
	var d draft
	require.NoError(r.t, json.Unmarshal(r.draft(u.Seat), &d))
	of := r.b.officerOf(u.Seat)
	o, err := of.Accept(u.ID, d[u.ID])
	require.NoError(r.t, err)
	return of.Describe(u.ID, o, topic)
}

func (r *rehearsal) order(u *unit, topic game.Topic, text string) {
	text, cause, refused := strings.Cut(text, " ! ")
	amended, err := r.staff(u.Seat).Amend(r.draft(u.Seat), game.Instruction{Unit: u.ID, Topic: topic, Text: text})
	if refused {
		require.ErrorAs(r.t, err, new(game.Refusal), r.line)
		require.ErrorContains(r.t, err, cause, r.line)
		return
	}
	require.NoError(r.t, err, r.line)
	r.drafts[u.Seat] = amended
}

// play commits every seat's orders: once ("on"), or until turn T begins ("T") or its impulse I is over ("T.I").
func (r *rehearsal) play(until string) {
	r.env.Reports = nil
	for r.b.Result == nil {
		for _, seat := range r.b.Asked.Awaited() {
			require.NoError(r.t, r.b.Apply(&r.env, seat, r.draft(seat)), r.line)
		}
		clear(r.drafts)
		require.NoError(r.t, r.b.Check(), r.line)
		if until == "on" || r.b.Stage == allocating && until == fmt.Sprint(r.b.Turn) ||
			r.b.Stage == beforeMove && until == fmt.Sprintf("%d.%d", r.b.Turn, r.b.Impulse) {
			return
		}
	}
}

// toldTo is the reports of the last play or hit that reached a unit's side, or "all".
func (r *rehearsal) toldTo(who string) string {
	viewer := game.View{Viewer: game.Spectator}
	if who != "all" {
		viewer = game.View{Viewer: r.unit(who).Seat.Viewer(), Side: r.unit(who).Side}
	}
	return r.readBy(viewer)
}

func (r *rehearsal) reports() string { return r.readBy(game.View{Viewer: game.Referee}) }

func (r *rehearsal) readBy(v game.View) string {
	var lines []string
	for _, report := range r.env.Reports {
		if report.To.Includes(v) {
			lines = append(lines, strings.ReplaceAll(report.Text, "**", ""))
		}
	}
	return strings.Join(lines, "\n")
}

func (r *rehearsal) unit(id string) *unit {
	u := r.b.unit(game.UnitID(id))
	require.NotNil(r.t, u, "%s: no unit %s", r.line, id)
	return u
}

func (r *rehearsal) number(text string) int {
	n, err := strconv.Atoi(text)
	require.NoError(r.t, err, r.line)
	return n
}

func (r *rehearsal) hex(number string) hex.Hex {
	h, err := hex.Parse(number)
	require.NoError(r.t, err, r.line)
	return h
}
