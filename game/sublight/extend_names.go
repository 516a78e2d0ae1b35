package sublight

import (
	"regexp"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/internal/content"
)

var (
	shipCode   = regexp.MustCompile(`^[A-Z]{1,4}[0-9]{0,2}$`)
	serialCode = regexp.MustCompile(`^[A-Z]{1,3}$`)
	// orderWords would be read as part of an order, and not as its target.
	orderWords = strings.Fields("ALL AND AT AUTO BY FOR FROM IF IN NO NOT NOW OFF ON OR THE THEN TO WHEN WILL WITH")
)

// serial is true of classes whose units are numbered as they appear: S1, S2.
func (k *class) serial() bool { return k.Kind != shipKind && k.Kind != baseKind }

func (k *class) codeFits(code string) bool {
	return !slices.Contains(orderWords, strings.TrimRight(code, "0123456789")) && (serialCode.MatchString(code) || !k.serial() && shipCode.MatchString(code))
}

// codeClashes reports whether the ids that a class made from a code could read the same as another's, as D-6 does D6.
func (k *class) codeClashes(code string, other *class) bool {
	extends := func(long, short string) bool {
		rest, ok := strings.CutPrefix(long, short)
		return ok && strings.Trim(rest, "0123456789") == ""
	}
	sharesSerials := k.serial() && other.serial() && other.Kind != missileKind
	return other != k && other.Code != "" && !sharesSerials && (extends(code, other.Code) || extends(other.Code, code))
}

func (x *extension) codeRival(k *class, code string) *class {
	for _, other := range append([]*class{&missileClass}, x.classes...) {
		if k.codeClashes(code, other) {
			return other
		}
	}
	return nil
}

// settleCodes takes the codes that were written before it makes any up, so that a made-up one is never in their way.
func (x *extension) settleCodes() {
	for _, k := range x.classes {
		var code string
		if e := x.classEntries[k]; e == nil || !read(e, "code", &code) {
			continue
		}
		n, code := x.classEntries[k].Field("code"), strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(code))
		switch rival := x.codeRival(k, code); {
		case slices.Contains(orderWords, strings.TrimRight(code, "0123456789")):
			n.Fault("%s would be read as a word of an order. Choose other letters.", game.Quote(code))
		case !k.codeFits(code) && k.serial():
			n.Fault("The code of a %s is 1 to 3 letters from A to Z.", k.Kind)
		case !k.codeFits(code):
			n.Fault("A code is 1 to 4 letters from A to Z, and then up to 2 digits, such as `CA` or `D7`.")
		case rival != nil:
			n.Fault("Units coded `%s` could be taken for those of `%s`, coded `%s`. Choose other letters.", code, rival.ID, rival.Code)
		default:
			k.Code = code
		}
	}
	for _, k := range x.classes {
		if k.Code == "" {
			k.Code = x.freeCode(k)
		}
	}
}

func (x *extension) freeCode(k *class) string {
	id, initials := strings.ToUpper(game.Fold(k.ID)), ""
	for part := range strings.SplitSeq(string(k.ID), "-") {
		part = strings.ToUpper(game.Fold(part))
		initials += part[:min(1, len(part))]
	}
	var tries []string
	if old := x.builtin.class(k.ID); old != nil {
		tries = append(tries, old.Code)
	}
	if tries = append(tries, id); len(initials) > 1 {
		tries = append(tries, initials)
	}
	free := func(code string) bool { return k.codeFits(code) && x.codeRival(k, code) == nil }
	for _, code := range append(tries, id[:min(3, len(id))]) {
		if free(code) {
			return code
		}
	}
	const letters = 26
	for n := range letters * letters {
		if code := string([]rune{'X', rune('A' + n/letters), rune('A' + n%letters)}); free(code) {
			return code
		}
	}
	x.classEntries[k].Needs("code")
	return ""
}

func (k *class) names() []string { return append([]string{string(k.ID), k.Name}, k.Aliases...) }

func (s scenario) answersTo(name string) bool {
	folded := game.Fold(name)
	return folded != "" && (folded == game.Fold(s.ID) || folded == game.Fold(s.Name))
}

func (k *class) answersTo(name string) bool {
	return k != nil && slices.ContainsFunc(k.names(), func(own string) bool { return game.Fold(own) == game.Fold(name) })
}

// checkClassNames faults the later of two entries that share a name. Built-ins that share one, as the frigates do FF, may go on doing so.
func (x *extension) checkClassNames() {
	owners := map[string][]*class{game.Fold(missileClass.ID): {&missileClass}, game.Fold(missileClass.Name): {&missileClass}}
	claim := func(k *class, name string, n *content.Node) {
		folded := game.Fold(name)
		for _, other := range owners[folded] {
			if n != nil && folded != "" && other != k && (!x.builtin.class(k.ID).answersTo(name) || !x.builtin.class(other.ID).answersTo(name)) {
				n.Fault("%s already means the class `%s`. Each class needs names of its own.", game.Quote(name), other.ID)
				return
			}
		}
		owners[folded] = append(owners[folded], k)
	}
	for _, k := range x.classes {
		if x.classEntries[k] == nil {
			for _, name := range k.names() {
				claim(k, name, nil)
			}
		}
	}
	for _, k := range x.classes {
		if e := x.classEntries[k]; e != nil {
			claim(k, string(k.ID), e.Field("id"))
			claim(k, k.Name, e.Field("name"))
			for i, alias := range k.Aliases {
				claim(k, alias, e.Field("aliases").Item(i))
			}
		}
	}
}

func (x *extension) checkScenarioNames() {
	for i, s := range x.scenarios {
		e := x.scenarioEntries[s.ID]
		for j, other := range x.scenarios {
			if e == nil || j == i || j > i && x.scenarioEntries[other.ID] != nil {
				continue
			}
			for _, own := range [][2]string{{"id", string(s.ID)}, {"name", s.Name}} {
				if other.answersTo(own[1]) {
					e.Field(own[0]).Fault("%s already means the scenario `%s`. Each scenario needs a name of its own.", game.Quote(own[1]), other.ID)
				}
			}
		}
	}
}
