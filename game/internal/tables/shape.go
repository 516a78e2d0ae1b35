package tables

import (
	"math/big"
	"slices"
	"strconv"

	"hexfleet/game"
)

// farthest is past the width of any map, and bounds an engine's walk over a weapon's ranges.
const farthest = 100

// Playable is the body of a replacement as an engine can read it in the built-in's place, or nil if its shape is too different.
// It can be saved as JSON.
func (c *Chart) Playable() *Chart {
	old, body := Builtin().Chart(c.ID), &Chart{ID: c.ID}
	switch {
	case old == nil || !slices.Equal(c.bodies(), old.bodies()):
	case c.Weapon != nil:
		body.Weapon = c.Weapon.like(old.Weapon)
	case c.TurnModes != nil:
		body.TurnModes = c.TurnModes.like(old.TurnModes)
	case c.Allocation != nil:
		body.Allocation = c.Allocation
	case slices.EqualFunc(c.Tables, old.Tables, Table.isLike):
		body.Tables = c.Tables
	}
	if body.bodies() == nil {
		return nil
	}
	return body
}

// like has the built-in's modes, in their order. One that the replacement lacks stays as it was.
func (w *Weapon) like(old *Weapon) *Weapon {
	if w.Dice != old.Dice || w.Partial {
		return nil
	}
	like := *w
	like.Modes = slices.Clone(old.Modes)
	for i, was := range old.Modes {
		at := slices.IndexFunc(w.Modes, func(m Mode) bool { return game.Fold(m.Name) == game.Fold(was.Name) })
		if at < 0 {
			continue
		}
		m := w.Modes[at]
		m.Name, m.Ranges = was.Name, slices.Clone(m.Ranges)
		last := &m.Ranges[len(m.Ranges)-1]
		if last.From > farthest || (m.Rolls == nil) != (was.Rolls == nil) || (m.Damage == nil) != (was.Damage == nil) {
			return nil
		}
		last.To, like.Modes[i] = min(last.To, farthest), m
	}
	return &like
}

// like has the built-in's classes. One that the replacement lacks stays as it was.
func (t *TurnModes) like(old *TurnModes) *TurnModes {
	if t.Top < old.Top {
		return nil
	}
	like := &TurnModes{Top: old.Top, Classes: slices.Clone(old.Classes)}
	for i, was := range old.Classes {
		if at := slices.IndexFunc(t.Classes, func(k TurnClass) bool { return game.Fold(k.Name) == game.Fold(was.Name) }); at >= 0 {
			like.Classes[i].Speeds = t.Classes[at].Speeds
		}
	}
	return like
}

// isLike wants the same key and headings, the same rows unless they are brackets, and figures wherever the built-in has only those.
func (t Table) isLike(old Table) bool {
	same := func(a, b string) bool { return game.Fold(a) == game.Fold(b) }
	if t.Key != old.Key || t.Dice != old.Dice || len(t.Columns) != len(old.Columns) || !slices.EqualFunc(t.Columns[1:], old.Columns[1:], same) ||
		t.Key == "" && !slices.EqualFunc(t.Rows, old.Rows, func(a, b Row) bool { return same(string(a[0]), string(b[0])) }) {
		return false
	}
	for column := 1; column < len(t.Columns); column++ {
		for _, sort := range []func(Cell) bool{Cell.isShare, Cell.isWhole, Cell.isAmount} {
			if old.All(column, sort) && !t.All(column, sort) {
				return false
			}
		}
	}
	return true
}

// All reports whether every cell of a column passes a test.
func (t Table) All(column int, test func(Cell) bool) bool {
	return !slices.ContainsFunc(t.Rows, func(r Row) bool { return !test(r[column]) })
}

func (c Cell) isWhole() bool {
	n, err := strconv.Atoi(plain(string(c)))
	return err == nil && -mostDamage <= n && n <= mostDamage+1
}

func (c Cell) isAmount() bool {
	_, ok := fraction(string(c))
	return ok || c.isWhole() && c.Int() >= 0
}

func (c Cell) isShare() bool {
	share, ok := fraction(string(c))
	return ok && share.Cmp(big.NewRat(1, 1)) <= 0
}
