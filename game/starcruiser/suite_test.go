package starcruiser

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/internal/gametest"
)

var update = flag.Bool("update", false, "rewrite the frozen save")

var loadOnce = sync.OnceValues(New)

func builtin(t testing.TB) *ruleset {
	rs, err := loadOnce()
	require.NoError(t, err)
	return rs.(*ruleset)
}

func scenarioSetup(t testing.TB, id game.ScenarioID) game.Setup {
	s, err := builtin(t).Catalogue().Scenario(id)
	require.NoError(t, err)
	return s.Setup()
}

func suite(t *testing.T) gametest.Suite { return gametest.Suite{Ruleset: builtin(t), Redraw: redraw} }

func TestSuite(t *testing.T) { suite(t).Run(t) }

func TestCampaigns(t *testing.T) { gametest.Campaigns(t, builtin(t)) }

// redraw changes one side's orders, names, crews and stores, and each bogey's class, and so its signatures, and its damage.
func redraw(played game.Battle, side game.Side, r *rand.Rand) {
	b := played.(*battle)
	for _, u := range b.fleet(side) {
		// Whether a detected missile has a link is there for all to see.
		if !u.Detected && !slices.ContainsFunc(b.offspring(u), func(v *vessel) bool { return v.Detected }) {
			redrawSheet(b, u, r)
		}
		s := u.Secret
		s.Quality, s.Arousal, s.Route, s.Quarry = s.Quality+1, arousal{Tries: r.IntN(4)}, nil, ""
		if s.Service != nil {
			s.Service = &service{Place: s.Service.Place, Name: "Changeling", Captain: "Nobody", Crew: game.EliteCrew, Discount: 25}
		}
		s.Stowed = s.Stowed[:r.IntN(len(s.Stowed)+1)]
		s.Orders = orders{Course: course{Goal: goal{Kind: keepRange, Range: r.IntN(9)}}, Screens: r.IntN(u.class.Screens + 1)}
		s.Orders.Own.Claim(courseSubject)
		s.Orders.Standing.Wake = wake{Range: new(r.IntN(5)), Sensors: r.IntN(2) == 0}
	}
	b.updateLinks()
	for i, q := range b.Asked {
		if slices.Contains(b.Seats[side], q.Seat) {
			b.Asked[i].Reasons = []string{"Something else woke you."}
		}
	}
}

func redrawSheet(b *battle, u *vessel, r *rand.Rand) {
	var others []*class
	for _, id := range []game.ClassID{"mc", "lc", "dr", "ps", "cv", "mv", "kb", "heavy", "gun", "drone", "spike", "sf"} {
		k := b.Rules.Classes[id]
		// A ship keeps some links, for the remote objects that it may be running.
		if k != u.class && (k.Kind == remoteKind) == u.remote() && (k.Links > 0 || u.class.Links == 0) {
			others = append(others, k)
		}
	}
	u.class = others[r.IntN(len(others))]
	u.Sheet, u.Secret.Stowed, u.Secret.Spent = newSheet(u.class), nil, 0
	u.Sheet.Hull, u.Sheet.AllStop, u.Sheet.Tuned = r.IntN(u.class.Hull[2]), r.IntN(2) == 0, u.class.Screens
	for i := range u.Sheet.Parts {
		u.Sheet.Parts[i] = wear{Damage: r.IntN(5) / 4, Fired: r.IntN(2) == 0}
	}
}

func TestALeakedClassIsCaught(t *testing.T) {
	leaky := suite(t)
	leaky.Redraw = func(b game.Battle, side game.Side, r *rand.Rand) {
		redraw(b, side, r)
		u := b.(*battle).fleet(side)[0]
		u.SeenAs = u.class.ID
	}
	assert.NotEmpty(t, leaky.Leaks(t, scenarioSetup(t, "duel")))
	assert.Empty(t, suite(t).Leaks(t, scenarioSetup(t, "duel")))
}

// The worlds differ in a bogey's class, damage and stores. While it stays a bogey and flies the same course,
// a whole turn must read the same to the enemy and to spectators, and stop for the same seats.
func TestABogeysTurnTellsNothingOfIt(t *testing.T) {
	var told []string
	for _, secret := range []string{
		"side mc 3505 D", "side ps 3505 D\ngiven N1: hull 3, power plant 1, quality 2", "side kb 3505 D\ngiven N1: mount 1 1, fires 1, TTA 1 2", "side mv 3505 D",
	} {
		r := playCase(t, "side lc 0525 B\n"+secret+"\nany dice\nI1 move: ahead 2\nN1 move: ahead 3, right\nplay to 2")
		var seen string
		for _, viewer := range []game.Viewer{1, game.Spectator} {
			v := r.b.View(viewer)
			v.Prompt = nil
			seen += r.ReadBy(v) + string(mustJSON(t, v))
		}
		told = append(told, seen)
	}
	assert.Len(t, slices.Compact(told), 1)
}

func TestABogeysNumberAndPlaceSayNothingOfItsClass(t *testing.T) {
	firsts := map[game.ClassID]bool{}
	for n := range 30 {
		env := &game.Env{}
		env.Dice.Seed[0] = byte(n)
		b, err := builtin(t).Start(env, scenarioSetup(t, "convoy-raid"))
		require.NoError(t, err)
		firsts[b.(*battle).find("N1").class.ID] = true
	}
	assert.Len(t, firsts, 3)
}

func TestFrozenSavePlaysOn(t *testing.T) {
	const path = "testdata/mid-move.v1.json"
	if *update {
		env := &game.Env{}
		b, err := builtin(t).Start(env, scenarioSetup(t, "kafer-assault"))
		for err == nil && (b.(*battle).Stage != moving || b.(*battle).Turn < 4) {
			err = game.Answer(b, env, b.View(b.View(game.Spectator).Awaited[0].Viewer()), game.Captain{})
		}
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, mustJSON(t, b), 0o644))
	}
	save, err := os.ReadFile(path)
	require.NoError(t, err)
	suite(t).Finish(t, save)
}
