package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexfleet/game"
)

// An Edit is one change by the GM, in the GM's words.
type Edit struct {
	What  EditKind
	Name  string // of the system, fleet, ship or side
	Value string
}

// An EditKind names a thing and what to change about it: "system worth". Kinds are a command's choices, so they never change.
type EditKind string

// An editor makes an edit. It says what was done, and which sides are to be told the details.
type editor func(c *Campaign, name, value string) (done string, told game.Audience, err error)

type editRule struct {
	kind  EditKind
	takes string
	do    editor
}

var editRules = []editRule{
	{"system new", "a name, and its hex as the value", (*Campaign).addSystem},
	{"system name", "a new name", onSystem((*Campaign).renameSystem)},
	{"system owner", "a side, or nobody", onSystem((*Campaign).setOwner)},
	{"system worth", "points a turn", onSystem((*Campaign).setWorth)},
	{"system base", "yes or no", onSystem((*Campaign).setBase)},
	{"system terrain", "planet, asteroids, star, or none", onSystem((*Campaign).setTerrain)},
	{"system remove", "no value", onSystem((*Campaign).removeSystem)},
	{"fleet hex", "a system or a hex", (*Campaign).placeFleet},
	{"ship new", "a fleet or a side as the name, and a class as the value", (*Campaign).addShip},
	{"ship name", "a new name", onShip((*Campaign).renameShip)},
	{"ship captain", "a new name", onShip((*Campaign).setCaptain)},
	{"ship crew", "green, regular, veteran or elite", onShip((*Campaign).setCrew)},
	{"ship damage", "what is gone, such as hull 3, crew 1; or none", onShip((*Campaign).setDamage)},
	{"ship remove", "no value", onShip((*Campaign).removeShip)},
	{"side treasury", "points", (*Campaign).setTreasury},
	{"war turns", "the last turn", term("The last turn", func(t *Terms) *int { return &t.Turns }, 1, mostTurns)},
	{"war battle turns", "the turn cap of new battles", term("A battle's last turn", func(t *Terms) *int { return &t.BattleTurns }, 1, mostBattleTurns)},
	{"war victory", "the share of worth that wins, in per cent", term("The winning share", func(t *Terms) *int { return &t.Victory }, leastVictory, 100)},
	{"war base cost", "points", term("The cost of a base", func(t *Terms) *int { return &t.BaseCost }, 0, largestTreasury)},
}

// EditKinds lists all that a GM can change.
func EditKinds() (kinds []EditKind) {
	for _, rule := range editRules {
		kinds = append(kinds, rule.kind)
	}
	return kinds
}

func (k EditKind) rule() (editRule, error) {
	return game.Named("edit", k, editRules, func(r editRule) []EditKind { return []EditKind{r.kind} })
}

// Takes says what the edit's value is.
func (k EditKind) Takes() string {
	rule, _ := k.rule()
	return rule.takes
}

// Edit makes a change and logs it. Everyone is told that there was one; only the sides that it touches are told what.
func (c *Campaign) Edit(e Edit) (done string, err error) {
	rule, err := e.What.rule()
	switch {
	case err != nil:
		return "", err
	case e.Name == "" && !strings.HasPrefix(string(rule.kind), "war"):
		return "", game.Refuse("`%s` needs a `name`.", rule.kind)
	case e.Value == "" && !strings.HasSuffix(string(rule.kind), "remove"):
		return "", game.Refuse("`%s` needs a `value`: %s.", rule.kind, rule.takes)
	}
	done, told, err := rule.do(c, e.Name, e.Value)
	if err != nil {
		return "", err
	}
	if told != game.Everyone {
		c.tell(game.Everyone, "The GM makes an edit that not everyone can see.")
	}
	c.tell(told|game.RefereeOnly, "**GM's edit:** %s", done)
	c.scout()
	return done, nil
}

func figure(typed string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(typed, "%")))
	if err != nil || n < least || n > most {
		return 0, game.Refuse("The value is a whole number from %d to %d, not %s.", least, most, game.Quote(typed))
	}
	return n, nil
}

func set(what string, field *int, typed string, least, most int) (string, error) {
	n, err := figure(typed, least, most)
	if err != nil {
		return "", err
	}
	was := *field
	*field = n
	return fmt.Sprintf("%s goes from %d to %d.", what, was, n), nil
}

func term(what string, field func(*Terms) *int, least, most int) editor {
	return func(c *Campaign, _, value string) (string, game.Audience, error) {
		done, err := set(what, field(&c.Terms), value, least, most)
		return done, game.Everyone, err
	}
}

func (c *Campaign) belligerent(typed string) (game.Side, error) {
	s, err := c.chart(Nobody).Side(typed)
	if err == nil && !slices.Contains(c.belligerents(), s) {
		err = game.Refuse("%s is out of the war.", c.Sides[s].Name)
	}
	return s, err
}

func (c *Campaign) setTreasury(name, value string) (string, game.Audience, error) {
	s, err := c.belligerent(name)
	if err != nil {
		return "", 0, err
	}
	done, err := set("The treasury of "+c.Sides[s].Name, &c.Sides[s].Treasury, value, 0, largestTreasury)
	return done, game.Only(s), err
}
