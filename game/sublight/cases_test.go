package sublight

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/gametest"
	"hexfleet/game/internal/sfb"
)

func TestCases(t *testing.T) {
	gametest.RunCases(t, func(t *testing.T, script string) { playCase(t, script) })
}

// A rehearsal directs one case. testdata/README.md describes its lines.
type rehearsal struct {
	gametest.Rehearsal
	setup   game.Setup
	places  []sfb.Helm
	terrain map[string][]hex.Hex
	b       *battle
}

func playCase(t *testing.T, script string) *rehearsal {
	r := &rehearsal{setup: game.Setup{Scenario: "duel", Literal: true}, terrain: map[string][]hex.Hex{}}
	r.Play(t, r, script)
	return r
}

func (r *rehearsal) Arrange(verb, rest string) bool {
	switch verb {
	case "option":
		r.setup.Options = append(r.setup.Options, game.OptionID(rest))
	case "scenario":
		r.setup.Scenario = game.ScenarioID(rest)
	case "pace":
		r.setup.Literal = rest == "literal"
	case "planet", "asteroids":
		r.terrain[verb] = append(r.terrain[verb], r.Hex(rest))
	case "side":
		force := game.Force{Seats: []game.Seat{game.Seat(len(r.setup.Forces) + 1)}}
		for entry := range strings.SplitSeq(rest, ", ") {
			parts := strings.Fields(entry)
			force.Classes, r.places = append(force.Classes, game.ClassID(parts[0])), append(r.places, sfb.Place(r.Hex(parts[1]), r.Direction(parts[2])))
		}
		r.setup.Forces = append(r.setup.Forces, force)
	default:
		return false
	}
	return true
}

// Start deploys the units, with no point defence, no breaks and no orders, so that a case shows all that happens in it.
func (r *rehearsal) Start() game.Battle {
	var err error
	r.b, err = ruleset(r.T).deploy(r.setup)
	require.NoError(r.T, err)
	r.b.Rules.Planets, r.b.Rules.Asteroids = r.terrain["planet"], r.terrain["asteroids"]
	for i, u := range r.b.Units {
		if i < len(r.places) {
			u.Helm = r.places[i]
		}
		s := &u.orders().Standing
		s.DefendAt, s.Wake, s.Reserve.Shields = noDefence, wake{}, false
	}
	r.referee().playOn()
	return r.b
}

func (r *rehearsal) referee() referee { return referee{r.b, &r.Env} }

var hitLine = regexp.MustCompile(`^(\S+) for (\d+) from (\S+)$`)

func (r *rehearsal) Act(verb, rest string) bool {
	if verb != "hit" {
		return false
	}
	parts := hitLine.FindStringSubmatch(rest)
	require.NotNil(r.T, parts, r.Line)
	r.Env.Reports = nil
	r.referee().damage(r.unit(parts[1]), r.b.blowFrom(r.unit(parts[3]), r.unit(parts[1]), r.Number(parts[2])))
	return true
}

func (r *rehearsal) Owner(id string) (game.Seat, game.Side) {
	u := r.unit(id)
	return u.Seat, u.Side
}

func (r *rehearsal) Orders(seat game.Seat) game.Order {
	d := draft{}
	for _, u := range r.b.commandedBy(seat) {
		d[u.ID] = *u.orders()
	}
	return d.Order()
}

func (r *rehearsal) Reading(id string, order game.Order, topic game.Topic) string {
	var d draft
	require.NoError(r.T, json.Unmarshal(order, &d))
	u := r.unit(id)
	of := r.b.officerOf(u.Seat)
	o, err := of.Accept(u.ID, d[u.ID])
	require.NoError(r.T, err)
	return of.Describe(u.ID, o, topic)
}

// Reached reads `2` as the start of turn 2, and `1.3` as the end of turn 1's impulse 3.
func (r *rehearsal) Reached(moment string) bool {
	return r.b.Stage == allocating && moment == fmt.Sprint(r.b.Turn) ||
		r.b.Stage == beforeMove && moment == fmt.Sprintf("%d.%d", r.b.Turn, r.b.Impulse)
}

func (r *rehearsal) Where() string {
	return fmt.Sprintf("%d.%d before %s", r.b.Turn, r.b.Impulse, r.b.Stage)
}

func (r *rehearsal) unit(id string) *unit {
	u := r.b.unit(game.UnitID(id))
	require.NotNil(r.T, u, "%s: no unit %s", r.Line, id)
	return u
}
