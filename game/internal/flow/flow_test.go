package flow_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game/internal/flow"
)

func TestAPausedStackResumesFromItsSave(t *testing.T) {
	var done []string
	perform := func(step string) []string {
		done = append(done, step)
		return map[string][]string{"turn": {"move", "fire"}, "move": {"react"}}[step]
	}
	stack := flow.Stack[string]{"turn", "end"}
	stack.Run(func() bool { return len(done) < 2 }, perform)
	assert.Equal(t, flow.Stack[string]{"react", "fire", "end"}, stack)

	save, err := json.Marshal(stack)
	require.NoError(t, err)
	var loaded flow.Stack[string]
	require.NoError(t, json.Unmarshal(save, &loaded))
	loaded.Run(func() bool { return true }, perform)
	assert.Equal(t, []string{"turn", "move", "react", "fire", "end"}, done)
	assert.Empty(t, loaded)
}
