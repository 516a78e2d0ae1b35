package bot

import (
	"context"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A pacer keeps the whole bot inside Discord's limits: 50 requests a second, and
// 10,000 refused ones in ten minutes, beyond which the address is banned.
type pacer struct {
	requests, refusals *rate.Limiter

	mu        sync.Mutex
	heldUntil time.Time
}

func newPacer() *pacer {
	return &pacer{requests: rate.NewLimiter(40, 5), refusals: rate.NewLimiter(8, 100)}
}

// wait returns when one more request may go.
func (p *pacer) wait(ctx context.Context) error {
	for {
		if err := sleep(ctx, p.held()); err != nil {
			return err
		}
		if err := sleep(ctx, p.requests.Reserve().Delay()); err != nil || p.held() <= 0 {
			return err
		}
	}
}

// note learns from how a request ended.
func (p *pacer) note(err error) {
	r := refusalIn(err)
	switch r.status {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		p.hold(p.refusals.Reserve().Delay())
	}
	if r.global {
		p.hold(r.retryAfter)
	}
}

func (p *pacer) hold(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(d); until.After(p.heldUntil) {
		p.heldUntil = until
	}
}

func (p *pacer) held() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return time.Until(p.heldUntil)
}
