package tables

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"hexfleet/game"
)

// A Cost is the energy for one hex, written 2, 2/3 or 0.75.
type Cost struct{ *big.Rat }

// fractionForm keeps out the exponents and number bases that big.Rat would also read.
var fractionForm = regexp.MustCompile(`^(?:[1-9]\d?/[1-9]\d?|\d{1,3}|\d?\.\d\d?)$`)

func fraction(text string) (*big.Rat, bool) {
	if text = strings.NewReplacer(" / ", "/", " /", "/", "/ ", "/").Replace(plain(text)); !fractionForm.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

// UnmarshalText reads a cost.
func (c *Cost) UnmarshalText(text []byte) error {
	r, ok := fraction(string(text))
	if !ok || r.Sign() == 0 || r.Cmp(big.NewRat(10, 1)) > 0 {
		return game.Refuse("%s is not a move cost above 0 and up to 10, such as `2`, `2/3` or `0.75`.", game.Quote(string(text)))
	}
	c.Rat = r
	return nil
}

// Spellings gives 2/3 also as 0.67, .67, 0.66 and so on.
func (c Cost) Spellings() []string {
	all, long := []string{Mixed(c.Rat), c.RatString()}, c.FloatString(6)
	for places := 1; places <= 3; places++ {
		if rounded := c.FloatString(places); places > 1 || strings.TrimRight(long, "0") == strings.TrimRight(rounded, "0") {
			cut := long[:len(rounded)]
			all = append(all, rounded, cut, strings.TrimPrefix(rounded, "0"), strings.TrimPrefix(cut, "0"))
		}
	}
	return all
}

// Mixed writes 4/3 as 1 1/3.
func Mixed(r *big.Rat) string {
	whole := r.Num().Int64() / r.Denom().Int64()
	if whole == 0 || r.IsInt() {
		return r.RatString()
	}
	return fmt.Sprint(whole, " ", new(big.Rat).Sub(r, big.NewRat(whole, 1)).RatString())
}
