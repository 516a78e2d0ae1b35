package bot

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// transport aims requests at Config.URL and turns every HTTP error into a refusal.
// discordgo would lose the status of a 502, and the wait of a 429 that is not JSON.
type transport struct {
	*http.Transport
	target *url.URL // nil for Discord itself
}

func (t transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if t.target != nil {
		req = req.Clone(req.Context())
		req.URL.Scheme, req.URL.Host, req.Host = t.target.Scheme, t.target.Host, t.target.Host
	}
	resp, err := t.Transport.RoundTrip(req)
	if err != nil || resp.StatusCode < http.StatusBadRequest {
		return resp, err
	}
	defer resp.Body.Close()
	return nil, readRefusal(resp)
}

func readRefusal(resp *http.Response) *refusal {
	var body struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	if json.NewDecoder(io.LimitReader(resp.Body, 1<<16)).Decode(&body) != nil {
		// A 429 without JSON comes from Discord's edge, which shuts out the whole address.
		body.Message, body.Global = http.StatusText(resp.StatusCode), resp.StatusCode == http.StatusTooManyRequests
	}
	header, _ := strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	return &refusal{
		status:     resp.StatusCode,
		code:       body.Code,
		detail:     strings.Join(strings.Fields(body.Message+" "+string(body.Errors)), " "),
		retryAfter: time.Duration(cmp.Or(body.RetryAfter, header) * float64(time.Second)),
		global:     body.Global,
	}
}
