// Package notation reads dice notation, rolls it and sets out the result.
// Every error is a game.Refusal: text that could mean two things is never guessed at.
package notation

import (
	"strconv"
	"strings"
)

// The limits of one command.
const (
	MaxLength = 500 // characters
	maxDepth  = 20  // levels of brackets
	maxDice   = 1000
	maxSides  = 1_000_000
	maxValue  = 1_000_000_000 // either side of zero, at every step of the arithmetic
	maxRolls  = 100           // so many totals of maxValue still fit in one message
)

// Rolls are the parts of a command, which `;` divides.
type Rolls []roll

type roll struct {
	label   string
	times   int
	sum     term
	comment string
}

// A term is a node of a roll's arithmetic. Its String is its plainest spelling.
type term interface {
	String() string
	// dice is how many it draws before any explosion or reroll.
	dice() int
	// countsHits says whether its value is a number of hits.
	countsHits() bool
	evaluate(*cup) (int, error)
	// working is the term with what show gives in place of each pool, from left to right.
	working(show func() string) string
}

type (
	number    int
	negated   struct{ term }
	bracketed struct{ term }
	labelled  struct {
		term
		label string
	}
	operation struct {
		left  term
		sign  operator
		right term
	}
)

type operator string

const (
	plus   operator = "+"
	minus  operator = "-"
	times  operator = "×"
	divide operator = "/"
)

// String is the command in its plainest spelling, which reads back as the same rolls.
func (rs Rolls) String() string {
	var parts []string
	for _, r := range rs {
		text := r.echo()
		if r.times > 1 {
			text = strconv.Itoa(r.times) + " " + text
		}
		if r.comment != "" {
			text += " # " + r.comment
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "; ")
}

func (r roll) echo() string {
	if r.label == "" {
		return r.sum.String()
	}
	return "[" + r.label + "] " + r.sum.String()
}

func (n number) String() string    { return strconv.Itoa(int(n)) }
func (n negated) String() string   { return "-" + n.term.String() }
func (b bracketed) String() string { return "(" + b.term.String() + ")" }
func (l labelled) String() string  { return l.term.String() + "[" + l.label + "]" }
func (o operation) String() string { return o.sign.between(o.left.String(), o.right.String()) }

func (o operator) between(left, right string) string { return left + " " + string(o) + " " + right }

func (number) dice() int      { return 0 }
func (o operation) dice() int { return o.left.dice() + o.right.dice() }

func (number) countsHits() bool  { return false }
func (negated) countsHits() bool { return false }
func (o operation) countsHits() bool {
	return o.sign == plus && o.left.countsHits() && o.right.countsHits()
}

func (n number) working(func() string) string         { return n.String() }
func (n negated) working(show func() string) string   { return "-" + n.term.working(show) }
func (b bracketed) working(show func() string) string { return "(" + b.term.working(show) + ")" }
func (o operation) working(show func() string) string {
	return o.sign.between(o.left.working(show), o.right.working(show))
}
