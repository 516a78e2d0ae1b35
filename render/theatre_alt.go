package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/hex"
)

const longestAltName = 48 // bytes

// theatreAlt describes a campaign's map, the most pressing things first, since the end may not fit.
func theatreAlt(m campaign.Map, focus campaign.FleetID) string {
	lead := "Campaign map."
	if m.Title != "" {
		lead = fmt.Sprintf("Campaign map: %s.", shorten(oneLine(m.Title), 2*longestAltName))
	}
	head := []string{lead, fmt.Sprintf("%s. %d by %d hexes.", shorten(clockText(m.Clock), longestAltName), m.Cols, m.Rows)}
	fleets := focusFirst(m.Fleets, focus)
	if len(fleets) > 0 && inFocus(fleets[0], focus) {
		head, fleets = append(head, "In focus: "+describeFleet(m, fleets[0])+"."), fleets[1:]
	}
	var clashes []string
	for _, h := range m.Clashes {
		clashes = append(clashes, placeText(m, h))
	}
	if len(clashes) > 0 {
		head = append(head, "Clashes at "+joinWithin(clashes, ", ", longestAlt/5)+".")
	}
	// Where the whole will not fit, totals come first, so that no side goes unmentioned.
	details := slices.Concat(describeFleets(m, fleets), describeSystems(m))
	if len(strings.Join(slices.Concat(head, details), " ")) > longestAlt-len(" …") {
		head = append(head, describeTotals(m)...)
	}
	return joinWithin(append(head, details...), " ", longestAlt)
}

func altName(name string) string { return shorten(oneLine(name), longestAltName) }

// placeText is a hex's number, after the name of any system there.
func placeText(m campaign.Map, h hex.Hex) string {
	if at := slices.IndexFunc(m.Systems, func(s campaign.Sighting) bool { return s.Hex == h }); at >= 0 {
		return strings.TrimSpace(altName(m.Systems[at].Name) + " " + h.String())
	}
	return h.String()
}

func describeFleet(m campaign.Map, f campaign.Marker) string {
	s := plural(f.Ships, "ship") + " at " + placeText(m, f.Hex)
	if f.ID != "" {
		s = altName(string(f.ID)) + ", " + s
	}
	if n := len(f.Course); n > 0 {
		s += fmt.Sprintf(", reaching %s in %s", placeText(m, f.Course[n-1]), plural((n+campaign.Speed-1)/campaign.Speed, "turn"))
	}
	return s
}

// listed makes a sentence in parts, so that it can be cut after any item.
func listed(lead string, items []string) []string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = item + ";"
	}
	parts[len(parts)-1] = items[len(items)-1] + "."
	parts[0] = lead + ": " + parts[0]
	return parts
}

func describeFleets(m campaign.Map, fleets []campaign.Marker) (parts []string) {
	for _, side := range groupBy(fleets, func(f campaign.Marker) game.Side { return f.Side }) {
		var items []string
		for _, f := range side {
			items = append(items, describeFleet(m, f))
		}
		parts = append(parts, listed(altName(nameAmong(m.Sides, side[0].Side))+" fleets", items)...)
	}
	return parts
}

// describeSystems goes side by side, then to the neutral and last the unscouted.
func describeSystems(m campaign.Map) (parts []string) {
	rank := func(s campaign.Sighting) int {
		switch {
		case ownerOf(s) != campaign.Nobody:
			return 0
		case s.Seen > 0:
			return 1
		}
		return 2
	}
	heading := func(s campaign.Sighting) string {
		return [...]string{altName(nameAmong(m.Sides, s.Owner)) + " systems", "Neutral", "Unscouted"}[rank(s)]
	}
	systems := slices.Clone(m.Systems)
	slices.SortStableFunc(systems, func(a, b campaign.Sighting) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(ownerOf(a), ownerOf(b)))
	})
	for _, alike := range groupBy(systems, heading) {
		var items []string
		for _, s := range alike {
			items = append(items, describeSystem(m, s))
		}
		parts = append(parts, listed(heading(alike[0]), items)...)
	}
	return parts
}

func describeSystem(m campaign.Map, s campaign.Sighting) string {
	text := placeText(m, s.Hex)
	if s.Home {
		text += ", home"
	}
	if s.Seen <= 0 {
		return text
	}
	text += fmt.Sprint(", worth ", s.Worth)
	if s.Base {
		text += ", base"
	}
	if s.Base && s.Siege {
		text += " besieged"
	}
	if isStale(m, s) {
		text += fmt.Sprint(", as of turn ", s.Seen)
	}
	return text
}

func describeTotals(m campaign.Map) (sentences []string) {
	for _, side := range belligerents(m) {
		systems := slices.DeleteFunc(slices.Clone(m.Systems), func(s campaign.Sighting) bool { return ownerOf(s) != side })
		fleets := slices.DeleteFunc(slices.Clone(m.Fleets), func(f campaign.Marker) bool { return f.Side != side })
		sentences = append(sentences, fmt.Sprintf("%s: %s and %s known.",
			altName(m.Sides[side]), plural(len(systems), "system"), plural(shipsIn(fleets), "ship")))
	}
	return sentences
}
