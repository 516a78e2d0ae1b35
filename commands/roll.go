package commands

import (
	"strings"
	"unicode/utf8"

	"hexfleet/commands/internal/notation"
	"hexfleet/game/dice"
)

func rollCommand() command {
	return lookup(Command{Name: "roll", About: "Roll dice", Options: []Option{{
		Name: "dice", About: "What to roll, such as 2d6+3, 4d6kh3, 4d6<=3 or 6 2d6. Type help for more",
		Required: true, Suggests: true, Max: notation.MaxLength,
	}}}, (*request).rollDice, map[string]suggester{"dice": suggestRolls})
}

// diceHelp is a guide to the notation, a line at a time.
func diceHelp() []string {
	return []string{
		"**Dice notation**, for `/roll dice:`",
		"`2d6` `d20` `d%` dice",
		"`(2d6 + 1) * 5 / 2` arithmetic; division rounds down",
		"`4d6kh3` `2d20kl` keep the highest or lowest",
		"`4d6dl1` `4d6dh1` drop the lowest or highest",
		"`3d6!` `3d6!>=5` explode: each top face, or each face named, adds a die",
		"`2d6ro1` `2d6rr<=2` reroll once, or until it shows something else",
		"`4d6<=3` `5d10 t7` count hits, die by die: 3 or less, 7 or more",
		"`6 2d6` the same roll six times",
		"`1d20; 2d6` several rolls",
		"`2d6[fire] + 3[bonus]` labels",
		"`2d6 # range 3` a comment",
	}
}

func asksForDiceHelp(typed string) bool {
	typed = strings.TrimSpace(typed)
	return typed == "?" || strings.EqualFold(typed, "help")
}

func (r *request) rollDice() (response, error) {
	if asksForDiceHelp(r.options["dice"]) {
		r.options[privateOption.Name] = "true"
		return say("%s", strings.Join(diceHelp(), "\n")), nil
	}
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
			suggestion("help", "a guide to the notation"),
		}, nil
	case asksForDiceHelp(typed):
		return []Item{suggestion(typed, "a guide to the notation")}, nil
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
