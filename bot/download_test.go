package bot

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/bot/internal/discordtest"
	"hexfleet/commands"
)

// newUploadRig answers a command with the size of its file, or with why that could not be read.
func newUploadRig(t *testing.T) *rig {
	r := newRig(t)
	r.service.run = func(c commands.Call) commands.Reply {
		data, err := c.Files["file"].Read(t.Context())
		if err != nil {
			return notice(err.Error())
		}
		return say(fmt.Sprint(len(data), " bytes"))
	}
	return r
}

func (r *rig) upload(a discordtest.Attachment) discordtest.Message {
	r.t.Helper()
	a.Name = "ships.yaml"
	return r.alice.Slash(general, "gm ship add", "file:"+r.alice.Attach(a))
}

// bystander is the address of a loopback server that must see no request.
func bystander(t *testing.T) string {
	s := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the bot fetched %s", r.URL) }))
	t.Cleanup(s.Close)
	return s.URL
}

func TestAnAttachmentIsFetchedOnlyWhenReadAndWithoutTheToken(t *testing.T) {
	r := newRig(t)
	calls, headers := make(chan commands.Call, 1), make(chan http.Header, 1)
	r.service.run = func(c commands.Call) commands.Reply { calls <- c; return say("Aye.") }
	r.start()
	const attachmentOption = 11
	assert.Equal(t, attachmentOption, r.discord.Commands()[3].Options[0].Options[0].Options[1].Type)

	id := r.alice.Attach(discordtest.Attachment{Name: "flotte é.yaml", Serve: func(w http.ResponseWriter, req *http.Request) {
		headers <- req.Header
		fmt.Fprint(w, "ships: []")
	}})
	r.alice.Slash(general, "gm ship add", "crew:42", "file:"+id)
	call := <-calls
	assert.Equal(t, map[string]string{"crew": "42"}, call.Options)
	require.Len(t, call.Files, 1)
	assert.Equal(t, "flotte é.yaml", call.Files["file"].Name)
	assert.Zero(t, r.discord.Calls(discordtest.Download))

	data, err := call.Files["file"].Read(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "ships: []", string(data))
	assert.NotContains(t, <-headers, "Authorization")
}

func TestLargeAttachments(t *testing.T) {
	const limit = commands.LargestUpload
	r := newUploadRig(t)
	r.start()
	assert.Contains(t, r.upload(discordtest.Attachment{Data: make([]byte, limit+1)}).Text, fmt.Sprint(limit/1024, " KiB"))
	assert.Zero(t, r.discord.Calls(discordtest.Download))
	assert.Equal(t, fmt.Sprint(limit, " bytes"), r.upload(discordtest.Attachment{Data: make([]byte, limit)}).Text)
	assert.Equal(t, fmt.Sprint(limit+1, " bytes"), r.upload(discordtest.Attachment{Data: make([]byte, 3*limit), Size: 1}).Text)
}

func TestAFailedDownloadIsExplainedWithoutItsLink(t *testing.T) {
	r := newUploadRig(t)
	r.start()
	elsewhere := bystander(t) + "/attachments/1/2/ships.yaml"
	for name, c := range map[string]struct {
		file discordtest.Attachment
		want error
	}{
		"missing":       {discordtest.Attachment{Serve: http.NotFound}, errFileGone},
		"redirected":    {discordtest.Attachment{Serve: http.RedirectHandler(elsewhere, http.StatusFound).ServeHTTP}, errNoFile},
		"hung up":       {discordtest.Attachment{Serve: func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }}, errNoFile},
		"cut short":     {discordtest.Attachment{Serve: func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") }}, errNoFile},
		"another host":  {discordtest.Attachment{Link: elsewhere}, errForeignLink},
		"another route": {discordtest.Attachment{Link: r.discord.URL + "/api/v9/gateway"}, errForeignLink},
	} {
		assert.Equal(t, c.want.Error(), r.upload(c.file).Text, name)
	}
	r.finish()
	assert.NotContains(t, r.log.String(), discordtest.Signature)
}

func TestASlowDownloadIsDeferred(t *testing.T) {
	r := newUploadRig(t)
	r.start()
	answer := r.upload(discordtest.Attachment{Serve: func(w http.ResponseWriter, _ *http.Request) {
		r.untilDeferred(1)
		r.discord.Advance(5 * time.Second)
		fmt.Fprint(w, "late")
	}})
	assert.True(t, answer.Deferred)
	assert.Equal(t, "4 bytes", answer.Text)
}

func TestAStalledDownloadIsGivenUp(t *testing.T) {
	r := newUploadRig(t)
	r.timing.download = 50 * time.Millisecond
	r.start()
	answer := r.upload(discordtest.Attachment{Serve: func(w http.ResponseWriter, req *http.Request) {
		w.(http.Flusher).Flush()
		<-req.Context().Done()
	}})
	assert.Equal(t, errSlowFile.Error(), answer.Text)
}

// These links are only parsed, never fetched.
func TestOnlyAttachmentLinksPass(t *testing.T) {
	standIn := &url.URL{Scheme: "http", Host: "127.0.0.1:8080"}
	for link, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.yaml?ex=1&hm=2&":      true,
		"https://media.discordapp.net/ephemeral-attachments/1/2/%C3%A9.txt": true,

		"":                   false,
		"/attachments/1/2/a": false,
		"https:cdn.discordapp.com/attachments/1/2/a":               false,
		"http://cdn.discordapp.com/attachments/1/2/a":              false,
		"https://cdn.discordapp.com:8443/attachments/1/2/a":        false,
		"https://ann@cdn.discordapp.com/attachments/1/2/a":         false,
		"https://cdn.discordapp.com@other.invalid/attachments/1/a": false,
		"https://cdn.discordapp.com.other.invalid/attachments/1/a": false,
		"https://x.cdn.discordapp.com/attachments/1/2/a":           false,
		"https://cdn.discordapp.com/avatars/1/a?/attachments/":     false,
		"https://cdn.discordapp.com/attachments-old/1/a":           false,
		"https://cdn.discordapp.com/attachments%2F1/a":             false,
		"https://cdn.discordapp.com/attachments/../avatars/a":      false,
		"https://cdn.discordapp.com/attachments/%2e%2e/avatars/a":  false,
		"https://cdn.discordapp.com/attachments/..%5Cavatars/a":    false,
		"https://cdn.discordapp.com/attachments/%zz":               false,
		"http://127.0.0.1:8081/attachments/1/2/a":                  false,
		"https://127.0.0.1:8080/attachments/1/2/a":                 false,
		"http://ann@127.0.0.1:8080/attachments/1/2/a":              false,
		"http://127.0.0.1:8080/api/v9/gateway":                     false,
	} {
		assert.Equal(t, want, isAttachmentLink(link, nil), link)
		assert.Equal(t, want, isAttachmentLink(link, standIn), link)
	}
	const served = "http://127.0.0.1:8080/attachments/1/2/a"
	assert.True(t, isAttachmentLink(served, standIn))
	assert.False(t, isAttachmentLink(served, nil))
}
