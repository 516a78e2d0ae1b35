package starcruiser

import (
	"slices"
	"unicode/utf8"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

// The limits on a class that a person wrote. docs/content/starcruiser.md has them all. They may be raised, but never lowered.
const (
	mostAliases   = 8
	longestAlias  = 40
	longestStowed = 24 // bytes of an id, so that "also launch 2 ID" fits a tap
	mostHits      = 300
	mostSensors   = 6
	mostMounts    = 40
	craftMounts   = 6
)

var (
	kinds       = []kind{shipKind, freighterKind, fighterKind, remoteKind}
	silhouettes = []game.Silhouette{game.Warship, game.Kafer, game.Freighter, game.Fighter, game.Station, game.Missile, game.Drone}
)

// addClass puts in even a faulty class, so that what names it is not faulted as well.
func (rs *ruleset) addClass(n *content.Node, builtin *ruleset) *class {
	k := &class{}
	read := content.Decode(n, k)
	if content.Spell(&k.ID); read {
		content.Identify(n, &k.ID, k.Name)
	}
	sameID := func(old *class) bool { return alike(k.ID)(string(old.ID)) }
	if at := slices.IndexFunc(rs.classes, sameID); at >= 0 {
		k.ID = rs.classes[at].ID // as others spell it
	}
	choose(n, "kind", "kind of vessel", &k.Kind, kinds)
	if at := slices.IndexFunc(builtin.classes, sameID); at >= 0 {
		k.keepKind(n, builtin.classes[at])
	} else if read {
		usually(n, "kind", &k.Kind, shipKind)
	}
	choose(n, "silhouette", "silhouette", &k.Silhouette, silhouettes)
	k.fillIn(n)
	k.checkAliases(n)
	k.checkFigures(n)
	k.checkTracks(n)
	k.checkMounts(n)
	if read && k.Kind != "" {
		k.checkKind(n)
	}
	rs.classes = content.Overlay(rs.classes, k, func(k *class) game.ClassID { return k.ID })
	return k
}

// keepKind lets every built-in scenario and magazine rely on what it names.
func (k *class) keepKind(n *content.Node, old *class) {
	if k.Kind != "" && k.Kind != old.Kind {
		n.Field("kind").Fault("This replaces the built-in `%s`, so its kind must stay `%s`. For another kind, use a new id.", old.ID, old.Kind)
		k.Kind = ""
	}
	usually(n, "kind", &k.Kind, old.Kind)
}

func (k *class) fillIn(n *content.Node) {
	k.Source = game.Custom
	usually(n, "silhouette", &k.Silhouette, k.usualSilhouette())
	usually(n, "reflected", &k.Reflected, [2]int{1, 1})
	if !n.Has("radiated") {
		k.Radiated = []int{1}
	}
	for i := range k.Mounts {
		m, written := &k.Mounts[i], n.Field("mounts").Item(i)
		usually(written, "count", &m.Count, 1)
		usually(written, "damage", &m.Damage, 1)
		usually(written, "arc", &m.Arc, allRound)
	}
	for i := range k.Magazines {
		usually(n.Field("magazines").Item(i), "kind", &k.Magazines[i].Kind, missileBay)
		choose(n.Field("magazines").Item(i), "kind", "kind of magazine", &k.Magazines[i].Kind, []location{missileBay, missilePack, hangarDeck})
	}
	if k.Kind == remoteKind {
		usually(n, "hull", &k.Hull, [3]int{1, 1, 1})
		return
	}
	usually(n, "points", &k.Points, 50)
	usually(n, "plant", &k.Plant, [2]int{k.Hull[0], k.Hull[2]})
	usually(n, "bridge", &k.Bridge, 1)
	if k.armed() && !slices.ContainsFunc(k.Mounts, func(m mount) bool { return m.UTES }) {
		usually(n, "ttas", &k.TTAs, 1)
	}
	if slices.ContainsFunc(k.Magazines, func(m magazine) bool { return m.Kind != hangarDeck }) {
		usually(n, "links", &k.Links, 1)
	}
}

func (k *class) usualSilhouette() game.Silhouette {
	switch {
	case k.Kind == remoteKind && k.armed():
		return game.Missile
	case k.Kind == shipKind && k.Kafer:
		return game.Kafer
	}
	return map[kind]game.Silhouette{shipKind: game.Warship, freighterKind: game.Freighter, fighterKind: game.Fighter, remoteKind: game.Drone}[k.Kind]
}

func (k *class) checkAliases(n *content.Node) {
	n.Count("aliases", len(k.Aliases), 0, mostAliases)
	for i, alias := range k.Aliases {
		if game.Fold(alias) == "" || utf8.RuneCountInString(alias) > longestAlias {
			n.Field("aliases").Item(i).Fault("An alias has from 1 to %d letters or digits.", longestAlias)
		}
	}
}

func (k *class) checkFigures(n *content.Node) {
	bound(n, "points", k.Points, 0, 5000)
	bound(n, "move", k.Move, 0, 20)
	bound(n, "computer", k.Computer, -10, 10)
	bound(n, "armor", k.Armor, 0, 20)
	bound(n, "screens", k.Screens, 0, 12)
	bound(n, "engineers", k.Engineers, 0, 150)
	bound(n, "bridge", k.Bridge, map[bool]int{true: 0, false: 1}[k.Kind == remoteKind], 40)
	bound(n, "spares", k.Spares, 0, 20)
	bound(n, "ttas", k.TTAs, 0, 40)
	bound(n, "links", k.Links, 0, 16)
	if k.Radiated != nil {
		n.Count("radiated", len(k.Radiated), 1, 2)
	}
	boundEach(n, "radiated", k.Radiated, -9, 30)
	boundEach(n, "reflected", k.Reflected[:], -9, 30)
	boundEach(n, "profile", k.Profile[:], -10, 10)
	n.Count("active", len(k.Active), 0, mostSensors)
	boundEach(n, "active", k.Active, 0, 30)
	n.Count("passive", len(k.Passive), 0, mostSensors)
	boundEach(n, "passive", k.Passive, 0, 30)
}

func (k *class) checkTracks(n *content.Node) {
	track := func(key string, hits []int, meaning string) {
		if len(n.Field(key).Items()) == len(hits) && n.Has(key) && boundEach(n, key, hits, 1, mostHits) && !slices.IsSorted(hits) {
			n.Field(key).Fault("`%s` is the total hits %s, so no figure may be less than the one before.", key, meaning)
		}
	}
	track("hull", k.Hull[:], "for a minor breach, a major breach and destruction")
	track("plant", k.Plant[:], "that stop the power plant and that wreck it")
}

func (k *class) mountCount() (total int) {
	for _, m := range k.Mounts {
		total += m.Count
	}
	return total
}

func (k *class) checkMounts(n *content.Node) {
	counted, most := true, mostMounts
	if k.Kind == remoteKind || k.Kind == fighterKind {
		most = craftMounts
	}
	for i, m := range k.Mounts {
		written := n.Field("mounts").Item(i)
		counted = bound(written, "count", m.Count, 1, most) && counted
		bound(written, "damage", m.Damage, 1, 20)
		bound(written, "targeting", m.Targeting, -10, 10)
		bound(written, "strikes", m.Strikes, 1, 30)
		bound(written, "rounds", m.Rounds, 0, 50)
		switch {
		case !m.Warhead || k.Kind == "":
		case k.Kind != remoteKind:
			written.Field("warhead").Fault("Only a vessel with `kind: remote` can have a warhead. Put it in a missile, and the missile in a magazine.")
		case len(k.Mounts) > 1 || m.Count > 1 || m.Rounds > 0:
			written.Fault("A warhead must be its missile's only mount, with a `count` of 1 and no `rounds`. Give it more `strikes` instead.")
		}
	}
	if counted && k.mountCount() > most {
		n.Field("mounts").Fault("This kind of vessel can have %d mounts in all, not %d.", most, k.mountCount())
	}
}

// checkKind keeps to what the referee can do with each kind. Nothing that is carried carries anything, so there are no cycles.
func (k *class) checkKind(n *content.Node) {
	lacks := func(key string, has bool) {
		if has {
			n.Field(key).Fault("A vessel with `kind: %s` has no `%s`. Leave this out, or make it a `ship`.", k.Kind, key)
		}
	}
	if n.Needs("move"); k.Kind != remoteKind {
		n.Needs("hull")
	} else {
		lacks("plant", n.Has("plant"))
		lacks("screens", k.Screens > 0)
		lacks("engineers", k.Engineers > 0)
		lacks("bridge", k.Bridge > 0)
		lacks("spares", k.Spares > 0)
		lacks("ttas", k.TTAs > 0)
		lacks("kafer", k.Kafer)
	}
	if k.Kind == remoteKind || k.Kind == fighterKind {
		lacks("magazines", len(k.Magazines) > 0)
		lacks("links", n.Has("links") && k.Links > 0)
		if len(k.ID) > longestStowed {
			n.Field("id").Fault("The id of a missile, drone or fighter is up to %d letters, digits and hyphens; fewer in other scripts than Latin.", longestStowed)
		}
	}
}
