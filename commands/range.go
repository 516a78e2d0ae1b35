package commands

import (
	"fmt"
	"regexp"

	"hexfleet/game"
	"hexfleet/game/chart"
	"hexfleet/game/hex"
)

var facings = []Item{
	{Value: "A", Label: "A (up)"}, {Value: "B", Label: "B (up right)"}, {Value: "C", Label: "C (down right)"},
	{Value: "D", Label: "D (down)"}, {Value: "E", Label: "E (down left)"}, {Value: "F", Label: "F (up left)"},
}

func rangeCommand() command {
	return lookup(Command{Name: "range", About: "Range, bearing, arcs and shield between two hexes", Options: []Option{
		{Name: "from", About: "Your hex, such as 0812", Required: true, Max: longestItem},
		{Name: "to", About: "The other hex", Required: true, Max: longestItem},
		{Name: "facing", About: "Your facing, to see which arcs bear and which of your shields is struck", Choices: facings},
		{Name: "target", About: "The other ship's facing, to see the same for it", Choices: facings},
		{Name: "rules", About: "Whose arcs; those of Star Fleet Battles if left out", Choices: games},
	}}, showRange, nil)
}

func showRange(r *request) (response, error) {
	from, err := r.position("from", "facing")
	if err != nil {
		return response{}, err
	}
	to, err := r.position("to", "target")
	if err != nil {
		return response{}, err
	}
	answer := say("%s", chart.Builtin().Sight(game.RulesetID(r.options["rules"]), from, to))
	answer.Data.Range = new(from.Hex.Distance(to.Hex))
	return answer, nil
}

// hexNumber is 0812 or 812, or a column and a row with something between them.
var hexNumber = regexp.MustCompile(`(?i)^(?:hex\s*)?[#(]?(?:(\d{3,4})|(\d\d?)[\s,./-]+(\d\d?))[).,]?$`)

func (r *request) position(hexOption, facingOption string) (p chart.Post, err error) {
	parts := hexNumber.FindStringSubmatch(plainDigits(r.options[hexOption]))
	if parts == nil {
		return p, game.Refuse("%s is not a hex. `%s` is a column and then a row, such as 0812; a facing goes in `%s`.",
			game.Quote(r.options[hexOption]), hexOption, facingOption)
	}
	if parts[1] == "" {
		parts[1] = fmt.Sprintf("%02s%02s", parts[2], parts[3])
	}
	if p.Hex, err = hex.Parse(parts[1]); err == nil && r.options[facingOption] != "" {
		p.Facing = new(hex.Direction)
		err = p.Facing.UnmarshalText([]byte(r.options[facingOption]))
	}
	return p, err
}
