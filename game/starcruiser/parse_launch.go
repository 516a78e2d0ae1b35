package starcruiser

import (
	"cmp"
	"strings"

	"hexfleet/game"
	"hexfleet/game/internal/words"
)

// retarget re-aims what is to be launched.
func (r *reader) retarget() error {
	target, err := r.enemy()
	if len(r.o.Launches) == 0 {
		return cmp.Or(err, game.Refuse("%s is launching nothing. Try `launch missiles at nearest`.", r.u))
	}
	for i := range r.o.Launches {
		r.o.Launches[i].Target = target
	}
	r.o.Own.Claim(launchSubject)
	return err
}

// launch reads `launch 2 heavy at N1`. A plural with no number is as many as can go.
func (r *reader) launch() (bool, error) {
	type choice struct {
		class *class
		all   bool
	}
	var terms []term[choice]
	stock := r.p.stock(r.u)
	for _, k := range stock {
		one := []string{string(k.ID), strings.ToLower(k.Name), strings.Fields(strings.ToLower(k.Name))[0], strings.TrimSuffix(k.group(), "s")}
		terms = append(terms, term[choice]{strings.Join(one, "|"), choice{k, false}}, term[choice]{strings.Join(one, "s|") + "s", choice{k, true}})
	}
	all := r.Take("all")
	r.Take("a|an")
	count, counted := r.Number()
	what, ok := words.Choose(&r.Reader, terms)
	if !ok {
		aboard := each(stock, func(k *class) string { return words.Plural(r.u.onHand(k.ID), k.noun()) })
		return true, game.Refuse("%s has %s ready to launch.", r.u, cmp.Or(words.List(aboard), "nothing"))
	}
	order := launch{Class: what.class.ID, Count: count}
	if r.Take("at|on|toward|against") {
		var err error
		if order.Target, err = r.enemy(); err != nil {
			return true, err
		}
	}
	others := filter(r.o.Launches, func(l launch) bool { return l.Class != order.Class || l.Target != order.Target })
	if !counted {
		if order.Count = 1; all || what.all {
			order.Count = max(1, r.p.launchable(r.u, what.class, r.p.linksFor(others)))
		}
	}
	if r.o.Launches = others; order.Count > 0 {
		r.o.Launches = append(r.o.Launches, order)
	}
	return true, nil
}

func (p *position) linksFor(launches []launch) (n int) {
	for _, l := range launches {
		if p.Rules.Classes[l.Class].Kind == remoteKind {
			n += l.Count
		}
	}
	return n
}
