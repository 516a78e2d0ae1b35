package commands

import (
	"unicode/utf8"

	"hexfleet/commands/internal/notation"
	"hexfleet/game/dice"
)

func rollCommand() command {
	return lookup(Command{Name: "roll", About: "Roll dice", Options: []Option{{
		Name: "dice", About: "What to roll, such as 2d6+3, 4d6kh3, 4d6<=3 or 6 2d6",
		Required: true, Suggests: true, Max: notation.MaxLength,
	}}}, (*request).rollDice, map[string]suggester{"dice": suggestRolls})
}

func (r *request) rollDice() (response, error) {
	rolls, err := notation.Parse(r.options["dice"])
	if err != nil {
		return response{}, err
	}
	var result notation.Result
	if err := r.withDice(func(stream *dice.Stream) (err error) {
		result, err = rolls.Roll(stream.Roll)
		return err
	}); err != nil {
		return response{}, err
	}
	answer := say("%s", result.Text())
	answer.Data.Totals = result.Totals()
	return answer, nil
}

func suggestRolls(_ *request, typed string) ([]Item, error) {
	switch {
	case typed == "":
		return []Item{
			suggestion("2d6", "two dice, added up"),
			suggestion("1d20 + 5 to hit", "a bonus and a comment"),
			suggestion("4d6<=3", "count the dice that show 3 or less"),
			suggestion("4d6kh3", "keep the highest three"),
			suggestion("3d6!", "each 6 adds another die"),
			suggestion("6 2d6", "the same roll six times"),
			suggestion("1d6[phaser]; 2d6[torpedo]", "two rolls, with labels"),
		}, nil
	case utf8.RuneCountInString(typed+readingMark) >= longestItem:
		return nil, nil // Discord may submit the label, and a clipped one would be another roll
	}
	return []Item{suggestion(typed, readingOfRoll(typed))}, nil
}

func readingOfRoll(typed string) string {
	rolls, err := notation.Parse(typed)
	if err != nil {
		return err.Error()
	}
	return rolls.Reading()
}
