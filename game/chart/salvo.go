package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/dice"
	"hexfleet/game/internal/tables"
	"hexfleet/game/internal/words"
)

// A salvo is so many weapons of one kind, fired at one range.
type salvo struct {
	weapon
	distance, count, shift int
}

func (s salvo) shoot(roll int) tables.Shot {
	if s.chart == "phaser-mr" || s.chart == "phaser-sr" {
		return s.mode.ShootWorse(s.distance, roll, s.shift)
	}
	return s.mode.Shoot(s.distance, roll, s.shift)
}

// scores reports whether the chart gives damage, as well as hits.
func (s salvo) scores() bool { return s.mode.Rolls != nil || s.mode.Damage != nil }

func (s salvo) String() string {
	text := fmt.Sprint("at range ", s.distance)
	if s.count > 1 {
		text = fmt.Sprintf("× %d %s", s.count, text)
	}
	if s.shift > 0 {
		text += fmt.Sprint(", shift ", s.shift)
	}
	return text
}

func (s salvo) outOfRange() reading {
	text := fmt.Sprintf("%v: **0 damage**. That is out of range: it fires at ranges %v.", s, s.mode.Ranges.Whole())
	if at := slices.IndexFunc(s.Modes, func(m tables.Mode) bool { return m.Ranges.Find(s.distance) >= 0 }); at >= 0 {
		text += fmt.Sprintf(" Its %s can fire from there.", cmp.Or(s.Modes[at].Name, "standard load"))
	}
	return reading{text: text, grids: []game.Grid{s.grid()}, damage: new(0)}
}

// cell reads one roll.
func (s salvo) cell(roll int) reading {
	shot, g := s.shoot(roll), s.grid()
	r := reading{grids: []game.Grid{g}}
	if s.scores() {
		r.damage = &shot.Damage
	}
	result := fmt.Sprintf("**%d damage**.", shot.Damage)
	switch {
	case shot.Column < 0:
		result += " The shift carries it off the chart."
	case s.mode.Rolls != nil:
		if g.Rows[shot.Roll][shot.Column+1].Lit = true; s.shift > 0 {
			result += fmt.Sprintf(" That is a %d in the %v column.", shot.Roll, s.mode.Ranges[shot.Column])
		}
	default:
		if lightColumn(g, shot.Column+1); s.scores() {
			result = fmt.Sprintf("%s, %s It %s.", verdict(shot.Hit), result, s.needs())
		} else {
			result = fmt.Sprintf("**%s**. It %s.", verdict(shot.Hit), s.needs())
		}
	}
	if shot.Hit {
		result += s.feedback(1)
	}
	r.text = fmt.Sprintf("%v, rolling %d: %s", s, roll, result)
	return r
}

func verdict(hit bool) string {
	if hit {
		return "a hit"
	}
	return "a miss"
}

func (s salvo) feedback(hits int) string {
	if points := hits * s.mode.Feedback.At(s.distance); points > 0 && s.chart == "sabot-overload" { // DW-1.73
		return fmt.Sprintf(" The firer takes **%d** in feedback: half on its facing shield, and a quarter on each beside it.", points)
	} else if points > 0 {
		return fmt.Sprintf(" The firer's facing shield takes **%d** in feedback.", points)
	}
	return ""
}

// needs says which rolls hit, before the shift.
func (s salvo) needs() string {
	if highest := s.mode.Hit[s.mode.Ranges.Find(s.distance)] - s.shift; highest >= s.Dice.Count {
		return fmt.Sprint("hits on ", s.rollsUpTo(highest))
	}
	return "cannot hit through that shift"
}

func (s salvo) odds(q Query) reading {
	var chance, mean float64
	var byRoll []int
	for _, roll := range numbers(s.Dice.Totals()) {
		shot := s.shoot(roll)
		if byRoll = append(byRoll, shot.Damage); shot.Hit {
			chance, mean = chance+s.Dice.Chance(roll), mean+s.Dice.Chance(roll)*float64(shot.Damage)
		}
	}
	n, g := float64(s.count), s.grid()
	lightColumn(g, s.mode.Ranges.Find(s.distance)+1)

	lines := []string{fmt.Sprintf("%v: **%s damage** expected, of %d at most.", s, decimal(n*mean), s.count*slices.Max(byRoll))}
	if !s.scores() {
		lines[0] = fmt.Sprintf("%v: **%s hits** expected.", s, decimal(n*chance))
	}
	if s.mode.Rolls != nil {
		lines = append(lines, fmt.Sprintf("Rolls of %v do %s. Chance of damage: %s.", s.Dice.Totals(), words.Join(byRoll), percent(chance)))
	} else {
		lines = append(lines, fmt.Sprintf("A shot %s (%s).", s.needs(), percent(chance)))
	}
	if s.count > 1 && chance > 0 && s.mode.Rolls == nil && !s.shoot(s.Dice.Totals().To).Hit {
		lines = append(lines, fmt.Sprintf("At least one hits: %s. All hit: %s.", percent(min(nearlySure, 1-math.Pow(1-chance, n))), percent(math.Pow(chance, n))))
	}
	q.Volley = true
	fire := Step{Label: "Roll " + words.Plural(s.count, "shot"), Query: q, Rolls: true}
	return reading{text: strings.Join(lines, "\n"), grids: []game.Grid{g}, next: []Step{fire}}
}

func (s salvo) roll(from *dice.Stream, again Query) reading {
	var shots []string
	var hits, damage int
	for range s.count {
		roll := s.Dice.Roll(from)
		shot, result := s.shoot(roll), "miss"
		if shot.Hit {
			hits, damage, result = hits+1, damage+shot.Damage, "hit"
		}
		if s.mode.Rolls != nil || shot.Damage > 0 {
			result = fmt.Sprint(shot.Damage)
		}
		shots = append(shots, fmt.Sprintf("`%d` → %s", roll, result))
	}
	r := reading{next: []Step{{Label: "Roll again", Query: again, Rolls: true}}}
	result := "**" + words.Plural(hits, "hit") + "**."
	if s.scores() {
		r.damage, result = &damage, fmt.Sprintf("**%d damage**.", damage)
	}
	if s.mode.Rolls == nil {
		result += fmt.Sprintf(" A shot %s.%s", s.needs(), s.feedback(hits))
	}
	r.text = fmt.Sprintf("%v: %s\n%s", s, result, strings.Join(shots, " · "))
	return r
}

func decimal(x float64) string { return fmt.Sprint(math.Round(100*x) / 100) }

// nearlySure is the highest chance that is not a certainty, since sixths do not add up to exactly 1.
const nearlySure = 1 - 1e-9

// percent never rounds a doubt to a certainty.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.005:
		return "under 1%"
	case chance > 0.995 && chance <= nearlySure:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
