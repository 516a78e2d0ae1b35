package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type outcome struct {
	Code int    `json:"code"` // zero for success
	ID   string `json:"id"`
}

func (s *Server) try(method, path, body string) (o outcome) {
	req, err := http.NewRequest(method, s.URL+"/api/v9"+path, strings.NewReader(body))
	require.NoError(s.t, err)
	req.Header.Set("Authorization", "Bot "+Token)
	resp, err := http.DefaultClient.Do(req)
	require.NoError(s.t, err)
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusNoContent {
		require.NoError(s.t, json.NewDecoder(resp.Body).Decode(&o))
	}
	return o
}

func (s *Server) tryPost(channel, nonce string) outcome {
	return s.try("POST", "/channels/"+channel+"/messages",
		`{"content":"Hi","allowed_mentions":{},"enforce_nonce":true,"nonce":"`+nonce+`"}`)
}

func (s *Server) tryThread(channel, message string) outcome {
	return s.try("POST", "/channels/"+channel+"/messages/"+message+"/threads", `{"name":"Duel","auto_archive_duration":60}`)
}

func (s *Server) pending(kind int) *interaction {
	in := &interaction{kind: kind, user: "7", channel: General}
	s.locked(func() { s.begin(in) })
	return in
}

func (s *Server) tryCallback(in *interaction, callback int, data string) int {
	return s.try("POST", "/interactions/"+in.id+"/"+in.token()+"/callback", fmt.Sprintf(`{"type":%d,"data":%s}`, callback, data)).Code
}

func (s *Server) tryEdit(in *interaction, body string) int {
	return s.try("PATCH", "/webhooks/"+Application+"/"+in.token()+"/messages/@original", body).Code
}

const (
	public  = `{"content":"Hi","allowed_mentions":{}}`
	private = `{"content":"Hi","allowed_mentions":{},"flags":64}`
)

func TestTheTwoClocks(t *testing.T) {
	s := New(t)
	late, prompt := s.pending(slashCommand), s.pending(slashCommand)
	assert.Zero(t, s.tryCallback(prompt, deferMessage, `{"flags":64}`))
	s.Advance(4 * time.Second)
	assert.Equal(t, 10062, s.tryCallback(late, sendMessage, private))
	assert.Zero(t, s.tryEdit(prompt, public))
	s.Advance(15 * time.Minute)
	assert.Equal(t, 50027, s.tryEdit(prompt, public))
	assert.Len(t, s.Violations(), 2)
}

func TestAnInteractionTakesOneFittingFirstResponse(t *testing.T) {
	s := New(t)
	in := s.pending(slashCommand)
	assert.Equal(t, 10015, s.tryEdit(in, public))
	assert.Equal(t, 50035, s.tryCallback(in, updateMessage, public))
	assert.Equal(t, 50035, s.tryCallback(in, sendMessage, `{"contents":"Hi"}`))
	assert.Equal(t, 50035, s.tryCallback(s.pending(modalSubmit), sendModal, `{}`))
	assert.Equal(t, 50035, s.tryCallback(s.pending(autocomplete), sendChoices, `{}`))
	assert.Len(t, s.Violations(), 5)
	assert.Zero(t, s.tryCallback(in, sendMessage, private))
	assert.Equal(t, 40060, s.tryCallback(in, sendMessage, private))
	assert.Empty(t, s.Posts(General))
}

func TestAPublicDeferralStaysPublic(t *testing.T) {
	s := New(t)
	in := s.pending(slashCommand)
	assert.Zero(t, s.tryCallback(in, deferMessage, `{}`))
	assert.Equal(t, 50035, s.tryEdit(in, private))
	assert.Equal(t, 50035, s.try("POST", "/webhooks/"+Application+"/"+in.token(), private).Code)
	assert.Len(t, s.Violations(), 2)
	assert.Zero(t, s.tryEdit(in, public))
	assert.Len(t, s.Posts(General), 1)
}

func TestANonceIsRememberedForAWhile(t *testing.T) {
	s := New(t)
	first := s.tryPost(General, "n")
	assert.Equal(t, first, s.tryPost(General, "n"))
	s.Advance(5 * time.Minute)
	assert.NotEqual(t, first, s.tryPost(General, "n"))
	assert.Equal(t, 50035, s.tryPost(General, "").Code)
	assert.Len(t, s.Violations(), 1)
	assert.Len(t, s.Posts(General), 2)
}

func TestPermissionsAndThreads(t *testing.T) {
	s := New(t)
	thread := s.tryPost(General, "a").ID
	assert.Equal(t, 10008, s.tryThread(General, "1").Code)
	assert.Equal(t, thread, s.tryThread(General, thread).ID)
	assert.Equal(t, 160004, s.tryThread(General, thread).Code)
	assert.Equal(t, 50024, s.tryThread(thread, s.tryPost(thread, "b").ID).Code)
	for _, c := range []struct {
		parent, own ChannelState
		want        int
	}{
		{parent: ChannelState{Denied: SendMessages}},
		{parent: ChannelState{Denied: SendInThreads}, want: 50013},
		{parent: ChannelState{Denied: ViewChannel}, want: 50001},
		{own: ChannelState{Archived: true}},
		{own: ChannelState{Locked: true}, want: 160005},
		{own: ChannelState{Deleted: true}, want: 10003},
	} {
		s.Set(General, c.parent)
		s.Set(thread, c.own)
		assert.Equal(t, c.want, s.tryPost(thread, "c").Code, "%+v", c)
	}
}

func TestHasteIsAViolation(t *testing.T) {
	s := New(t)
	s.Fail(CreateMessage, Fault{Status: 429, RetryAfter: time.Minute})
	s.tryPost(General, "a")
	s.tryPost(General, "a")
	assert.Equal(t, []string{"a request came before retry_after had passed"}, s.Violations())

	s.Advance(time.Minute)
	s.locked(func() {
		for range 51 {
			s.meter("/gateway")
		}
	})
	assert.Equal(t, []string{"more than 50 requests in a second"}, s.Violations())

	s.LimitIdentifies(0, time.Hour)
	s.locked(func() { s.count(false) })
	assert.Len(t, s.Violations(), 1)
}
