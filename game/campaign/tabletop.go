package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"hexfleet/game"
	"hexfleet/game/hex"
)

// A Tabletop is the result of a battle that was played elsewhere, in the GM's words.
type Tabletop struct {
	Winner string // a side, or "draw"
	Lost   string // ships, with commas between
	Damage string // what the record sheets now show as gone: "Resolute hull 3, missiles 4; Kestrel armor 6"
}

// Transcribe reads a Tabletop as the outcome of the battle in a hex. Whatever it leaves out is as it was before.
func (c *Campaign) Transcribe(at hex.Hex, t Tabletop) (o Outcome, err error) {
	clashes := where(c.Clashes(), func(k Clash) bool { return k.Hex == at })
	if len(clashes) == 0 {
		return o, game.Refuse("No battle at %s is waiting for a result.", c.placeName(at))
	}
	o, b := clashes[0].Unscathed(game.Result{}), c.meetingAt(at).Battle
	if game.Fold(t.Winner) != "draw" {
		winner, err := c.chart(Nobody).Side(t.Winner)
		if err != nil || !slices.Contains(b.Sides[:], winner) {
			return o, game.Refuse("The winner is %s or %s, or else `draw`.", c.Sides[b.Sides[0]].Name, c.Sides[b.Sides[1]].Name)
		}
		o.Result.Winners = []game.Side{game.Side(slices.Index(b.Sides[:], winner))}
	}
	ships, returns := slices.Concat(c.line(b, 0), c.line(b, 1)), map[*ship]*game.Return{}
	for i := range b.Sides {
		for n, k := range c.line(b, i) {
			returns[k] = &o.Returns[i][n]
		}
	}
	lost, err := c.shipsNamed(ships, t.Lost)
	if err != nil && !isNothing(t.Lost) {
		return o, err
	}
	for _, k := range lost {
		returns[k].Fate = game.Lost
	}
	worn, err := c.readDamage(ships, nil, t.Damage)
	for k, wear := range worn {
		returns[k].Wear = wear
	}
	return o, err
}

// Recite reads an outcome back, a line for the result and one for each ship, and then any warning.
func (c *Campaign) Recite(at hex.Hex, o Outcome) []string {
	b, lines := c.meetingAt(at).Battle, []string{"A draw."}
	for _, winner := range o.Result.Winners {
		lines[0] = c.Sides[b.Sides[winner]].Name + " wins."
	}
	for i := range b.Sides {
		for n, k := range c.line(b, i) {
			after := *k
			after.Wear = o.Returns[i][n].Wear
			state := cmp.Or(c.describeWear(&after), "as new")
			if o.Returns[i][n].Fate == game.Lost {
				state = "**lost**"
			}
			lines = append(lines, fmt.Sprintf("• %s: %s", k, state))
		}
	}
	for _, winner := range o.Result.Winners {
		if !slices.ContainsFunc(o.Returns[winner], func(r game.Return) bool { return r.Fate != game.Lost }) {
			lines = append(lines, fmt.Sprintf("⚠ **%s wins with no ship left in the battle.** Check `winner` and `lost`.", c.Sides[b.Sides[winner]].Name))
		}
	}
	if c.bloodless(b, o) {
		lines = append(lines, "No ship is lost or changed, so no crew gains experience and the standings do not count it.")
	}
	return lines
}
