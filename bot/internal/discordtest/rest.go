package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
)

// A Route is one kind of REST request.
type Route string

// The routes that are served.
const (
	GetApplication   Route = "GET /oauth2/applications/@me"
	GetGateway       Route = "GET /gateway"
	GetAllowance     Route = "GET /gateway/bot"
	RegisterCommands Route = "PUT /applications/" + Application + "/commands"
	CreateMessage    Route = "POST /channels/{channel}/messages"
	StartThread      Route = "POST /channels/{channel}/messages/{message}/threads"
	OpenDM           Route = "POST /users/@me/channels"
	Callback         Route = "POST /interactions/{id}/{token}/callback"
	EditOriginal     Route = "PATCH /webhooks/" + Application + "/{token}/messages/@original"
	DeleteOriginal   Route = "DELETE /webhooks/" + Application + "/{token}/messages/@original"
	FollowUp         Route = "POST /webhooks/" + Application + "/{token}"
	Download         Route = "GET " + attachmentFolder + "{id}/{name}" // not REST, so it takes no Fault
)

type request struct {
	*http.Request
	payload []byte
	files   map[string][]byte // by form name, "files[0]"
}

type response struct {
	status int
	body   string
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for route, handle := range map[Route]func(request) response{
		GetApplication:   s.describeApplication,
		GetGateway:       s.describeGateway,
		GetAllowance:     s.describeGateway,
		RegisterCommands: s.register,
		CreateMessage:    s.createMessage,
		StartThread:      s.startThread,
		OpenDM:           s.openDM,
		Callback:         s.callback,
		EditOriginal:     s.editOriginal,
		DeleteOriginal:   s.deleteOriginal,
		FollowUp:         s.followUp,
	} {
		mux.HandleFunc(strings.Replace(string(route), " ", " /api/v9", 1), func(w http.ResponseWriter, r *http.Request) {
			raw, err := io.ReadAll(r.Body)
			if err != nil {
				return // the client went away
			}
			s.mu.Lock()
			defer s.mu.Unlock()
			answer := s.admit(route, w.Header(), r, func() response {
				req, err := parse(r, raw)
				if err != nil {
					return s.invalid(err)
				}
				return handle(req)
			})
			w.WriteHeader(answer.status)
			_, _ = io.WriteString(w, answer.body)
		})
	}
	mux.HandleFunc(string(Download), s.serveAttachment)
	mux.HandleFunc("/socket/", s.serveSocket)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.locked(func() { s.violate("no such route: " + r.Method + " " + r.URL.Path) })
		http.NotFound(w, r)
	})
	return mux
}

func parse(r *http.Request, raw []byte) (request, error) {
	req := request{Request: r, payload: raw, files: map[string][]byte{}}
	if len(raw) > 25<<20 {
		return req, errors.New("the request is over 25 MiB")
	}
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if kind != "multipart/form-data" {
		return req, nil
	}
	parts := multipart.NewReader(bytes.NewReader(raw), params["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			req.payload = req.files["payload_json"]
			delete(req.files, "payload_json")
			return req, nil
		}
		if err == nil {
			err = checkType(part)
		}
		if err == nil {
			req.files[part.FormName()], err = io.ReadAll(part)
		}
		if err != nil {
			return req, err
		}
	}
}

// strictly decodes the payload so that a misspelt key, which Discord would ignore, is an error.
func (r request) strictly() *json.Decoder {
	d := json.NewDecoder(bytes.NewReader(r.payload))
	d.DisallowUnknownFields()
	return d
}

func withID(id string) response { return response{http.StatusOK, fmt.Sprintf(`{"id":%q}`, id)} }

// refuse is for what a correct bot can run into.
func refuse(status, code int, why string) response {
	return response{status, fmt.Sprintf(`{"code":%d,"message":%q}`, code, why)}
}

// forbid is for what a correct bot never does.
func (s *Server) forbid(status, code int, why string) response {
	s.violate(why)
	return refuse(status, code, why)
}

func (s *Server) invalid(err error) response {
	return s.forbid(http.StatusBadRequest, 50035, err.Error())
}

func (s *Server) violate(rule string) { s.violations = append(s.violations, rule) }
