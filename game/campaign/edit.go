package campaign

import (
	"slices"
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
	says  string // what it does, after "proposes to"
	do    editor
}

var editRules = []editRule{
	{"system new", "a name, and its hex as the value", "chart a new system, NAME, in hex VALUE", (*Campaign).addSystem},
	{"system name", "a new name", "rename the system NAME as VALUE", onSystem((*Campaign).renameSystem)},
	{"system owner", "a side, or nobody", "give NAME to VALUE", onSystem((*Campaign).setOwner)},
	{"system worth", "points a turn", "change the worth of NAME FIGURE", onSystem((*Campaign).setWorth)},
	{"system base", "yes or no", "set whether NAME has a base to VALUE", onSystem((*Campaign).setBase)},
	{"system terrain", "planet, asteroids, star, or none", "change the terrain at NAME to VALUE", onSystem((*Campaign).setTerrain)},
	{"system remove", "no value", "take NAME off the map", onSystem((*Campaign).removeSystem)},
	{"fleet hex", "a system or a hex", "move the fleet NAME to VALUE", (*Campaign).placeFleet},
	{"ship new", "a fleet or a side as the name, and a class as the value", "give NAME a new ship of the class VALUE", (*Campaign).addShip},
	{"ship name", "a new name", "rename the ship NAME as VALUE", onShip((*Campaign).renameShip)},
	{"ship class", "a class", "make NAME an undamaged ship of the class VALUE", onShip((*Campaign).setClass)},
	{"ship captain", "a new name", "make VALUE the captain of NAME", onShip((*Campaign).setCaptain)},
	{"ship crew", "green, regular, veteran or elite", "make the crew of NAME VALUE", onShip((*Campaign).setCrew)},
	{"ship damage", "what is gone, such as hull 3, crew 1; or none", "set what is gone from NAME to VALUE", onShip((*Campaign).setDamage)},
	{"ship remove", "no value", "take the ship NAME out of the war", onShip((*Campaign).removeShip)},
	{"side treasury", "points", "change the treasury of NAME FIGURE", onSide((*Campaign).setTreasury)},
	{"side name", "a new name", "rename the side NAME as VALUE", onSide((*Campaign).renameSide)},
	{"side home", "a system that it owns", "make VALUE the home of NAME", onSide((*Campaign).moveHome)},
	{"side builds", "classes, with commas between; or any", "have NAME build only VALUE", onSide((*Campaign).setBuilds)},
	{"war map", "columns and rows, such as 14 by 12", "enlarge the map to VALUE", (*Campaign).growMap},
	{"war turns", "the last turn", "change the war's last turn FIGURE", (*Campaign).setTurns},
	{"war battle turns", "the turn cap of new battles", "change the last turn of new battles FIGURE", term("A battle's last turn", func(t *Terms) *int { return &t.BattleTurns }, 1, mostBattleTurns)},
	{"war victory", "the share of worth that wins, in per cent", "change the winning share FIGURE", term("The winning share", func(t *Terms) *int { return &t.Victory }, leastVictory, 100)},
	{"war base cost", "points", "change the cost of a base FIGURE", term("The cost of a base", func(t *Terms) *int { return &t.BaseCost }, 0, largestTreasury)},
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

// Wording says what an edit would do, as it follows "proposes to". It holds only what was typed, so anyone may read it.
func (e Edit) Wording() string {
	const longest = 300
	rule, _ := e.What.rule()
	value := game.QuoteUpTo(e.Value, longest)
	figure := map[bool]string{true: "by ", false: "to "}[isRelative(e.Value)] + value
	return strings.NewReplacer("NAME", game.Quote(e.Name), "VALUE", value, "FIGURE", figure).Replace(rule.says)
}

func (e Edit) rule() (editRule, error) {
	rule, err := e.What.rule()
	switch {
	case err != nil:
	case e.Name == "" && !strings.HasPrefix(string(rule.kind), "war"):
		err = game.Refuse("`%s` needs a `name`.", rule.kind)
	case e.Value == "" && !strings.HasSuffix(string(rule.kind), "remove"):
		err = game.Refuse("`%s` needs a `value`: %s.", rule.kind, rule.takes)
	}
	return rule, err
}

// Vet finds those faults in an edit that common knowledge shows, so its refusal tells of no secret.
func (c *Campaign) Vet(e Edit) error {
	rule, err := e.rule()
	switch thing, _, _ := strings.Cut(string(rule.kind), " "); {
	case err != nil:
	case thing == "system" && rule.kind != "system new":
		_, err = c.system(e.Name)
	case thing == "side":
		_, err = c.belligerent(e.Name)
	case thing == "war":
		trial := *c
		_, _, err = rule.do(&trial, e.Name, e.Value)
	}
	return err
}

// Edit makes a change and logs it. Only the sides that it touches are told what; everyone is told, once a turn, that there was one.
func (c *Campaign) Edit(e Edit) (done string, err error) { return c.edit(e, true) }

// Enact is Edit for a change whose Wording everyone has read already.
func (c *Campaign) Enact(e Edit) error {
	_, err := c.edit(e, false)
	return err
}

func (c *Campaign) edit(e Edit, announce bool) (string, error) {
	rule, err := e.rule()
	if err != nil {
		return "", err
	}
	done, told, err := rule.do(c, e.Name, e.Value)
	if err != nil {
		return "", err
	}
	if announce && told != game.Everyone && c.EditAnnounced != c.Turn {
		c.EditAnnounced = c.Turn
		c.tell(game.Everyone, "The GM makes an edit that not everyone can see. Any more in this turn will not be announced.")
	}
	c.tell(told|game.RefereeOnly, "**GM's edit:** %s", done)
	c.scout()
	return done, nil
}

func (c *Campaign) belligerent(typed string) (game.Side, error) {
	s, err := c.chart(Nobody).Side(typed)
	if err == nil && !slices.Contains(c.belligerents(), s) {
		err = game.Refuse("%s is out of the war.", c.Sides[s].Name)
	}
	return s, err
}
