package commands_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
)

func roomRolling(t *testing.T, faces ...int) *room {
	t.Helper()
	r := newRoom(t)
	r.config.Dice = faces
	r.restart()
	return r
}

func (p person) typesDice(typed string) []commands.Item {
	return p.room.service.Suggest(p.room.t.Context(), p.call("roll", []string{"dice:" + typed}), "dice")
}

func TestRollIsPublicUnlessPrivateOrRefused(t *testing.T) {
	r := roomRolling(t, 3, 1, 6)
	r.ann.Server = "" // a direct message

	reply := r.ann.tries("roll", "dice:2d6+1 at 100%")
	assert.Equal(t, "`2d6 + 1` = **5** `# at 100%`\n[3, 1] + 1", reply.Text)
	assert.Equal(t, []int{5}, reply.Data.Totals)
	assert.True(t, reply.Public)

	reply = r.ann.tries("roll", "dice:d6", "private:true")
	assert.Equal(t, []int{6}, reply.Data.Totals)
	assert.False(t, reply.Public)

	reply = r.ann.tries("roll", "dice:2d6+")
	assert.True(t, reply.Refused)
	assert.False(t, reply.Public)
}

func TestRollHelpIsPrivateAndItsExamplesWork(t *testing.T) {
	ann := newRoom(t).ann
	for _, typed := range []string{"help", "Help", "?", ann.typesDice("help")[0].Label} {
		reply := ann.tries("roll", "dice:"+typed)
		assert.Contains(t, reply.Text, "Dice notation", typed)
		assert.False(t, reply.Public || reply.Refused, typed)
	}
	_, guide, _ := strings.Cut(ann.does("roll", "dice:help").Text, "\n")
	for _, example := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(guide, -1) {
		ann.does("roll", "dice:"+example[1])
	}
}

func TestRollLeavesABattleAlone(t *testing.T) {
	r := newRoom(t)
	r.duel()
	r.deliver()
	before := r.state()
	r.ann.does("roll", "dice:10d6")
	assert.Equal(t, before, r.state())
	assert.Empty(t, r.deliver())
}

func TestRollSuggestsItsReadingWithoutRolling(t *testing.T) {
	r := roomRolling(t, 17)
	for typed, label := range map[string]string{
		"6 2D6−1 drone": "6 2D6−1 drone ⇒ 2d6 - 1, rolled 6 times, comment: drone",
		"5d10 t7":       "5d10 t7 ⇒ 5d10t7, counting hits",
		"2d6+":          "2d6+ ⇒ 2d6+ needs a number or dice after it, as in 2d6 + 3.",
	} {
		assert.Equal(t, []commands.Item{{Value: typed, Label: label}}, r.ann.typesDice(typed))
	}
	assert.Empty(t, r.ann.typesDice(strings.Repeat("1+", 48)+"1d66"), "a clipped label would be another roll")

	label := r.ann.typesDice("d1000")[0].Label
	assert.Equal(t, []int{17}, r.ann.tries("roll", "dice:"+label).Data.Totals)
}

func TestRollOffersExamplesThatWork(t *testing.T) {
	r := newRoom(t)
	examples := r.ann.typesDice("")
	require.NotEmpty(t, examples)
	for _, example := range examples {
		r.ann.does("roll", "dice:"+example.Value)
	}
}
