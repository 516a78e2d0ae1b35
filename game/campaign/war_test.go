package campaign

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
	"hexfleet/game/internal/content"
	"hexfleet/game/starcruiser"
	"hexfleet/game/sublight"
)

// The rule tests are named for the headings of docs/campaigns.md and docs/campaign-gm.md, and played on this map.
// It is worth 100 in all. In Sub-Light a CA is 100 points, a CL 80, and a BS, which is a station, 100.
const testMap = `id: test
name: Test
map: {columns: 13, rows: 9}
turns: 12
victory: 70
base-cost: 60
systems:
  - {name: Rome, hex: 0105, worth: 20}
  - {name: Mira, hex: 0303, worth: 10, owner: Red}
  - {name: Vega, hex: 0705, worth: 20, terrain: [planet]}
  - {name: Keep, hex: 1103, worth: 10, owner: Blue, base: yes}
  - {name: Bern, hex: 1305, worth: 20}
  - {name: Graz, hex: 0709, worth: 20}
sides:
  - {name: Red, home: Rome, treasury: 300, fleets: [%s], ship-names: [Ruby, Rose, Rust], captains: [Reed, Ross, Ryan]}
  - {name: Blue, home: Bern, treasury: 300, fleets: [%s], ship-names: [Bay, Brook, Beryl], captains: [Bell, Boyd, Burr]}
  - {name: Green, home: Graz, optional: yes, fleets: [%s], ship-names: [Grass], captains: [Gray]}
`

const red, blue, green game.Side = 0, 1, 2

