package discordtest

import (
	"mime/multipart"
	"net/textproto"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnUploadsTypeMustMatchItsName(t *testing.T) {
	check := func(name, contentType string) error {
		return checkType(&multipart.Part{Header: textproto.MIMEHeader{
			"Content-Disposition": {`form-data; name="files[0]"; filename="` + name + `"`},
			"Content-Type":        {contentType},
		}})
	}
	assert.NoError(t, check("replay.gif", "image/gif"))
	assert.NoError(t, check("seed", "application/octet-stream"))
	assert.Error(t, check("replay.gif", "image/png"))
	assert.Error(t, check("seed", ""))
}

func TestAFileMustBeWhatItsNameSays(t *testing.T) {
	for name, want := range map[string]string{"replay.gif": "not a GIF", "battle.json": "not JSON"} {
		var a audit
		a.file(File{Name: name, Alt: "A file", Data: []byte("rubbish")})
		assert.ErrorContains(t, a.err(), want)
	}
}
