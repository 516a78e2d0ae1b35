package sublight

import (
	"cmp"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

func (f form) movePages() []game.Page {
	if f.u.is(baseKind) {
		return nil
	}
	steering := f.buttons(
		game.Tap{Label: "↰ Left", Text: "then left"},
		game.Tap{Label: "↖ Slip", Text: "then slip left"},
		game.Tap{Label: "↑ Ahead", Text: "then ahead"},
		game.Tap{Label: "Slip ↗", Text: "then slip right"},
		game.Tap{Label: "Right ↱", Text: "then right"})
	editing := f.buttons(
		game.Tap{Label: "Take one back", Text: "undo", Disabled: len(f.o.Course.Plot) == 0},
		game.Tap{Label: "Captain's course", Text: "auto"})
	return []game.Page{f.page("Course", f.goalMenu(), steering, editing)}
}

func (f form) goalMenu() game.Field {
	var t taps
	for face := range hex.Direction(6) {
		t.offer(f.o.Power.HETs > 0, fmt.Sprint("HET to face ", face), "added to the plot", "then het %v", face)
		t.offer(f.o.Power.TACs > 0, fmt.Sprint("TAC to face ", face), "added to the plot", "then tac %v", face)
	}
	t.offer(true, "Hold course", "straight on, clear of the edge and terrain", "steady")
	t.offer(true, "Land", "on its ship, which must be no faster (house rule)", "land")
	enemies := f.nearestEnemies(mostUnits, (*unit).isShip, (*unit).isCraft)
	for _, e := range enemies {
		t.offer(true, "Close on "+e.title(), fmt.Sprint("range ", f.u.rangeTo(e)), "close on %s", e)
	}
	if e := first(enemies); e != nil {
		t.offer(true, "Keep range 4 from "+e.title(), "", "keep range 4 from %s", e)
		t.offer(true, "Keep range 8 from "+e.title(), "", "keep range 8 from %s", e)
		t.offer(true, "Evade "+e.title(), "open the range, but stay on the map", "evade %s", e)
		if best := slices.Index(f.u.Shields[:], slices.Max(f.u.Shields[:])) + 1; f.u.ShieldsUp {
			t.offer(true, fmt.Sprintf("Keep shield #%d toward %s", best, e), "your strongest", "shield %d to %s", best, e)
		}
	}
	for _, planet := range f.Rules.Planets {
		t.offer(true, "Go to the planet", planet.String(), "go to %v", planet)
	}
	t.offer(true, "Withdraw", "leave the battle (Q2.4)", "withdraw")
	t.offer(f.u.crippled() && !f.o.Separate, "Separate the boom", "gives up the rest of the ship (house rule)", "separate boom")
	t.offer(f.o.Separate, "Keep the boom", "", "keep boom")
	return f.menu("Steer for a goal, or plot hex by hex below", t...)
}

func (f form) firePages() []game.Page {
	return []game.Page{
		f.page("Fire", f.targetMenu(), f.laserMenu(), f.missileMenu()),
		f.page("Launch", f.launchMenu()),
	}
}

// aimedAt is the target that taps use: that of the last fire order, so that choosing a range keeps it.
func (f form) aimedAt() string {
	var target game.UnitID
	for _, v := range f.o.Fire {
		if v.Arm.subject() != craftSubject {
			target = cmp.Or(v.Target, target)
		}
	}
	return cmp.Or(string(target), "nearest")
}

func (f form) targetMenu() game.Field {
	var t taps
	t.offer(true, "The captain's choice of fire", "", "auto")
	t.offer(true, "Hold all fire", "point defence still works", "hold fire")
	t.offer(true, "Target the nearest enemy", "whichever that is when the time comes", "target nearest")
	for _, e := range f.nearestEnemies(14, (*unit).isShip, (*unit).isCraft) {
		t.offer(true, "Target "+e.title(), f.odds(e), "target %s", e)
	}
	for _, m := range f.nearestEnemies(8, isMissile) {
		t.offer(true, fmt.Sprint("Add 1 laser at missile ", m), f.odds(m), "also 1 laser at %s now", m)
	}
	return f.menu("Target: "+f.aimedAt(), t...)
}

func (f form) odds(target *unit) string {
	c := f.chanceToHit(f.u, target)
	if c.needs() < 1 {
		return fmt.Sprintf("range %d; lasers cannot hit", c.distance)
	}
	return fmt.Sprintf("%v; %s in arc", c, plural(f.u.lasersByBearing()[f.u.Helm.BearingTo(target.Helm)], "laser"))
}

func (f form) laserMenu() game.Field {
	var t taps
	target := f.aimedAt()
	t.offer(true, "Lasers: fire now", "all that bear, ahead of point defence", "lasers at %s now", target)
	for _, band := range f.Rules.Charts.Laser.Bands {
		if band.Range <= f.laserReach(f.u) {
			t.offer(true, fmt.Sprint("Lasers: all within ", band.Range), "hitting on "+dieRange(band.Hit), "lasers at %s within %d", target, band.Range)
			t.offer(f.u.isShip(), fmt.Sprint("Lasers: spare ones within ", band.Range), "keeps one back for each missile that could arrive",
				"spare lasers at %s within %d", target, band.Range)
		}
	}
	t.offer(true, "Lasers: when the range opens", "a parting shot", "lasers at %s when range opens", target)
	t.offer(true, "Lasers: when no shield faces us", "within 7", "lasers at %s within 7 unshielded", target)
	t.offer(f.u.left(laser) > 0, "Lasers: point defence only", "", "hold lasers")
	return f.menu("When to fire lasers", t...)
}

func (f form) missileMenu() game.Field {
	var t taps
	target := f.aimedAt()
	t.offer(true, "Missiles: all now", "", "missiles at %s now", target)
	for n := 1; n < f.u.left(launcher); n++ {
		t.offer(true, fmt.Sprintf("Missiles: %d now", n), "", "%d missiles at %s now", n, target)
	}
	for _, hexes := range []int{1, 2, 4, 8, 12} {
		t.offer(true, fmt.Sprint("Missiles: all within ", hexes), "they fly 2 hexes an impulse (Q3.22)", "missiles at %s within %d", target, hexes)
	}
	t.offer(f.u.left(launcher) > 0, "Missiles: hold", "", "hold missiles")
	return f.menu("When to launch missiles", t...)
}

func (f form) launchMenu() game.Field {
	var t taps
	target := f.aimedAt()
	for _, when := range []string{"now", fmt.Sprint("within ", fighterRange)} {
		t.offer(true, "Fighters "+when, "speed 9, a laser and a missile each (QR4.3)", "fighters at %s %s", target, when)
	}
	for _, when := range []string{"now", "within 2"} {
		t.offer(true, "Shuttles "+when, "one an impulse; speed 3, one laser (QR1.1)", "shuttles at %s %s", target, when)
		t.offer(true, "Suicide shuttle "+when, "6 damage (QR1.12)", "suicide at %s %s", target, when)
	}
	t.offer(true, "One shuttle now", "", "1 shuttle at %s now", target)
	t.offer(true, "Scatter-pack now", "opens at range 5 (house rule)", "scatter at %s now", target)
	t.offer(true, "Wild weasel now", "at speed 4 or less; your ship holds its fire", "weasel now")
	t.offer(true, "Wild weasel when a missile is within 3", "at speed 4 or less", "weasel within 3")
	t.offer(true, "Research shuttle now", "identifies missiles and shuttles; surveys planets (house rule)", "1 research now")
	t.offer(true, "Launch nothing", "", "hold launches")
	return f.menu("Launch shuttles and fighters", t...)
}
