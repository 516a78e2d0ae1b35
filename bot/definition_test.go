package bot

import (
	"fmt"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/commands"
)

func TestTheTableBecomesATree(t *testing.T) {
	r := newRig(t)
	r.start()
	registered := r.discord.Commands()
	var described []string
	for _, c := range registered {
		described = append(described, c.Name+": "+c.Description)
	}
	require.Equal(t, []string{"orders: Open your console", "game: new, join", "move: Plot a course", "gm: ship", "roll: Roll dice"}, described)
	assert.True(t, registered[1].Options[0].Options[0].Required)
	assert.Equal(t, 200, registered[2].Options[0].MaxLength)
	assert.Equal(t, "add", registered[3].Options[0].Options[0].Name)
}

func TestAParentWorksAnywhereOnlyIfAllItsChildrenDo(t *testing.T) {
	var placed []string
	for _, d := range define([]commands.Command{
		{Name: "chart hit", Anywhere: true}, {Name: "chart damage hull", Anywhere: true},
		{Name: "game list", Anywhere: true}, {Name: "game seat take"}, {Name: "game rules", Anywhere: true},
	}, true) {
		placed = append(placed, fmt.Sprint(d.Name, d.Installs, d.Contexts))
	}
	assert.Equal(t, []string{"chart[0 1] [0 1 2]", "game[0] [0]"}, placed)
}

func TestIntegerBounds(t *testing.T) {
	for _, c := range []struct {
		min, max         int
		wantMin, wantMax *int
	}{
		{0, 0, nil, nil},
		{0, 5, new(0), new(5)},
		{1, 0, new(1), nil},
		{-3, 0, new(-3), new(0)},
	} {
		d := defineOption(commands.Option{Kind: commands.Integer, Min: c.min, Max: c.max})
		assert.Equal(t, []*int{c.wantMin, c.wantMax}, []*int{d.MinValue, d.MaxValue}, "%d to %d", c.min, c.max)
	}
}

func TestALongListOfSubcommandsIsCut(t *testing.T) {
	var table []commands.Command
	for n := range 25 {
		table = append(table, commands.Command{Name: fmt.Sprint("gm command", n)})
	}
	description := define(table, true)[0].Description
	assert.Regexp(t, `^command0, command1, .*\d…$`, description)
	assert.LessOrEqual(t, utf8.RuneCountInString(description), maxDescription)
}
