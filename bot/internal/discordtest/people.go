package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

// The permissions of a member that are modelled.
const (
	Administrator Permission = 1 << 3
	ManageServer  Permission = 1 << 5
)

// A Standing is what a user holds in Guild. As on Discord, Roles leaves out @everyone.
type Standing struct {
	Roles       []string
	Permissions Permission
}

func (s Standing) fields() string {
	roles, _ := json.Marshal(append([]string{}, s.Roles...)) // strings always encode
	return fmt.Sprintf(`"roles":%s,"permissions":"%d"`, roles, s.Permissions)
}

type person struct {
	standing     Standing
	dm           string // the channel with the bot, once there is one
	closed, left bool
}

// SetStanding changes the user's roles and permissions.
func (u User) SetStanding(s Standing) { u.s.locked(func() { u.s.people[u.ID].standing = s }) }

// CloseDMs refuses the bot's direct messages. As on Discord, the channel still opens.
func (u User) CloseDMs() { u.s.locked(func() { u.s.people[u.ID].closed = true }) }

// Leave refuses the bot's direct messages for want of a shared server.
func (u User) Leave() { u.s.locked(func() { u.s.people[u.ID].left = true }) }

// DM is the id of the channel in which the bot's direct messages reach the user.
func (u User) DM() (id string) {
	u.s.locked(func() { id = u.s.dmWith(u.s.people[u.ID]) })
	return id
}

func (s *Server) dmWith(p *person) string {
	if p.dm == "" || s.channels[p.dm].Deleted {
		p.dm = s.newID()
		s.channels[p.dm] = &channel{place: botDM, recipient: p}
	}
	return p.dm
}

func (s *Server) openDM(r request) response {
	var open struct {
		Recipient string `json:"recipient_id"`
	}
	switch err := r.strictly().Decode(&open); {
	case err != nil:
		return s.invalid(err)
	case open.Recipient == "":
		return s.invalid(errors.New("a direct message needs a recipient"))
	case s.people[open.Recipient] == nil:
		return refuse(http.StatusNotFound, 10013, "Unknown User")
	}
	return withID(s.dmWith(s.people[open.Recipient]))
}
