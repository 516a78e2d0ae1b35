package sublight

import (
	"fmt"
	"slices"

	"hexfleet/game"
)

func (f form) powerPages() []game.Page {
	if f.u.isCraft() {
		return []game.Page{f.page("Power", f.speedMenu())}
	}
	return []game.Page{
		f.page("Power", f.speedMenu(), f.systemButtons(), f.reinforcementMenu()),
		f.page("Extras", f.maneuverMenu(), f.storesMenu(), f.warfareMenu()),
	}
}

func (f form) speedMenu() game.Field {
	var t taps
	if f.u.is(baseKind) {
		for rate := 0; rate <= fastestRotation && f.Turn == 1; rate++ {
			t.offer(true, fmt.Sprint("Rotation ", rate), "hexsides a turn, fixed for the whole battle", "rotate %d", rate)
		}
		return f.menu(fmt.Sprint("Rotation ", f.o.Power.Rotation), t...)
	}
	for speed := max(topSpeed, f.u.class.Speed); speed > 0; speed-- {
		var on phrases
		for impulse := 1; impulse <= impulses; impulse++ {
			on.add(moves(speed, impulse) == 1, "%d", impulse)
			on.add(moves(speed, impulse) > 1, "%d twice", impulse)
		}
		hint := "moves on impulse " + on.String()
		if f.u.isShip() {
			hint = fmt.Sprintf("%d power; %s", f.u.thrust(allocation{Speed: speed}), hint)
		}
		t.offer(true, fmt.Sprint("Speed ", speed), hint, "forward %d, no tac", speed)
	}
	t.offer(true, "Stop", "no power; allows tactical maneuvers", "speed 0")
	for speed := 1; speed <= topSpeed; speed++ {
		t.offer(f.u.isShip(), fmt.Sprint("Reverse ", speed), "stern first; braking uses up last turn's speed", "reverse %d, no tac", speed)
	}
	return f.menu(capitalised(speedWords(f.o.Power.Speed, f.o.Power.Reverse)), t...)
}

func (f form) systemButtons() game.Field {
	a := f.o.Power
	buttons := []game.Tap{toggleTap("Lasers", "lasers", a.Lasers > 0)}
	if f.u.class.Shields > 0 {
		buttons = append(buttons, toggleTap("Shields", "shields", a.Shields))
	}
	return f.buttons(append(buttons,
		toggleTap("Repair", "repair", a.Repair), toggleTap("Reload", "reload", a.Reload > 0), toggleTap("Recharge", "recharge", a.Recharge))...)
}

func (f form) reinforcementMenu() game.Field {
	var t taps
	if !f.o.Power.Shields {
		return game.Field{}
	}
	t.offer(true, "Spare power to all shields", "2 power a point", "spare general")
	for i, quarter := range quarters {
		t.offer(true, fmt.Sprint("Spare power to shield #", i+1), "1 power a point; faces "+quarter, "spare %d", i+1)
		t.offer(true, fmt.Sprintf("Shield #%d: one more point", i+1), "may draw on the batteries", "reinforce %d by %d", i+1, f.o.Power.Specific[i]+1)
	}
	t.offer(true, "All shields: one more point", "2 power; may draw on the batteries", "general %d", f.o.Power.General+1)
	t.offer(true, "No reinforcement", "", "no reinforcement")
	return f.menu("Reinforce shields", t...)
}

func (f form) maneuverMenu() game.Field {
	var t taps
	t.offer(true, "No high energy turn", "", "no het")
	t.offer(f.o.Power.TACs > 0, "No tactical maneuvers", "", "no tac")
	for n := 1; n <= mostHETs; n++ {
		t.offer(true, plural(n, "high energy turn"), "2 impulse power each; face any way while moving (Q2.2)", "het %d", n)
	}
	for n := 1; n <= mostTACs; n++ {
		t.offer(true, "Stop, with "+plural(n, "tactical maneuver"), "1 impulse power each; face any way at rest (Q2.3)", "speed 0, tac %d", n)
	}
	return f.menu("High energy turns and TACs", t...)
}

func (f form) storesMenu() game.Field {
	var t taps
	a := f.o.Power
	t.offer(true, "Arm a suicide shuttle", "2 power on two turns, then 1 to hold; 6 damage (QR1.12)", "arm suicide")
	t.offer(true, "Arm a wild weasel", "1 power a turn, ready on the second; draws missiles (QR1.1)", "arm weasel")
	t.offer(true, "Load a scatter-pack", "takes 2 reloads, ready next turn (QR1.11)", "arm scatter")
	for _, m := range []mission{suicide, weasel, scatter} {
		t.offer(slices.Contains(a.Prepare, m), fmt.Sprint("Disarm one ", m), "", "disarm 1 %s", m)
	}
	for racks := range f.u.full(launcher) + 1 {
		t.offer(true, "Reload "+plural(racks, "rack"), "2 missiles each; they cannot fire this turn (Q3.25)", "reload %d", racks)
	}
	for n := 1; n < f.u.left(laser); n++ {
		t.offer(true, "Charge only "+plural(n, "laser"), "¼ power each (Q3.1)", "lasers %d", n)
	}
	return f.menu("Shuttles, racks and charge", t...)
}

func (f form) warfareMenu() game.Field {
	var t taps
	if !f.Rules.has(optionEW) {
		return game.Field{}
	}
	for points := range f.u.rating(sensor) + 1 {
		t.offer(true, fmt.Sprint("ECM ", points), "spoils enemy fire; 1 power a point (Q3.3)", "ecm %d", points)
	}
	for points := range f.u.rating(sensor) + 1 {
		t.offer(true, fmt.Sprint("ECCM ", points), "cancels enemy ECM; 1 power a point", "eccm %d", points)
	}
	return f.menu(fmt.Sprintf("ECM %d, ECCM %d", f.o.Power.ECM, f.o.Power.ECCM), t...)
}
