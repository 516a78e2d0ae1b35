package custom

import (
	"errors"
	"fmt"
	"slices"

	"hexfleet/game"
)

const trialAnswers = 12

// Check shelves fresh files over those already kept, and fights the opening of a battle with each fresh ship and scenario.
// The rulesets' own checks should leave a trial nothing to find; it is there for what they have missed.
func Check(builtin []game.Ruleset, kept, fresh []File) (*Shelf, error) {
	shelf, err := Shelve(builtin, slices.Concat(kept, fresh))
	if err != nil {
		return nil, err
	}
	var faults Faults
	for _, e := range shelf.Entries {
		if e.Kind == Chart || e.Kind == Campaign || !slices.ContainsFunc(fresh, func(f File) bool { return f.Name == e.File }) {
			continue
		}
		if err := shelf.try(e); err != nil {
			why := "The referee went wrong, so please report it with this file."
			if refusal, ok := errors.AsType[game.Refusal](err); ok {
				why = refusal.Error()
			}
			faults = append(faults, Fault{e.File, e.node.Line(), fmt.Sprintf("A trial battle with this %s failed. %s", e.Kind, why)})
		}
	}
	if faults != nil {
		return nil, faults
	}
	return shelf, nil
}

func (s *Shelf) try(e Entry) (err error) {
	defer func() {
		if crash := recover(); crash != nil {
			err = fmt.Errorf("panic: %v", crash)
		}
	}()
	rules, err := game.FindRuleset(s.Rulesets, e.Rules)
	if err != nil {
		return err
	}
	catalogue, id := rules.Catalogue(), game.ClassID(e.ID)
	scenario := catalogue.Scenarios[0]
	switch {
	case e.Kind == Scenario:
		if scenario, err = catalogue.Scenario(game.ScenarioID(e.ID)); err != nil {
			return err
		}
	case slices.ContainsFunc(catalogue.Classes, func(k game.Class) bool { return k.ID == id }):
		scenario.Forces = [][]game.ClassID{{id}, {id}}
	default: // it is carried, and is tried with whatever carries it
		return nil
	}
	env := &game.Env{}
	battle, err := rules.Start(env, scenario.Setup())
	for i := 0; i < trialAnswers && err == nil; i++ {
		if awaited := battle.View(game.Spectator).Awaited; len(awaited) > 0 {
			err = game.Answer(battle, env, battle.View(awaited[0].Viewer()), game.Captain{})
		}
	}
	return err
}
