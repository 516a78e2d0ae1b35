package commands

import (
	"cmp"
	"io"
	"math/rand/v2"
	"slices"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/store"
)

// playOn follows a change to the war: the computer gives its orders, battles are opened and their results taken in,
// all is stored, and the channel is told whatever is new since the stop given.
func (w *war) playOn(stop int) error {
	for more := true; more; {
		var err error
		if more, err = w.step(); err != nil {
			return err
		}
	}
	v := w.public()
	if v.Stop != stop {
		w.record.Proposal = nil
	}
	if v.Result != nil {
		w.record.State = store.Over
		if err := w.atEachFront((*table).ceaseFire); err != nil {
			return err
		}
		w.record.Fronts = nil
	}
	woken := w.updateSeats(v.Stop != stop)
	if err := w.save(); err != nil {
		return err
	}
	if news := filter(w.diary, func(r game.Report) bool { return r.To == game.Everyone }); v.Stop != stop || len(news) > 0 {
		w.diary, w.saved = nil, 0
		return w.postStop(news, woken, v.Stop != stop)
	}
	return nil
}

// step does one thing that needs no person, and reports whether there was any.
func (w *war) step() (bool, error) {
	v := w.public()
	if v.Result != nil {
		return false, nil
	}
	if !slices.ContainsFunc(w.record.Seats, func(s store.Seat) bool { return !w.isOut(s.Side) }) {
		w.campaign.End("No player is left in the war.")
		return true, nil
	}
	if at := slices.IndexFunc(v.Awaited, w.runByComputer); at >= 0 {
		return true, cmp.Or(w.advise(v.Awaited[at]), w.campaign.Commit(v.Awaited[at]))
	}
	if err := w.openFronts(); err != nil {
		return false, err
	}
	return w.collect()
}

func (w *war) random() (*rand.Rand, error) {
	var seed [32]byte
	_, err := io.ReadFull(w.config.Entropy, seed[:])
	return rand.New(rand.NewChaCha8(seed)), err
}

func (w *war) advise(side game.Side) error {
	random, err := w.random()
	w.campaign.Advise(side, random)
	return err
}

func (w *war) isOut(side game.Side) bool {
	return slices.ContainsFunc(w.public().Standings, func(s campaign.Standing) bool { return s.Side == side && s.Out })
}

func present(s store.Seat) bool { return !s.Attendance.Autopilot }

// deserted is true when every player still in the war is on autopilot. Each wait then runs to its deadline, so that there is a war to come back to.
func (w *war) deserted() bool {
	return !slices.ContainsFunc(w.record.Seats, func(s store.Seat) bool { return present(s) && !w.isOut(s.Side) })
}

func (w *war) runByComputer(side game.Side) bool {
	seats := w.seatsOf(side)
	return len(seats) == 0 || !slices.ContainsFunc(seats, present) && !w.deserted()
}

// spent is true of a seat that has had its time at this stop.
func spent(s store.Seat) bool { return !s.Awaited && s.Attendance.Due > 0 }

// outOfTime are the sides still awaited whose players have all had their time.
func (w *war) outOfTime() []game.Side {
	return filter(w.public().Awaited, func(side game.Side) bool {
		seats := w.seatsOf(side)
		return awaitedIn(seats) == nil && slices.ContainsFunc(seats, spent)
	})
}

// updateSeats notes who is awaited, starts the clocks of those newly so, and lists those to be told at once.
func (w *war) updateSeats(fresh bool) (woken []UserID) {
	sides, deserted := w.public().Awaited, w.deserted()
	for i := range w.record.Seats {
		seat := &w.record.Seats[i]
		if fresh {
			seat.Attendance.Due = 0
		}
		was := seat.Awaited
		seat.Awaited = slices.Contains(sides, seat.Side) && (present(*seat) || deserted) && !spent(*seat)
		if !seat.Awaited || was && !fresh {
			continue
		}
		if ping, a := w.clock().start(seat), &seat.Attendance; a.Autopilot { // no reminder, and no grace
			a.Next, a.Alarm = store.Expire, a.Due
		} else if ping {
			woken = append(woken, seat.User)
		}
	}
	return woken
}

// ring does whatever has come due. A side's orders are used as they stand once the time of all its players is up.
func (w *war) ring() error {
	late, err := w.clock().ring()
	if err != nil || late == nil {
		return cmp.Or(err, w.save())
	}
	stop := w.public().Stop
	for _, seat := range late {
		a := &seat.Attendance
		if a.Misses++; a.Misses == mostMisses {
			a.Autopilot = true
			w.report(game.Everyone, "%s has missed %d deadlines in a row, and is not waited for until they use `/campaign orders`.", mention(seat.User), a.Misses)
		} else if !a.Autopilot {
			w.report(game.Everyone, "%s has missed the deadline.", mention(seat.User))
		}
		seat.Awaited = false
	}
	return cmp.Or(w.standIn(w.outOfTime()), w.playOn(stop))
}

// standIn commits sides' orders as they stand, with the computer's advice for any whose players are all on autopilot.
func (w *war) standIn(sides []game.Side) (err error) {
	for _, side := range sides {
		if slices.ContainsFunc(w.seatsOf(side), present) {
			w.report(game.Everyone, "The orders of %s are used as they stand.", w.public().Map.Sides[side])
		} else {
			err = cmp.Or(err, w.advise(side))
		}
		err = cmp.Or(err, w.campaign.Commit(side))
	}
	return err
}
