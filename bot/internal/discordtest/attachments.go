package discordtest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

// Signature is in the query of every link that the Server makes.
const Signature = "signed-for-a-while"

// An Attachment is a file that a user sends with a command. The fields after Data make it misbehave.
type Attachment struct {
	Name string
	Data []byte

	Size  int              // if set, declared in place of the true size
	Link  string           // if set, given in place of the Server's own link
	Serve http.HandlerFunc // if set, it answers the download
}

// A resolvedFile is an attachment as an interaction carries it.
type resolvedFile struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	Size int    `json:"size"`
	URL  string `json:"url"`
}

type resolved struct {
	Attachments map[string]resolvedFile `json:"attachments,omitempty"`
}

const attachmentFolder = "/ephemeral-attachments/" + General + "/"

// Attach uploads a file, and returns the id to give as an option's value: "file:" + id.
func (u User) Attach(a Attachment) (id string) {
	u.s.locked(func() {
		id = u.s.newID()
		u.s.attachments[id] = a
	})
	return id
}

// resolve describes the files that a command's options name.
func (s *Server) resolve(call argument) resolved {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(call.Options) == 1 && call.Options[0].Type <= group {
		call = call.Options[0]
	}
	files := map[string]resolvedFile{}
	for _, o := range call.Options {
		id := strings.Trim(string(o.Value), `"`)
		if a, ok := s.attachments[id]; ok && o.Type == attachmentOption {
			link := fmt.Sprintf("%s%s%s/%s?hm=%s", s.URL, attachmentFolder, id, url.PathEscape(a.Name), Signature)
			files[id] = resolvedFile{id, a.Name, cmp.Or(a.Size, len(a.Data)), cmp.Or(a.Link, link)}
		}
	}
	return resolved{files}
}

func (s *Server) serveAttachment(w http.ResponseWriter, r *http.Request) {
	var a Attachment
	var known bool
	s.locked(func() {
		s.calls[Download]++
		a, known = s.attachments[r.PathValue("id")]
		if r.Header["Authorization"] != nil || strings.Contains(fmt.Sprint(r.URL, r.Header), Token) {
			s.violate("a download carried credentials")
		}
	})
	switch {
	case !known || r.PathValue("name") != a.Name || r.URL.Query().Get("hm") != Signature:
		http.NotFound(w, r)
	case a.Serve != nil:
		a.Serve(w, r)
	default:
		_, _ = w.Write(a.Data)
	}
}