var (
	subLight    = sync.OnceValue(func() game.Ruleset { return must(sublight.New()) })
	starCruiser = sync.OnceValue(func() game.Ruleset { return must(starcruiser.New()) })
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func at(number string) hex.Hex { return must(hex.Parse(number)) }

// read gives a template, and its faults as "line: text".
func read(catalogue game.Catalogue, text string) (t Template, lines []string) {
	var faults []content.Fault
	if n := content.Parse("test.yaml", []byte(text), &faults); n != nil {
		t = Read(n, catalogue)
	}
	for _, f := range faults {
		lines = append(lines, fmt.Sprint(f.Line, ": ", f.Text))
	}
	return t, lines
}

// written is the test map with each side's fleets, given as "0505 CA CL, Vega BS".
func written(fleets ...string) string {
	sides := []any{"", "", ""}
	for s, list := range fleets {
		var all []string
		for f := range strings.SplitSeq(list, ",") {
			if said := strings.Fields(f); len(said) > 0 {
				all = append(all, fmt.Sprintf("{at: %s, ships: [%s]}", said[0], strings.Join(said[1:], ", ")))
			}
		}
		sides[s] = strings.Join(all, ", ")
	}
	return fmt.Sprintf(testMap, sides...)
}

// A war is a campaign under test. It is saved and loaded after every step.
type war struct {
	*Campaign
	t     *testing.T
	diary []game.Report
}

// position begins a Sub-Light war. Green takes part if it is given fleets, even none.
func position(t *testing.T, fleets ...string) *war {
	return begin(t, subLight(), written(fleets...), []game.Side{red, blue, green}[:len(fleets)]...)
}

func begin(t *testing.T, rules game.Ruleset, text string, taken ...game.Side) *war {
	t.Helper()
	template, faults := read(rules.Catalogue(), text)
	require.Empty(t, faults)
	return start(t, rules, template, taken...)
}

func start(t *testing.T, rules game.Ruleset, template Template, taken ...game.Side) *war {
	t.Helper()
	c, err := New(rules, template)
	require.NoError(t, err)
	w := &war{Campaign: c, t: t}
	w.did(c.Begin(taken))
	return w
}

func (w *war) saved() string {
	w.t.Helper()
	save, err := w.Save()
	require.NoError(w.t, err)
	return string(save)
}

func (w *war) did(err error) {
	w.t.Helper()
	require.NoError(w.t, err)
	w.diary = append(w.diary, w.News()...)
	w.Campaign = w.twin().Campaign
}

func (w *war) twin() *war {
	w.t.Helper()
	c, err := Load(w.rules, []byte(w.saved()))
	require.NoError(w.t, err)
	return &war{Campaign: c, t: w.t}
}

func (w *war) give(s game.Side, verb Verb, subject, object string) string {
	w.t.Helper()
	receipt, err := w.Give(s, Order{verb, subject, object})
	w.did(err)
	return receipt.Text
}

func (w *war) edit(what EditKind, name, value string) {
	w.t.Helper()
	_, err := w.Edit(Edit{what, name, value})
	w.did(err)
}

// refuses wants a refusal in these words, which changes nothing.
func (w *war) refuses(words string, try func() error) {
	w.t.Helper()
	before, refusal := w.saved(), game.Refusal("")
	require.ErrorAs(w.t, try(), &refusal)
	assert.Contains(w.t, refusal.Error(), words)
	assert.Equal(w.t, before, w.saved())
	assert.Empty(w.t, w.News())
}

func (w *war) refusesOrder(s game.Side, o Order, words string) {
	w.t.Helper()
	w.refuses(words, func() error { _, err := w.Give(s, o); return err })
}

func (w *war) refusesEdit(e Edit, words string) {
	w.t.Helper()
	w.refuses(words, func() error { _, err := w.Edit(e); return err })
}

// commit commits every side that is awaited now.
func (w *war) commit() {
	w.t.Helper()
	awaited := w.View(Nobody).Awaited
	require.NotEmpty(w.t, awaited)
	for _, s := range awaited {
		w.did(w.Commit(s))
	}
}

// send gives courses, as "R1 Vega", and commits.
func (w *war) send(courses ...string) *war {
	w.t.Helper()
	for _, course := range courses {
		id, goal, _ := strings.Cut(course, " ")
		w.give(game.Side(strings.Index("RBG", id[:1])), Move, id, goal)
	}
	w.commit()
	return w
}

// stand has these sides fight at every meeting, and the others withdraw.
func (w *war) stand(fighting ...game.Side) *war {
	w.t.Helper()
	require.Equal(w.t, Meetings, w.Phase)
	for _, s := range w.View(Nobody).Awaited {
		w.give(s, map[bool]Verb{true: Fight, false: Withdraw}[slices.Contains(fighting, s)], "", All)
	}
	w.commit()
	return w
}

func (w *war) clash() Clash {
	w.t.Helper()
	require.Len(w.t, w.Clashes(), 1)
	return w.Clashes()[0]
}

// report settles the battle in a hex.
func (w *war) report(number string, result Tabletop) {
	w.t.Helper()
	o, err := w.Transcribe(at(number), result)
	require.NoError(w.t, err)
	w.did(w.Settle(at(number), o))
}

func (w *war) realmOf(s game.Side) Realm { return w.View(Referee).Realms[s] }

// fleets lists a side's, as "R1 0505 Ruby Rose, R2 0705 Rust".
func (w *war) fleets(s game.Side) string {
	var all []string
	for _, f := range w.realmOf(s).Fleets {
		text := fmt.Sprint(f.ID, " ", f.Hex)
		for _, k := range f.Ships {
			text += " " + k.Name
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

func (w *war) ship(name string) Ship {
	w.t.Helper()
	for _, r := range w.View(Referee).Realms {
		for _, f := range r.Fleets {
			if i := slices.IndexFunc(f.Ships, func(k Ship) bool { return k.Name == name }); i >= 0 {
				return f.Ships[i]
			}
		}
	}
	require.FailNow(w.t, "no ship called "+name)
	return Ship{}
}

// seen is a system as a viewer knows it.
func (w *war) seen(viewer game.Side, name string) Sighting {
	w.t.Helper()
	found := where(w.View(viewer).Map.Systems, func(s Sighting) bool { return s.Name == name })
	require.Len(w.t, found, 1)
	return found[0]
}

func (w *war) readBy(viewer game.Side) string {
	var lines []string
	for _, r := range where(w.diary, w.View(viewer).Reads) {
		lines = append(lines, r.Text)
	}
	return strings.Join(lines, "\n")
}
