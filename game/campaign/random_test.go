package campaign

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
)

// A chance makes the random choices of one test.
type chance struct{ *rand.Rand }

func seeded(seed int) chance { return chance{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (c chance) of(choices ...string) string { return anyOf(c.Rand, choices) }

func (c chance) oneIn(n int) bool { return c.IntN(n) == 0 }

// template writes a small, crowded and often senseless one. It may have faults.
func (c chance) template(classes ...string) string {
	hexes := (&state{Cols: 5 + c.IntN(2), Rows: 5}).hexes()
	last, sides := hexes[len(hexes)-1], 2+c.IntN(3)
	c.Shuffle(len(hexes), func(i, j int) { hexes[i], hexes[j] = hexes[j], hexes[i] })
	name := func(usual string) string {
		if c.oneIn(8) {
			return c.of("Hold", "All", "Draw", "None", "Hex 0101", "ͺ", "Stay", "A1", "CA", "Side 1s", "Cut and Run", "Ω", "x")
		}
		return usual
	}
	text := fmt.Sprintf("id: any\nname: Any\nturns: %d\nvictory: %s\nmap: {columns: %d, rows: 5}\nsides:\n", 1+c.IntN(5), c.of("51", "100"), last.Col)
	var names []string
	for s := range sides {
		names = append(names, name(fmt.Sprint("Side ", s)))
		var fleets []string
		for f := range anyOf(c.Rand, []int{0, 1, 3, 10}) {
			ships := []string{c.of(classes...), c.of(classes...)}[:1+c.IntN(2)]
			fleets = append(fleets, fmt.Sprintf("{at: %v, ships: [%s]}", hexes[s+sides*(f%(len(hexes)/sides))], strings.Join(ships, ", ")))
		}
		text += fmt.Sprintf("- {name: %s, home: %v, optional: %t, treasury: %s, ship-names: [%s], fleets: [%s]}\n",
			names[s], hexes[s], s > 1 && c.oneIn(2), c.of("0", "500", "100000"), c.of("", "A1, Hit and Run, Hit", "None, All, 1x"), strings.Join(fleets, ", "))
	}
	text += "systems:\n"
	worth := c.of("0", "1", "40", "1000")
	for i, h := range hexes[:sides+c.IntN(4)] {
		owner := ""
		if i >= sides && c.oneIn(2) {
			owner = ", owner: " + c.of(names...)
		}
		text += fmt.Sprintf("- {name: %s, hex: %v, worth: %s, base: %t%s}\n", name(fmt.Sprint("Star ", i)), h, c.of("0", worth, worth), c.oneIn(3), owner)
	}
	return text
}

// word is the name of something in a war, a figure, or nonsense.
func (c chance) word(v View) string {
	words := []string{"", "0", "3", "60", "yes", "none", All, Hold, "elite", "star", "hull 2", "hull 99", "Nova", "0303", "@", c.of(v.Map.Sides...)}
	for range 3 {
		words = append(words, anyOf(c.Rand, v.Map.Systems).Name)
	}
	for _, r := range v.Realms {
		if words = append(words, string(anyOf(c.Rand, r.Yard).ID)); len(r.Fleets) > 0 {
			f := anyOf(c.Rand, r.Fleets)
			words = append(words, string(f.ID), string(f.ID), anyOf(c.Rand, f.Ships).Name)
		}
	}
	return c.of(words...)
}

func (c chance) order(v View) Order {
	return Order{anyOf(c.Rand, []Verb{Move, Split, Merge, Build, Fortify, Cancel, Fight, Withdraw, NameShip, NameCaptain}), c.word(v), c.word(v)}
}

// edit leaves the last turn alone, so that a war has a known end.
func (c chance) edit(v View) Edit {
	return Edit{anyOf(c.Rand, where(EditKinds(), func(k EditKind) bool { return k != "war turns" })), c.word(v), c.word(v)}
}

func (c chance) wear(rules game.Campaigner, class game.ClassID) game.Wear {
	wear := game.Wear{}
	for range c.IntN(12) {
		f := anyOf(c.Rand, rules.Fittings(class))
		wear[f.ID] = 1 + c.IntN(f.Full)
	}
	return wear
}

func (c chance) outcome(rules game.Campaigner, clash Clash) Outcome {
	o := Outcome{Result: game.Result{Winners: anyOf(c.Rand, [][]game.Side{nil, {0}, {1}}), Decided: c.oneIn(2)}}
	for i, force := range clash.Setup.Forces {
		for _, class := range force.Classes {
			fate := anyOf(c.Rand, []game.Fate{game.Fit, game.Fit, game.Crippled, game.Escaped, game.Lost})
			o.Returns[i] = append(o.Returns[i], game.Return{Fate: fate, Wear: c.wear(rules, class)})
		}
	}
	return o
}

// step has one awaited side decide, or settles one battle.
func (w *war) step(c chance) {
	if clashes := w.Clashes(); len(clashes) > 0 {
		clash := anyOf(c.Rand, clashes)
		w.did(w.Settle(clash.Hex, c.outcome(w.rules, clash)))
		return
	}
	require.NotEmpty(w.t, w.awaited(), "the war waits for nothing")
	s := anyOf(c.Rand, w.awaited())
	anyOf(c.Rand, []func(game.Side, *rand.Rand){w.Improvise, w.Advise, w.Advise})(s, c.Rand)
	w.did(w.Commit(s))
}

// randomWars calls a test with each built-in template under each of its rulesets, and with so many random ones.
func randomWars(t *testing.T, random int, test func(*war, chance)) {
	run := func(name string, seed int, begun func(*testing.T) *war) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(begun(t), seeded(seed))
		})
	}
	for r, rules := range []game.Ruleset{subLight(), starCruiser()} {
		for _, template := range Builtin([]game.Ruleset{rules}) {
			run(fmt.Sprint(template.ID, " ", r), r, func(t *testing.T) *war { return start(t, rules, template, 2) })
		}
	}
	for seed := 0; random > 0; seed++ {
		c, rules, classes := seeded(seed), subLight(), []string{"CA", "WH", "BS"}
		if c.oneIn(4) {
			rules, classes = starCruiser(), []string{"FR", "KR"}
		}
		if template, faults := read(rules.Catalogue(), c.template(classes...)); faults == nil {
			random--
			run(fmt.Sprint("seed ", seed), seed, func(t *testing.T) *war { return start(t, rules, template, game.Side(2+seed%2)) })
		}
	}
}

