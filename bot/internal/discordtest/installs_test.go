package discordtest

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACommandIsOfferedOnlyWhereItIsRegisteredAndInstalled(t *testing.T) {
	s := New(t)
	s.commands = []Command{
		{Name: "game", Installs: []int{0}, Contexts: []int{0}},
		{Name: "roll", Installs: []int{0, 1}, Contexts: []int{0, 1, 2}},
	}
	s.userInstalls["fan"] = true
	for _, c := range []struct {
		user, command string
		place         place
		want          []int
	}{
		{"fan", "game", home, []int{0}},
		{"fan", "game", botDM, nil},
		{"fan", "game", foreign, nil},
		{"fan", "roll", home, []int{0, 1}},
		{"fan", "roll", foreign, []int{1}},
		{"fan", "roll", groupChat, []int{1}},
		{"other", "roll", botDM, []int{0}},
		{"other", "roll", foreign, nil},
		{"other", "roll", groupChat, nil},
	} {
		installs, err := s.authorize(&interaction{user: c.user, command: c.command}, c.place)
		assert.Equal(t, c.want, installs, "%+v", c)
		assert.Equal(t, c.want == nil, err != nil, "%+v", c)
	}
}

func TestAFollowUpFillsThePlaceholderAndAUserInstallHasFive(t *testing.T) {
	s := New(t)
	in := s.pending(slashCommand)
	s.locked(func() { in.installs = []int{userInstall} })
	followUp := func() int { return s.try("POST", "/webhooks/"+Application+"/"+in.token(), public).Code }
	assert.Zero(t, s.tryCallback(in, deferMessage, `{"flags":64}`))
	for n := range 5 {
		assert.Zero(t, followUp())
		assert.Len(t, s.Posts(General), n)
	}
	assert.Equal(t, 40094, followUp())
	assert.Len(t, s.Violations(), 1)
}

func TestTheBotCannotPostWhereItIsNoMember(t *testing.T) {
	s := New(t)
	assert.Equal(t, 50001, s.tryPost(s.NewForeignChannel(), "a").Code)
	assert.Equal(t, 50001, s.tryPost(s.NewGroupChat(), "b").Code)
}
