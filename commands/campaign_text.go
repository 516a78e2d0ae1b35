package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hexfleet/game"
	"hexfleet/game/campaign"
	"hexfleet/game/hex"
)

func (h *headquarters) text(v campaign.View) (string, error) {
	lines := slices.Concat([]string{fmt.Sprintf("%s, for **%s**", h.heading(), v.Map.Sides[h.side])}, h.notices, []string{h.wanted(v), ""})
	switch {
	case v.Result != nil || h.isOut(h.side):
		return strings.Join(lines, "\n"), nil
	case len(v.Meetings) > 0:
		lines = append(lines, describeMeetings(v)...)
	case h.page == yardsPage && v.Phase == campaign.Orders:
		return strings.Join(append(lines, describeYards(v)...), "\n"), nil
	default:
		lines = append(lines, h.describeRealm(v)...)
	}
	text := strings.Join(lines, "\n")
	if len(h.notices) > 0 && h.page != "" || v.Phase != campaign.Orders {
		return text, nil
	}
	lately, err := h.lately(v, longestText-utf8.RuneCountInString(text))
	return text + lately, err
}

func (h *headquarters) wanted(v campaign.View) string {
	switch {
	case slices.Contains(v.Awaited, h.side):
		return fmt.Sprintf("**%v:** %s.%s", v.Map.Clock, wantedOf(v), h.deadline(h.record.Pace, h.seatsOf(h.side)))
	case slices.Contains(v.Asked, h.side):
		return "Your orders are sealed. Until the last side commits, any change counts at once. " + h.prospect()
	case v.Result == nil && h.isOut(h.side):
		return "Your side is out of the war. " + h.prospect()
	}
	return h.prospect()
}

// lately is as much of the side's own news of the last turn as there is room for.
func (h *headquarters) lately(v campaign.View, room int) (string, error) {
	reports, err := h.tx.Diary(h.record.ID, v.Map.Clock.Turn-1, v.Map.Clock.Turn)
	var lines []string
	for _, r := range slices.Backward(filter(reports, func(r game.Report) bool {
		return v.Reads(r) && r.To != game.Everyone && (r.When != v.Map.Clock || r.To&game.RefereeOnly != 0)
	})) {
		if room -= utf8.RuneCountInString(r.Text) + len("\n• "); room < len("\n\nLately:") {
			break
		}
		lines = slices.Insert(lines, 0, "\n• "+r.Text)
	}
	if lines == nil {
		return "", err
	}
	return "\n\nLately:" + strings.Join(lines, ""), err
}

func describeTreasury(r campaign.Realm) string {
	var works []string
	for _, w := range r.Works {
		works = append(works, w.Name)
	}
	text := fmt.Sprintf("Treasury **%d**, income %d a turn.", r.Treasury, r.Income)
	if works != nil {
		text += " On order: " + strings.Join(works, ", ") + "."
	}
	return text
}

func (h *headquarters) describeRealm(v campaign.View) []string {
	lines := []string{describeTreasury(v.Realms[0])}
	for _, s := range ownSystems(v, func(s campaign.Sighting) bool { return s.Siege }) {
		lines = append(lines, fmt.Sprintf("⚠ **%s is besieged**, and falls this turn unless you drive the enemy off.", s.Name))
	}
	if contacts := describeContacts(v); contacts != "" {
		lines = append(lines, contacts)
	}
	for _, f := range v.Realms[0].Fleets {
		mark := map[bool]string{true: "▸", false: "•"}[string(f.ID) == h.focus]
		lines = append(lines, fmt.Sprintf("%s **%s** %s: %s", mark, f.ID, describeCourse(v, f), shipList(f)))
	}
	return lines
}

func describeContacts(v campaign.View) string {
	var all []string
	for _, m := range filter(v.Map.Fleets, func(m campaign.Marker) bool { return m.ID == "" }) {
		all = append(all, fmt.Sprintf("%s at %s", shipCount(m.Ships, v.Map.Sides[m.Side]), v.Map.Place(m.Hex)))
	}
	if all == nil {
		return ""
	}
	return "In sight: " + strings.Join(all, "; ") + "."
}

func describeYards(v campaign.View) []string {
	lines := []string{describeTreasury(v.Realms[0]), "What you order is ready when this turn ends. You can build:"}
	for _, k := range v.Realms[0].Yard {
		lines = append(lines, "• "+describeClass(k))
	}
	return append(lines, fmt.Sprintf("• A base, %d. It builds, repairs and scouts, and holds out for a turn.", v.Terms.BaseCost))
}