func TestAnyWarEndsWhateverIsTypedAndARefusalChangesNothing(t *testing.T) {
	randomWars(t, 40, func(w *war, c chance) {
		for w.Result == nil {
			v, before := w.View(Referee), w.saved()
			for range 6 {
				var err error
				if c.oneIn(2) {
					_, err = w.Edit(c.edit(v))
				} else {
					_, err = w.Give(anyOf(c.Rand, v.Realms).Side, c.order(v))
				}
				after, news := w.saved(), w.News()
				if err != nil {
					require.ErrorAs(w.t, err, new(game.Refusal))
					require.Equal(w.t, before, after, err)
					require.Empty(w.t, news, err)
				}
				before = after
			}
			require.Equal(w.t, must(json.Marshal(w.View(Referee))), must(json.Marshal(w.twin().View(Referee))))
			w.step(c)
			require.LessOrEqual(w.t, w.Turn, w.Terms.Turns)
		}
	})
}

// wealth is a side's treasury, and the price of all its works and of those ships and bases that are not old.
func (w *war) wealth(s game.Side, old *war) int {
	side := w.Sides[s]
	sum, _ := total(side.Works)
	for _, k := range where(side.ships(), func(k *ship) bool { return !among(namesOf(old.Sides[s].ships()), k.Name) }) {
		sum += w.class(k.Class).Points
	}
	return sum + side.Treasury + w.Terms.BaseCost*len(where(w.systemsOf(s), func(now *System) bool { return now.Base && !old.systemAt(now.Hex).Base }))
}

func TestMoneyIsConserved(t *testing.T) {
	randomWars(t, 8, func(w *war, c chance) {
		for w.Result == nil {
			old := w.twin()
			w.step(c)
			for _, s := range w.belligerents() {
				want := old.wealth(s, old)
				if w.Turn > old.Turn || w.Result != nil {
					want += worthOf(w.systemsOf(s))
				}
				if w.Sides[s].Treasury < largestTreasury {
					assert.Equal(w.t, want, w.wealth(s, old), "%s in turn %d", w.Sides[s].Name, old.Turn)
				}
			}
		}
	})
}
