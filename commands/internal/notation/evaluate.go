package notation

import (
	"cmp"
	"slices"

	"hexfleet/game"
)

// A Result is a command that has been rolled.
type Result struct {
	parts []part
}

type part struct {
	roll
	outcomes []outcome // one for each repeat
}

type outcome struct {
	total int
	pools [][]thrown // from left to right
}

// thrown is one die on the table.
type thrown struct {
	face                   int
	rerolled               []int // the faces that it showed before
	exploded, dropped, hit bool
}

// A cup deals the dice of one command, within its budget.
type cup struct {
	roll  func(sides int) int
	drawn int
	pools [][]thrown // of the roll in hand
}

// Roll draws dice from left to right, and an explosion or a reroll straight after its die.
// die gives a face from 1 to sides.
func (rs Rolls) Roll(die func(sides int) int) (Result, error) {
	var result Result
	c := cup{roll: die}
	for _, r := range rs {
		p := part{roll: r}
		for range r.times {
			c.pools = nil
			total, err := r.sum.evaluate(&c)
			if err != nil {
				return Result{}, err
			}
			p.outcomes = append(p.outcomes, outcome{total, c.pools})
		}
		result.parts = append(result.parts, p)
	}
	return result, nil
}

// Totals has one total for each roll, repeats included.
func (r Result) Totals() (totals []int) {
	for _, p := range r.parts {
		for _, o := range p.outcomes {
			totals = append(totals, o.total)
		}
	}
	return totals
}

func (c *cup) draw(sides int) (int, error) {
	if c.drawn++; c.drawn > maxDice {
		return 0, game.Refuse("Explosions and rerolls took that past the 1,000 dice that one command can draw. Roll fewer.")
	}
	return c.roll(sides), nil
}

func (n number) evaluate(*cup) (int, error) { return int(n), nil }

func (n negated) evaluate(c *cup) (int, error) {
	value, err := n.term.evaluate(c)
	return -value, err
}

func (o operation) evaluate(c *cup) (int, error) {
	left, err := o.left.evaluate(c)
	if err != nil {
		return 0, err
	}
	right, err := o.right.evaluate(c)
	if err != nil {
		return 0, err
	}
	return o.apply(int64(left), int64(right))
}

// apply cannot wrap round, since the square of maxValue fits in 64 bits.
func (o operation) apply(left, right int64) (int, error) {
	var value int64
	switch o.sign {
	case plus:
		value = left + right
	case minus:
		value = left - right
	case times:
		value = left * right
	case divide:
		if right == 0 {
			return 0, game.Refuse("Nothing can be divided by zero, and %s came to 0. Divide by something else.", game.Quote(o.right.String()))
		}
		if value = left / right; left%right != 0 && (left < 0) != (right < 0) {
			value--
		}
	}
	if max(value, -value) > maxValue {
		return 0, game.Refuse("%s came to too large a number. Each step must stay within 1,000,000,000 of zero.", game.Quote(o.String()))
	}
	return int(value), nil
}

// check finds the faults that no dice could mend, so that they are refused before any is drawn.
func (o operation) check() (err error) {
	switch {
	case o.dice() == 0:
		_, err = o.evaluate(nil)
	case o.right.dice() == 0:
		_, err = operation{number(0), o.sign, o.right}.evaluate(nil)
	}
	return err
}

func (p pool) evaluate(c *cup) (total int, err error) {
	var dice []thrown
	for owed := p.count; owed > 0; {
		d, err := p.throw(c)
		if err != nil {
			return 0, err
		}
		if dice = append(dice, d); !d.exploded {
			owed--
		}
	}
	for _, d := range p.keep(dice) {
		if !p.hit.isSet() {
			total += d.face
		} else if d.hit = p.hit.holds(d.face); d.hit {
			total++
		}
	}
	c.pools = append(c.pools, dice)
	return total, nil
}

func (p pool) throw(c *cup) (d thrown, err error) {
	d.face, err = c.draw(p.sides)
	for err == nil && p.reroll.holds(d.face) && (!p.rerollOnce || len(d.rerolled) == 0) {
		d.rerolled = append(d.rerolled, d.face)
		d.face, err = c.draw(p.sides)
	}
	d.exploded = p.explode.holds(d.face)
	return d, err
}

// keep marks the dice that the cuts drop, and returns the others.
func (p pool) keep(dice []thrown) (kept []*thrown) {
	for i := range dice {
		kept = append(kept, &dice[i])
	}
	for _, c := range p.cuts {
		bestFirst := 1
		if c.kind == keepHighest || c.kind == dropLowest {
			bestFirst = -1
		}
		slices.SortStableFunc(kept, func(a, b *thrown) int { return bestFirst * cmp.Compare(a.face, b.face) })
		n := c.leaves(len(kept))
		for _, d := range kept[n:] {
			d.dropped = true
		}
		kept = kept[:n]
	}
	return kept
}