func describeClass(k game.Class) string {
	fixed := map[bool]string{true: "; it cannot move"}[k.Duty == game.StationDuty]
	return fmt.Sprintf("%s %s%s, %d%s", strings.ToUpper(string(k.ID)), k.Name, sourceMark(k.Source), k.Points, fixed)
}

func describeMeetings(v campaign.View) (lines []string) {
	for _, m := range v.Meetings {
		var own, enemies []string
		for _, f := range filter(v.Realms[0].Fleets, func(f campaign.Fleet) bool { return f.Hex == m.Hex }) {
			own = append(own, shipList(f))
		}
		for _, p := range m.Enemies {
			enemy := shipCount(p.Ships, v.Map.Sides[p.Side])
			if p.Classes != nil {
				enemy += " " + strings.ToUpper(strings.NewReplacer("[", "(", "]", ")", " ", ", ").Replace(fmt.Sprint(p.Classes)))
			}
			enemies = append(enemies, enemy)
		}
		choice := map[bool]string{true: "withdraw", false: "fight"}[len(m.Withdrawing) > 0]
		lines = append(lines, fmt.Sprintf("• **%s: you will %s.** %s, against %s.", v.Map.Place(m.Hex), choice, strings.Join(own, ", "), strings.Join(enemies, " and ")))
	}
	return append(lines, "", "There is a battle only if both sides fight. To withdraw is safe, but gives up the hex and any station in it.")
}

func describeCourse(v campaign.View, f campaign.Fleet) string {
	if f.Goal == nil {
		return "holds at " + v.Map.Place(f.Hex)
	}
	return fmt.Sprintf("at %s, for %s (%s)", v.Map.Place(f.Hex), v.Map.Place(*f.Goal), journey(f.Hex, *f.Goal))
}

func journey(from, to hex.Hex) string {
	if turns := campaign.Turns(from, to); turns > 1 {
		return fmt.Sprint(turns, " turns")
	}
	return "this turn"
}

func describeSystem(v campaign.View, s campaign.Sighting) string {
	parts := []string{"neutral"}
	switch {
	case s.Home:
		parts[0] = v.Map.Sides[s.Owner] + " home"
	case s.Seen == 0:
		parts[0] = "not scouted"
	case s.Owner != campaign.Nobody:
		parts[0] = v.Map.Sides[s.Owner]
	}
	add := func(applies bool, text string) {
		if applies {
			parts = append(parts, text)
		}
	}
	add(s.Seen > 0, fmt.Sprint("worth ", s.Worth))
	add(s.Base, "base")
	add(s.Siege, "besieged")
	for _, kind := range s.Terrain {
		add(true, string(kind))
	}
	add(s.Seen > 0 && slices.Contains(v.Map.Fog, s.Hex), fmt.Sprint("as of turn ", s.Seen))
	add(enemiesAt(v, s.Hex) != "", enemiesAt(v, s.Hex))
	return strings.Join(parts, ", ")
}

func enemiesAt(v campaign.View, h hex.Hex) string {
	var all []string
	for _, m := range filter(v.Map.Fleets, func(m campaign.Marker) bool { return m.ID == "" && m.Hex == h }) {
		all = append(all, shipCount(m.Ships, v.Map.Sides[m.Side]))
	}
	return strings.Join(all, ", ")
}

func shipCount(n int, side string) string {
	return fmt.Sprintf("%d %s ship%s", n, side, map[bool]string{true: "s"}[n != 1])
}

func placeAndHex(v campaign.View, h hex.Hex) string {
	return strings.Join(slices.Compact([]string{h.String(), v.Map.Place(h)}), " ")
}

func shipTitle(k campaign.Ship) string { return strings.ToUpper(string(k.Class)) + " " + k.Name }

func shipList(f campaign.Fleet) string {
	var all []string
	for _, k := range f.Ships {
		note := cmp.Or(map[bool]string{true: " (crippled)"}[k.Crippled], map[bool]string{true: fmt.Sprintf(" (%d%%)", k.Fitness)}[k.Fitness < 100],
			map[bool]string{true: " (short of supplies)"}[k.Condition != ""])
		all = append(all, shipTitle(k)+note)
	}
	return strings.Join(all, ", ")
}

func ownSystems(v campaign.View, keep func(campaign.Sighting) bool) []campaign.Sighting {
	return filter(v.Map.Systems, func(s campaign.Sighting) bool { return s.Owner == v.Side && v.Side >= 0 && keep(s) })
}
