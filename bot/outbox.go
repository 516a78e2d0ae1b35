package bot

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"hexfleet/commands"
)

// The outbox keeps one courier on each lane that has posts waiting.
type outbox struct {
	discord *client
	service Service
	log     *slog.Logger
	timing  timing
	drawing *semaphore.Weighted // so that a backlog of maps leaves some processor for replies
	direct  *messenger
}

func newOutbox(discord *client, s Service, log *slog.Logger, t timing) *outbox {
	return &outbox{discord, s, log, t, semaphore.NewWeighted(4), newMessenger(discord)}
}

// run delivers until running ends or the token is rejected.
func (o *outbox) run(running, finishing context.Context) error {
	var couriers sync.WaitGroup
	defer couriers.Wait()
	running, stop := context.WithCancelCause(running)
	defer stop(nil)

	// A lane is a key while its courier is out. True means it was listed again meanwhile,
	// perhaps for a post that arrived just after the courier's last look.
	out := map[commands.Lane]bool{}
	back := make(chan commands.Lane)
	dispatch := func(lanes ...commands.Lane) {
		for _, lane := range lanes {
			_, busy := out[lane]
			if out[lane] = busy; busy {
				continue
			}
			couriers.Go(func() {
				if err := (&courier{outbox: o, lane: lane}).drain(running, finishing); err != nil {
					stop(err)
				}
				select {
				case back <- lane:
				case <-running.Done():
				}
			})
		}
	}

	sweep := time.Tick(o.timing.sweep)
	dispatch(o.waiting(running)...)
	for {
		select {
		case <-o.service.Posted():
			dispatch(o.waiting(running)...)
		case <-sweep:
			dispatch(o.waiting(running)...)
		case lane := <-back:
			again := out[lane]
			delete(out, lane)
			if again {
				dispatch(lane)
			}
		case <-running.Done():
			if cause := context.Cause(running); judge(cause) == badToken {
				return cause
			}
			return running.Err()
		}
	}
}

func (o *outbox) waiting(ctx context.Context) (lanes []commands.Lane) {
	err := safely(func() (err error) {
		lanes, err = o.service.Lanes(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		o.log.Error("cannot read the outbox; will look again", "error", err)
	}
	return lanes
}
