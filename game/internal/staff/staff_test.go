package staff_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/internal/staff"
)

// A toy officer commands A and B. A unit's orders are just its speed, which may not pass 3.
type toy struct{}

func (toy) Units() []game.UnitID   { return []game.UnitID{"A", "B"} }
func (toy) Draft(game.UnitID) int  { return 1 }
func (toy) Advice(game.UnitID) int { return 2 }

func (toy) Accept(_ game.UnitID, speed int) (int, error) {
	if speed > 3 {
		return 0, game.Refuse("Too fast.")
	}
	return max(speed, 0), nil
}

func (of toy) Amend(speed int, said game.Instruction) (int, error) {
	for clause := range strings.SplitSeq(said.Text, ", ") {
		if _, err := fmt.Sscanf(clause, "speed %d", &speed); err != nil {
			return 0, game.Refuse("Say a speed.")
		}
	}
	return of.Accept(said.Unit, speed)
}

func (toy) Describe(id game.UnitID, speed int, _ game.Topic) string {
	return fmt.Sprintf("%s at %d", id, speed)
}

func (toy) Vocabulary(game.UnitID, game.Topic) []string {
	return []string{"speed 2", "speed 3", "speed 4"}
}

func (toy) Pages(game.UnitID, int) []game.Page {
	return []game.Page{{Name: "Empty"}, {Name: "Speed", Fields: []game.Field{{Taps: taps("speed 2")}}}}
}

func (toy) Preview(d staff.Draft[int]) game.Preview {
	return game.Preview{Units: []game.Summary{{Unit: "A", State: fmt.Sprint("speed ", d["A"])}}}
}

var toyStaff = staff.Of(toy{})

func TestDraftAndAdviceCoverEveryUnit(t *testing.T) {
	assert.JSONEq(t, `{"A":1,"B":1}`, string(toyStaff.Draft()))
	assert.JSONEq(t, `{"A":2,"B":2}`, string(toyStaff.Advice()))
}

func TestAmendChangesOneUnitOfTheSeatsOwn(t *testing.T) {
	amended, err := toyStaff.Amend(toyStaff.Draft(), game.Instruction{Unit: "B", Text: "speed 3"})
	require.NoError(t, err)
	assert.JSONEq(t, `{"A":1,"B":3}`, string(amended))

	_, err = toyStaff.Amend(amended, game.Instruction{Unit: "B", Text: "speed 4"})
	assert.EqualError(t, err, "Too fast.")
	_, err = toyStaff.Amend(amended, game.Instruction{Unit: "Z", Text: "speed 3"})
	assert.EqualError(t, err, "You cannot give orders to `Z`. You command A, B.")
}

func TestADraftIsCheckedWhole(t *testing.T) {
	for draft, want := range map[string]string{
		`{"A":1`:              "reading a draft",
		`{"A":1}`:             "B has no orders.",
		`{"A":1,"B":9}`:       "Too fast.",
		`{"A":1,"B":1,"Z":1}`: "cannot give orders to `Z`",
	} {
		_, err := toyStaff.Preview(game.Order(draft))
		assert.ErrorContains(t, err, want, draft)
	}
}

func TestAPreviewShowsTheTidiedDraft(t *testing.T) {
	preview, err := toyStaff.Preview(game.Order(`{"A":-5,"B":1}`))
	require.NoError(t, err)
	assert.Equal(t, "speed 0", preview.Units[0].State)
}

func TestAFormHasNoEmptyPages(t *testing.T) {
	pages, err := toyStaff.Form(toyStaff.Draft(), "A")
	require.NoError(t, err)
	require.Len(t, pages, 1)
	assert.Equal(t, "Speed", pages[0].Name)
}

func TestSuggestCompletesTheLastClauseOrReadsItBack(t *testing.T) {
	for typed, want := range map[string][]game.Suggestion{
		"spe":          {{Text: "speed 2", Reading: "A at 2"}, {Text: "speed 3", Reading: "A at 3"}},
		"speed 2":      {{Text: "speed 2", Reading: "A at 2"}},
		"speed 4":      {{Text: "speed 4", Reading: "Too fast."}},
		"speed 1, spe": {{Text: "speed 1, speed 2", Reading: "A at 2"}, {Text: "speed 1, speed 3", Reading: "A at 3"}},
	} {
		assert.Equal(t, want, toyStaff.Suggest(toyStaff.Draft(), game.Instruction{Unit: "A", Text: typed}), typed)
	}
}

func TestAimedNamesTheFirstThreeEnemies(t *testing.T) {
	aimed := staff.Aimed([]string{"stop", "ram nearest"}, []game.UnitID{"W", "X", "Y", "Z"})
	assert.Equal(t, []string{"stop", "ram W", "ram X", "ram Y"}, aimed)
}

func TestClaimsLastUntilReleased(t *testing.T) {
	var own staff.Claims[string]
	own.Claim("speed")
	own.Claim("fire")
	own.Claim("speed")
	assert.Equal(t, staff.Claims[string]{"speed", "fire"}, own)

	own.Release("speed", "course")
	assert.False(t, own.Has("speed"))
	assert.True(t, own.Has("fire"))
}
