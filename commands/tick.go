package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hexfleet/store"
)

// Pulse is how often Tick should be called.
const Pulse = 30 * time.Second

// beat reads the clock once for a request. A few pulses may be late before the gap counts as time down.
func (r *request) beat() (err error) {
	r.wall = r.config.Now()
	r.now, err = r.tx.Beat(r.wall, 4*r.config.Pulse)
	return err
}

// Tick sends the reminders and judges the deadlines that have come due. Call it every Pulse, but only while players
// can reach the service: any longer gap counts as time down, and is added to every deadline.
func (s *Service) Tick(ctx context.Context) error {
	var due []store.BattleID
	err := s.transact(ctx, Origin{}, func(r *request) (err error) {
		if err = r.beat(); err == nil {
			due, err = r.tx.Alarmed(s.config.Server, r.now)
		}
		return err
	})
	for _, id := range due {
		if ctx.Err() != nil {
			break
		}
		if failure := s.atAlarm(ctx, id, (*table).ring); failure != nil {
			// It is put off, so that one battle's fault does not fill the log at every pulse.
			err = errors.Join(err, fmt.Errorf("battle %d: %w", id, failure), s.transact(ctx, Origin{}, func(r *request) error { return r.snooze(id) }))
		}
	}
	return err
}

func (s *Service) atAlarm(ctx context.Context, id store.BattleID, act func(*table) error) error {
	return s.transact(ctx, Origin{}, func(r *request) error {
		record, err := r.tx.Battle(id)
		if err = errors.Join(err, r.beat()); err != nil || record.State != store.Playing {
			return err
		}
		t, err := r.open(record)
		if err == nil {
			err = t.halted()
		}
		if err != nil {
			return err
		}
		return act(t)
	})
}

func (r *request) snooze(id store.BattleID) error {
	record, err := r.tx.Battle(id)
	if err = errors.Join(err, r.beat()); err != nil {
		return err
	}
	postpone(&record, time.Hour)
	if record.Pace.PausedUntil > 0 {
		record.Pace.PausedUntil = record.Pace.PausedUntil.Add(time.Hour)
	}
	return r.tx.Update(&record, nil)
}

// at is the time of day that a moment will fall at, if the bot stays up.
func (r *request) at(u store.Uptime) time.Time { return r.wall.Add(u.Sub(r.now)) }

func (r *request) uptime(at time.Time) store.Uptime { return r.now.Add(at.Sub(r.wall)) }

// stamp shows a time in each reader's own zone.
func stamp(at time.Time) string { return fmt.Sprintf("<t:%d:f>", at.Unix()) }
