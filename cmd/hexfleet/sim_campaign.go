package main

import (
	"errors"

	"hexfleet/game"
	"hexfleet/game/campaign"
)

// campaigns takes in a template's optional sides as far as --players has entries for them.
func (c *simCommand) campaigns(rulesets []game.Ruleset) (series, error) {
	if len(c.Options)+len(c.Ships) > 0 {
		return series{}, errors.New("a campaign's battles have no --options or --ships")
	}
	template, err := campaign.Find(campaign.Builtin(rulesets), c.Campaign)
	if err != nil {
		return series{}, err
	}
	rules, err := template.Ruleset(rulesets, c.Rules)
	if err != nil {
		return series{}, err
	}
	laidOut, err := campaign.New(rules, template)
	if err != nil {
		return series{}, err
	}
	var taken []game.Side
	for side := range c.Players {
		taken = append(taken, game.Side(side))
	}
	return series{len(laidOut.View(campaign.Nobody).Map.Sides), func(r run) (outcome, error) {
		war, err := campaign.New(rules, template)
		if err == nil {
			err = war.Begin(taken)
		}
		if err != nil {
			return outcome{}, err
		}
		return r.wage(rules, war)
	}}, nil
}

// wage plays a campaign out, through a save and a load at every stop.
func (r run) wage(rules game.Ruleset, war *campaign.Campaign) (o outcome, err error) {
	for {
		v := war.View(campaign.Nobody)
		if v.Result != nil {
			o.Result = *v.Result
			return o, nil
		}
		waits := 1
		if v.Phase == campaign.Battles {
			waits, err = r.fightAll(rules, war)
		} else {
			err = r.order(war, v.Awaited)
		}
		o.waits = append(o.waits, make([]int, v.Map.Clock.Turn-len(o.waits))...)
		o.waits[len(o.waits)-1] += waits
		save, saveErr := war.Save()
		if err = errors.Join(err, saveErr); err != nil {
			return o, err
		}
		if war, err = campaign.Load(rules, save); err != nil {
			return o, err
		}
		if war.View(campaign.Nobody).Stop == v.Stop {
			return o, errors.New("a dead end, at " + v.Map.Clock.String())
		}
	}
}

func (r run) order(war *campaign.Campaign, sides []game.Side) (err error) {
	for _, side := range sides {
		if r.isRandom(side) {
			war.Improvise(side, r.random)
		} else {
			war.Advise(side, r.random)
		}
		err = errors.Join(err, war.Commit(side))
	}
	return err
}

// fightAll gives the waits of the longest battle, since they run side by side.
func (r run) fightAll(rules game.Ruleset, war *campaign.Campaign) (longest int, err error) {
	for _, clash := range war.Clashes() {
		table := run{r.number, r.random, func(side game.Side) bool { return r.isRandom(clash.Sides[side]) }}
		battle, o, err := table.fight(rules, clash.Setup)
		if err == nil {
			err = war.Settle(clash.Hex, campaign.Outcome{Result: o.Result, Returns: battle.(game.Debriefer).Debrief()})
		}
		if err != nil {
			return 0, err
		}
		waits := 0
		for _, inTurn := range o.waits {
			waits += inTurn
		}
		longest = max(longest, waits)
	}
	return longest, nil
}
