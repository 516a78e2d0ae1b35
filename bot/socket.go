package bot

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// A socket is the connection under discordgo's gateway, where the bot can act without the library's lock.
// On any trouble it shuts at once, so the library's parting code 1000, which would forfeit the session,
// is never sent.
type socket struct {
	net.Conn
	silence time.Duration
	writes  *rate.Limiter
}

// writeBurst covers the handshakes. After those, a healthy connection writes only heartbeats.
const writeBurst = 12

var errChatter = errors.New("too many gateway writes")

// newDialer makes sockets that shut when line ends.
func newDialer(line context.Context, silence time.Duration) *websocket.Dialer {
	return &websocket.Dialer{
		Proxy: http.ProxyFromEnvironment,
		NetDial: func(network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(line, network, address)
			if err != nil {
				return nil, err
			}
			context.AfterFunc(line, func() { conn.Close() })
			return &socket{conn, silence, rate.NewLimiter(rate.Every(10*time.Second), writeBurst)}, nil
		},
	}
}

// Read gives up on a silent link long before discordgo's five missed heartbeats.
func (s *socket) Read(p []byte) (int, error) {
	_ = s.SetReadDeadline(time.Now().Add(s.silence)) // it fails only if the read will too
	n, err := s.Conn.Read(p)
	if err != nil {
		s.Close()
	}
	return n, err
}

// Write breaks the loop in which discordgo answers every op 9 with another identify.
func (s *socket) Write(p []byte) (int, error) {
	if !s.writes.Allow() {
		s.Close()
		return 0, errChatter
	}
	return s.Conn.Write(p)
}
