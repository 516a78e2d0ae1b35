package sublight

import (
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/internal/sfb"
	"hexfleet/game/internal/staff"
	"hexfleet/game/internal/words"
)

func (f form) powerPages() []game.Page {
	if f.u.isCraft() {
		return []game.Page{f.Page("Power", f.speedMenu())}
	}
	return []game.Page{
		f.Page("Power", f.speedMenu(), f.systemButtons(), f.reinforcementMenu()),
		f.Page("Extras", f.maneuverMenu(), f.storesMenu(), f.warfareMenu()),
	}
}

func (f form) speedMenu() game.Field {
	var t staff.Taps
	if f.u.is(baseKind) {
		for rate := 0; rate <= fastestRotation && f.Turn == 1; rate++ {
			t.Offer(true, fmt.Sprint("Rotation ", rate), "hexsides a turn, fixed for the whole battle", "rotate %d", rate)
		}
		return f.Menu(fmt.Sprint("Rotation ", f.o.Power.Rotation), t...)
	}
	for speed := max(topSpeed, f.u.class.Speed); speed > 0; speed-- {
		var on words.Phrases
		for impulse := 1; impulse <= impulses; impulse++ {
			on.Add(moves(speed, impulse) == 1, "%d", impulse)
			on.Add(moves(speed, impulse) > 1, "%d twice", impulse)
		}
		hint := "moves on impulse " + on.String()
		if f.u.isShip() {
			hint = fmt.Sprintf("%d power; %s", f.u.thrust(allocation{Speed: speed}), hint)
		}
		t.Offer(true, fmt.Sprint("Speed ", speed), hint, "forward %d, no tac", speed)
	}
	t.Offer(true, "Stop", "no power; allows tactical maneuvers", "speed 0")
	for speed := 1; speed <= topSpeed; speed++ {
		t.Offer(f.u.isShip(), fmt.Sprint("Reverse ", speed), "stern first; braking uses up last turn's speed", "reverse %d, no tac", speed)
	}
	return f.Menu(words.Capitalised(speedWords(f.o.Power.Speed, f.o.Power.Reverse)), t...)
}

func (f form) systemButtons() game.Field {
	a := f.o.Power
	buttons := []game.Tap{staff.Toggle("Lasers", "lasers", a.Lasers > 0)}
	if f.u.class.Shields > 0 {
		buttons = append(buttons, staff.Toggle("Shields", "shields", a.Shields))
	}
	return f.Buttons(append(buttons,
		staff.Toggle("Repair", "repair", a.Repair), staff.Toggle("Reload", "reload", a.Reload > 0), staff.Toggle("Recharge", "recharge", a.Recharge))...)
}

func (f form) reinforcementMenu() game.Field {
	var t staff.Taps
	if !f.o.Power.Shields {
		return game.Field{}
	}
	t.Offer(true, "Spare power to all shields", "2 power a point", "spare general")
	for i, quarter := range sfb.Quarters {
		t.Offer(true, fmt.Sprint("Spare power to shield #", i+1), "1 power a point; faces "+quarter, "spare %d", i+1)
		t.Offer(true, fmt.Sprintf("Shield #%d: one more point", i+1), "may draw on the batteries", "reinforce %d by %d", i+1, f.o.Power.Specific[i]+1)
	}
	t.Offer(true, "All shields: one more point", "2 power; may draw on the batteries", "general %d", f.o.Power.General+1)
	t.Offer(true, "No reinforcement", "", "no reinforcement")
	return f.Menu("Reinforce shields", t...)
}

func (f form) maneuverMenu() game.Field {
	var t staff.Taps
	t.Offer(true, "No high energy turn", "", "no het")
	t.Offer(f.o.Power.TACs > 0, "No tactical maneuvers", "", "no tac")
	for n := 1; n <= mostHETs; n++ {
		t.Offer(true, words.Plural(n, "high energy turn"), "2 impulse power each; face any way while moving (Q2.2)", "het %d", n)
	}
	for n := 1; n <= mostTACs; n++ {
		t.Offer(true, "Stop, with "+words.Plural(n, "tactical maneuver"), "1 impulse power each; face any way at rest (Q2.3)", "speed 0, tac %d", n)
	}
	return f.Menu("High energy turns and TACs", t...)
}

func (f form) storesMenu() game.Field {
	var t staff.Taps
	a := f.o.Power
	t.Offer(true, "Arm a suicide shuttle", "2 power on two turns, then 1 to hold; 6 damage (QR1.12)", "arm suicide")
	t.Offer(true, "Arm a wild weasel", "1 power a turn, ready on the second; draws missiles (QR1.1)", "arm weasel")
	t.Offer(true, "Load a scatter-pack", "takes 2 reloads, ready next turn (QR1.11)", "arm scatter")
	for _, m := range []mission{suicide, weasel, scatter} {
		t.Offer(slices.Contains(a.Prepare, m), fmt.Sprint("Disarm one ", m), "", "disarm 1 %s", m)
	}
	for racks := range f.u.full(launcher) + 1 {
		t.Offer(true, "Reload "+words.Plural(racks, "rack"), "2 missiles each; they cannot fire this turn (Q3.25)", "reload %d", racks)
	}
	for n := 1; n < f.u.left(laser); n++ {
		t.Offer(true, "Charge only "+words.Plural(n, "laser"), "0.25 power each (Q3.1)", "lasers %d", n)
	}
	return f.Menu("Shuttles, racks and charge", t...)
}

func (f form) warfareMenu() game.Field {
	var t staff.Taps
	if !f.Rules.has(optionEW) {
		return game.Field{}
	}
	for points := range f.u.rating(sensor) + 1 {
		t.Offer(true, fmt.Sprint("ECM ", points), "spoils enemy fire; 1 power a point (Q3.3)", "ecm %d", points)
	}
	for points := range f.u.rating(sensor) + 1 {
		t.Offer(true, fmt.Sprint("ECCM ", points), "cancels enemy ECM; 1 power a point", "eccm %d", points)
	}
	return f.Menu(fmt.Sprintf("ECM %d, ECCM %d", f.o.Power.ECM, f.o.Power.ECCM), t...)
}
