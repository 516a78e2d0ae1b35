package campaign

import (
	"cmp"
	"embed"
	"slices"
	"strings"
	"sync"

	"hexfleet/game"
	"hexfleet/game/internal/content"
	"hexfleet/game/internal/words"
)

// A TemplateID names a Template in commands.
type TemplateID string

// A Template is a war that is ready to start.
type Template struct {
	ID     TemplateID
	Name   string
	Brief  string
	Source game.Source
	Rules  game.RulesetID // empty if it is for any ruleset

	plan plan
	node *content.Node
}

// A plan is a template as a file writes it. docs/content/campaigns.md gives the keys.
type plan struct {
	ID          TemplateID
	Name        string
	Source      game.Source
	Brief       string
	Map         struct{ Columns, Rows int }
	Turns       int
	BattleTurns int `yaml:"battle-turns"`
	Victory     int
	BaseCost    int `yaml:"base-cost"`
	Sides       []sidePlan
	Systems     []systemPlan
}

type sidePlan struct {
	Name      string
	Home      string
	Optional  bool
	Treasury  int
	Builds    []game.ClassID
	Fleets    []fleetPlan
	ShipNames []string `yaml:"ship-names"`
	Captains  []string
}

type fleetPlan struct {
	At    string
	Ships []game.ClassID
}

type systemPlan struct {
	Name    string
	Hex     content.Hex
	Worth   int
	Owner   string
	Base    bool
	Terrain []game.TerrainKind
}

//go:embed content/*.yaml
var files embed.FS

var builtin = sync.OnceValue(func() (all []Template) {
	for _, rules := range []game.RulesetID{"sublight", "starcruiser", ""} {
		for _, n := range content.Originals(files, cmp.Or(string(rules), "any")).Items() {
			t := Read(n, game.Catalogue{ID: rules})
			t.Source = t.plan.Source
			all = append(all, t)
		}
	}
	return all
})

// Builtin lists the templates that can be played with these rulesets.
func Builtin(rulesets []game.Ruleset) []Template {
	return where(builtin(), func(t Template) bool {
		_, err := game.FindRuleset(rulesets, t.Rules)
		return err == nil || t.Rules == ""
	})
}

// Find finds a template by its id or name.
func Find(all []Template, typed TemplateID) (Template, error) {
	if at := slices.IndexFunc(all, func(t Template) bool { return game.Fold(t.ID) == game.Fold(typed) }); at >= 0 {
		return all[at], nil // whatever names a later release's templates have
	}
	if typed == "" {
		var ids []TemplateID
		for _, t := range all {
			ids = append(ids, "`"+t.ID+"`")
		}
		return Template{}, game.Refuse("Say which `template`: %s.", words.Join(ids))
	}
	return game.Named("campaign template", typed, all, func(t Template) []TemplateID { return []TemplateID{t.ID, TemplateID(t.Name)} })
}

// Ruleset is the one that the template is for or, if it is for any, the one named.
func (t Template) Ruleset(all []game.Ruleset, typed game.RulesetID) (game.Ruleset, error) {
	if t.Rules == "" && typed == "" {
		return nil, game.Refuse("%s can be played with any ruleset. Name one with `rules`.", t.Name)
	}
	return game.FindRuleset(all, cmp.Or(typed, t.Rules))
}

// Node is the template as it was written.
func (t Template) Node() *content.Node { return t.node }

// standard stands for a ruleset's first warship, in a template for any ruleset. All its figures are then in hundredths of that ship's points.
const standard game.ClassID = "standard"

func serving(catalogue game.Catalogue, typed game.ClassID) (game.Class, error) {
	catalogue.Classes = where(catalogue.Classes, func(k game.Class) bool { return k.Duty != "" })
	return catalogue.Class(typed)
}

// New lays a template out. The war starts with Begin.
func New(rules game.Ruleset, t Template) (*Campaign, error) {
	c, p := open(rules), t.plan
	if t.Rules != "" && t.Rules != c.catalogue.ID {
		return nil, game.Refuse("%s is played with `%s`. Leave out `rules`.", t.Name, t.Rules)
	}
	class, scale := func(id game.ClassID) (game.Class, error) { return serving(c.catalogue, id) }, 100
	if t.Rules == "" {
		warships := where(c.catalogue.Classes, func(k game.Class) bool { return k.Duty == game.FleetDuty })
		if len(warships) == 0 {
			return nil, game.Refuse("%s has no warship in this server.", c.catalogue.Name)
		}
		class, scale = func(game.ClassID) (game.Class, error) { return warships[0], nil }, warships[0].Points
	}
	c.state = p.theatre(scale)
	c.Source = t.Source
	for s, each := range p.Sides {
		if err := c.muster(c.Sides[s], each, class); err != nil {
			return nil, game.Refuse("%s needs a class that this server's content has changed. %s", t.Name, err)
		}
	}
	return c, nil
}

// theatre is all of a sound plan but its ships.
func (p plan) theatre(scale int) state {
	scaled := func(points int) int { return (points*scale + 50) / 100 }
	st := state{
		Version: saveVersion, Title: p.Name, Brief: p.Brief, Cols: p.Map.Columns, Rows: p.Map.Rows, Phase: Muster,
		Terms: Terms{p.Turns, p.BattleTurns, p.Victory, scaled(p.BaseCost)},
	}
	for _, s := range p.Systems {
		st.Systems = append(st.Systems, &System{Name: s.Name, Hex: s.Hex.Hex, Owner: p.side(s.Owner), Worth: scaled(s.Worth), Base: s.Base, Terrain: s.Terrain})
	}
	for i, each := range p.Sides {
		home, _ := st.system(each.Home)
		home.Owner, home.Home, home.Base = game.Side(i), true, true
		st.Sides = append(st.Sides, &side{
			Name: each.Name, Letter: p.letter(i), Home: home.Hex, Optional: each.Optional, Treasury: min(scaled(each.Treasury), largestTreasury),
			ShipNames: rollOf(each.ShipNames, usualShips[i]), CaptainNames: rollOf(each.Captains, usualCaptains[i]),
		})
	}
	return st
}

func (p plan) side(name string) game.Side {
	if name == "" {
		return Nobody
	}
	return game.Side(slices.IndexFunc(p.Sides, func(s sidePlan) bool { return game.Fold(s.Name) == game.Fold(name) }))
}

// letter is a side's initial or, unless all have different Latin ones, its place in the alphabet.
func (p plan) letter(side int) string {
	var initials string
	for _, s := range p.Sides {
		initial := strings.ToUpper(game.Fold(s.Name)[:1])
		if initial < "A" || initial > "Z" || strings.Contains(initials, initial) {
			return "ABCD"[side : side+1]
		}
		initials += initial
	}
	return initials[side : side+1]
}

func rollOf(given []string, usual string) roll {
	if len(given) == 0 {
		given = strings.Fields(usual)
	}
	return roll{Names: given}
}

func (c *Campaign) muster(s *side, p sidePlan, class func(game.ClassID) (game.Class, error)) error {
	for _, id := range p.Builds {
		k, err := class(id)
		if s.Builds = append(s.Builds, k.ID); err != nil {
			return err
		}
	}
	for _, each := range p.Fleets {
		at, _ := c.place(cmp.Or(each.At, p.Home))
		f := s.form(at)
		for _, id := range each.Ships {
			k, err := class(id)
			if err != nil {
				return err
			}
			ship := c.commission(s, k.ID)
			ship.learn(regularExperience)
			f.Ships = append(f.Ships, ship)
		}
	}
	return nil
}
