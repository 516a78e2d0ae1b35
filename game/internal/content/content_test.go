package content_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"hexfleet/game/hex"
	"hexfleet/game/internal/content"
)

type base struct {
	Name string
	At   content.Hex
}

func readBase(text string) (b base, err error) {
	err = content.Read(fstest.MapFS{"content/base.yaml": {Data: []byte(text)}}, "base", &b)
	return b, err
}

func TestReadTakesHexesAsTheyArePrinted(t *testing.T) {
	for text, want := range map[string]hex.Hex{"0812": {Col: 8, Row: 12}, "0710": {Col: 7, Row: 10}} { // 0710 is not octal
		b, err := readBase("name: Outpost\nat: " + text)
		assert.NoError(t, err)
		assert.Equal(t, base{"Outpost", content.Hex{Hex: want}}, b)
	}
}

func TestReadNamesTheFileAndTheFault(t *testing.T) {
	for text, fault := range map[string]string{"colour: red": "colour", "at: nowhere": "nowhere"} {
		_, err := readBase(text)
		assert.ErrorContains(t, err, "base.yaml")
		assert.ErrorContains(t, err, fault)
	}
	assert.ErrorIs(t, content.Read(fstest.MapFS{}, "base", &base{}), fs.ErrNotExist)
}

func TestLoadRefusesAFieldThatItWouldDrop(t *testing.T) {
	var save struct{ Turn int }
	assert.NoError(t, content.Load([]byte(`{"Turn":3}`), &save))
	assert.Equal(t, 3, save.Turn)
	assert.ErrorContains(t, content.Load([]byte(`{"Turn":3,"Era":2}`), &save), `unknown field "Era"`)
}
