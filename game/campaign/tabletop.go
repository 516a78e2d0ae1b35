package campaign

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	var lost []*ship
	if t.Lost != "" {
		if lost, err = shipsNamed(ships, t.Lost); err != nil {
			return o, err
		}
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

// Recite reads an outcome back, a line for the result and one for each ship.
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
	return lines
}

var sheetSeparator = regexp.MustCompile(`[,;\n]`)

// readDamage reads entries such as "hull 3". One that starts with a ship's name turns to that ship.
func (c *Campaign) readDamage(ships []*ship, current *ship, typed string) (map[*ship]game.Wear, error) {
	worn := map[*ship]game.Wear{}
	for _, entry := range sheetSeparator.Split(typed, -1) {
		said := strings.Fields(strings.NewReplacer(":", " ", "=", " ").Replace(entry))
		for n := len(said); n > 0; n-- {
			if k, err := shipNamed(ships, strings.Join(said[:n], " ")); err == nil {
				current, said = k, said[n:]
				break
			}
		}
		switch {
		case len(said) == 0:
			continue
		case current == nil:
			return nil, game.Refuse("Start with a ship's name, as in `%s hull 3, crew 1`. The ships are %s.", ships[0].Name, strings.Join(namesOf(ships), ", "))
		case worn[current] == nil:
			worn[current] = game.Wear{}
			maps.Copy(worn[current], current.Wear)
		}
		id, gone, err := c.readLoss(current, said)
		if err != nil {
			return nil, err
		}
		if worn[current][id] = gone; gone == 0 {
			delete(worn[current], id)
		}
	}
	return worn, nil
}

// readLoss reads a fitting with a figure before or after it. A fitting that there is just one of needs no figure.
func (c *Campaign) readLoss(k *ship, said []string) (game.FittingID, int, error) {
	named := func(words []string) (game.Fitting, error) {
		return game.Named("part of "+k.Name, strings.Join(words, " "), c.rules.Fittings(k.Class), func(f game.Fitting) []string {
			return []string{string(f.ID), string(f.ID) + "s", strings.TrimSuffix(string(f.ID), "s")}
		})
	}
	if f, err := named(said); err == nil && f.Full == 1 {
		return f.ID, 1, nil
	} else if err == nil {
		return "", 0, game.Refuse("Say how much of %s's `%s` is gone, from 0 to %d.", k.Name, f.ID, f.Full)
	}
	last := len(said) - 1
	figure, _, _ := strings.Cut(said[last], "/")
	gone, err := strconv.Atoi(figure)
	if err == nil {
		said = said[:last]
	} else if gone, err = strconv.Atoi(said[0]); err == nil {
		said = said[1:]
	}
	f, err := named(said)
	if err == nil && (gone < 0 || gone > f.Full) {
		err = game.Refuse("%s can have lost from 0 to %d of its `%s`, not %d.", k.Name, f.Full, f.ID, gone)
	}
	return f.ID, gone, err
}
