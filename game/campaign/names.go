package campaign

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
)

const (
	longestName       = 24
	longestSystemName = 16
	listMarks         = ",;+&"
)

var (
	listSeparator = regexp.MustCompile(`(?i)[` + listMarks + `]|\sand\s`)
	// A plainName cannot ping, link or restyle a message, nor be taken for a hex or a list.
	plainName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN '-]*$`)
	anyLetter = regexp.MustCompile(`\pL`)
	// A reserved word stands where a system or a side could, in an order, an edit or a result.
	reserved = regexp.MustCompile(`^(hold|all|draw|none|nobody|neutral|hex\d{3,4})$`)
)

func readName(typed string, longest int) (string, error) {
	name := strings.Join(strings.Fields(strings.ReplaceAll(norm.NFC.String(typed), "’", "'")), " ")
	if !plainName.MatchString(name) || !anyLetter.MatchString(game.Fold(name)) || utf8.RuneCountInString(name) > longest {
		return "", game.Refuse("%s will not do as a name. Use up to %d letters, digits, spaces, hyphens and apostrophes, with at least one letter.", game.Quote(typed), longest)
	}
	return name, nil
}

// readMapName reads the name of a system or a side.
func readMapName(typed string) (string, error) {
	if reserved.MatchString(game.Fold(typed)) {
		return "", game.Refuse("%s already has a meaning in orders. Choose another name.", game.Quote(typed))
	}
	return readName(typed, longestSystemName)
}

func among(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return game.Fold(other) == game.Fold(name) })
}

func isNothing(typed string) bool { return among([]string{"", "none"}, typed) }

// A roll hands out names in order, and then again with a number.
type roll struct {
	Names []string
	Used  int
}

func (r *roll) next(taken []string) string {
	for {
		name := r.Names[r.Used%len(r.Names)]
		if round := r.Used / len(r.Names); round > 0 {
			name = fmt.Sprintf("%s the %s", name, ordinal(round+1))
		}
		if r.Used++; !among(taken, name) {
			return name
		}
	}
}

func ordinal(n int) string {
	if suffix := map[int]string{1: "st", 2: "nd", 3: "rd"}[n%10]; suffix != "" && n%100/10 != 1 {
		return fmt.Sprint(n, suffix)
	}
	return fmt.Sprint(n, "th")
}

// The names for a side whose template gives none, by side.
var (
	usualShips = [mostSides]string{
		"Aurora Bulwark Citadel Dauntless Ember Fortitude Gallant Harbinger Invicta Javelin Keystone Lodestar Monarch Nomad",
		"Adder Basilisk Cobra Dragon Eagle Falcon Gryphon Hydra Ibis Jackal Kraken Leopard Mamba Narwhal",
		"Avalanche Blizzard Cyclone Deluge Eclipse Firestorm Gale Hailstone Inferno Jetstream Kelvin Lightning Mistral Nimbus",
		"Agate Beryl Cobalt Diamond Emerald Flint Garnet Hematite Iridium Jasper Kyanite Lapis Marble Nickel",
	}
	usualCaptains = [mostSides]string{
		"Abara Brandt Castillo Dubois Eriksen Farouk Grant Hayashi Ivanova Joshi Kowalski Lindqvist Mbeki Novak",
		"Acheson Bakari Chen Dimitrov Estrada Fontaine Gupta Holt Ishida Jansen Karimi Laurent Moreau Nakamura",
		"Adeyemi Bianchi Cruz Drummond Eze Fischer Galanis Haddad Iqbal Jovanovic Kimura Larsen Mendes Nasser",
		"Amari Bergman Costa Demir Egan Ferreira Greco Hussain Ilic Juarez Kaplan Lund Mwangi Nguyen",
	}
)

func (k *ship) rename(s *side, typed string) (Receipt, error) {
	name, err := readName(typed, longestName)
	if err != nil {
		return Receipt{}, err
	}
	if among(namesOf(where(s.ships(), func(other *ship) bool { return other != k })), name) {
		return Receipt{}, game.Refuse("Another ship of that side is already called %s.", name)
	}
	was := k.String()
	k.Name = name
	return Receipt{s.fleetOf(k).ID, fmt.Sprintf("%s is renamed %s.", was, name)}, nil
}

func (k *ship) renameCaptain(s *side, typed string) (Receipt, error) {
	name, err := readName(typed, longestName)
	if err != nil {
		return Receipt{}, err
	}
	k.Captain = name
	return Receipt{s.fleetOf(k).ID, fmt.Sprintf("The captain of %s is now %s.", k, name)}, nil
}
