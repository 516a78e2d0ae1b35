package discordtest

import (
	"net/http"
	"slices"
	"time"
)

// webhook handles a request under an interaction's token, if that is still good.
func (s *Server) webhook(r request, handle func(*interaction) response) response {
	switch in := s.interactions[r.PathValue("token")]; {
	case in == nil || in.callback == 0:
		return s.forbid(http.StatusNotFound, 10015, "the interaction has had no first response")
	case s.now().Sub(in.sent) > 15*time.Minute:
		return s.forbid(http.StatusUnauthorized, 50027, "the interaction's token is over 15 minutes old")
	default:
		return handle(in)
	}
}

func (s *Server) editOriginal(r request) response {
	return s.webhook(r, func(in *interaction) response {
		if in.original == nil {
			return s.forbid(http.StatusNotFound, 10008, "the interaction has no original message")
		}
		return s.writeTo(in, r, func(draft) *Message { return in.original })
	})
}

func (s *Server) deleteOriginal(r request) response {
	return s.webhook(r, func(in *interaction) response {
		if in.original == nil { // fair after a lost response, so it is no violation
			return refuse(http.StatusNotFound, 10008, "Unknown Message")
		}
		c := s.channels[in.channel]
		if n := c.find(in.original.ID); n >= 0 {
			c.posts = slices.Delete(c.posts, n, n+1)
			if n < c.read {
				c.read--
			}
		}
		delete(s.private, in.original.ID)
		in.original = nil
		return response{status: http.StatusNoContent}
	})
}

func (s *Server) followUp(r request) response {
	return s.webhook(r, func(in *interaction) response {
		if in.followUps++; in.followUps > 5 && in.userInstallOnly() {
			return s.forbid(http.StatusBadRequest, 40094, "a user install has only 5 follow-ups")
		}
		return s.writeTo(in, r, func(d draft) *Message {
			if in.callback == deferMessage && in.answer == nil && in.original != nil {
				return in.original // it fills the placeholder, whatever its own flags say
			}
			return s.newReply(in, d)
		})
	})
}

// writeTo applies a request to the message that target picks.
func (s *Server) writeTo(in *interaction, r request, target func(draft) *Message) response {
	var d draft
	if err := r.strictly().Decode(&d); err != nil {
		return s.invalid(err)
	}
	m := target(d)
	if err := s.show(in, m, d, r.files); err != nil {
		return s.invalid(err)
	}
	return withID(m.ID)
}
