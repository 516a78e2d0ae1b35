package sublight

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/chart"
	"hexfleet/game/dice"
	"hexfleet/game/hex"
)

// These tests play out what /chart and /range say, and expect the battle to agree.

func look(t *testing.T, q chart.Query, rolls ...int) chart.Answer {
	answer, err := chart.Builtin().Look(q, &dice.Stream{Fixed: rolls})
	require.NoError(t, err)
	return answer
}

func TestAVolleyLookedUpDoesWhatItDoesInBattle(t *testing.T) {
	for distance := 1; distance <= 15; distance++ {
		for ecm, shift := range map[int]int{0: 0, 1: 1} {
			if distance > 10 && shift > 0 {
				continue // no roll could hit, so the ship holds its fire
			}
			damage := *look(t, chart.Query{Name: "laser", Range: &distance, Count: 6, Shift: shift, Volley: true}, 1, 2, 3, 4, 5, 6).Damage
			playCase(t, fmt.Sprintf(`option ew
				side ca 1020 A
				side bs 10%02d D
				BS power: ecm %d
				CA fire: lasers at BS now
				dice 1 2 3 4 5 6
				play to 1.1
				expect BS: armor %d`, 20-distance, ecm, 25-damage))
		}
	}
}

func TestAShipMovesOnTheImpulsesLookedUp(t *testing.T) {
	for speed := 1; speed <= 6; speed++ {
		script, row := fmt.Sprintf("side ca 1025 A\nside d6 3010 D\nCA power: speed %d\n", speed), 25
		for i, cells := range look(t, chart.Query{Name: "sublight-impulses", Speeds: []int{speed}}).Table.Grids[0].Rows[1:] {
			if cells[1].Text != "·" {
				row--
			}
			script += fmt.Sprintf("play to %s\nexpect CA: hex 10%02d\n", []string{"1.1", "1.2", "1.3", "1.4", "1.5", "2"}[i], row)
		}
		playCase(t, script)
	}
}

func TestAnInternalFallsWhereTheLookupSays(t *testing.T) {
	for roll := 1; roll <= 6; roll++ {
		r := playCase(t, "side cl 1020 A\nside d6 1010 D\ngiven CL: armor 0, hull 0")
		lost, _ := r.b.allocate(r.unit("CL"), roll, blow{})
		assert.Contains(t, game.Fold(look(t, chart.Query{Name: "SLDAC", Internals: 1}, roll).Text), "armor1nexthull"+string(lost))
	}
}

func TestFireStrikesTheShieldAndArcsLookedUp(t *testing.T) {
	shield := regexp.MustCompile(`strikes 1020's shield \*\*#(\d)(?: or #(\d))?`)
	centre := hex.Hex{Col: 10, Row: 20}
	for n := range 25 {
		other, facing := hex.Hex{Col: 8 + n%5, Row: 18 + n/5}, hex.A.Turn(n)
		if other == centre {
			continue
		}
		sight := chart.Builtin().Sight("sublight", chart.Post{Hex: centre, Facing: &facing}, chart.Post{Hex: other})
		r := playCase(t, fmt.Sprintf("side ca %v %v\nside bs %v A\nCA power: shields, spare unused\nBS fire: 1 laser at CA now\ndice 1\nplay to 1.1", centre, facing, other))
		ca, bs := r.unit("CA"), r.unit("BS")
		assert.Contains(t, sight, fmt.Sprintf("**Range %d**", ca.rangeTo(bs)))
		assert.Contains(t, shield.FindStringSubmatch(sight)[1:], fmt.Sprint(slices.Index(ca.Shields[:], 4)+1), sight)
		for _, arc := range ca.class.Lasers {
			named := slices.ContainsFunc(strings.Split(arc.String(), "+"), func(part string) bool { return strings.Contains(sight, "**"+part+"**") })
			assert.Equal(t, arc.Covers(ca.Helm.BearingTo(bs.Helm)), named, "%v in %s", arc, sight)
		}
	}
}

func TestTheMasterChartLookedUpIsThatOfTheShips(t *testing.T) {
	figure := func(n int) string { return strings.Replace(fmt.Sprint("#", n), "#0", "#–", 1)[1:] }
	classes := ruleset(t).rulesFor(scenario{}, game.Setup{}).Classes
	for _, row := range look(t, chart.Query{Name: "master ship chart"}).Table.Grids[0].Rows[1:] {
		k := classes[game.ClassID(game.Fold(row[0].Text))]
		assert.Equal(t, []string{figure(k.Crew), figure(k.Points), figure(k.TurnMode), k.Rule}, []string{row[1].Text, row[2].Text, row[3].Text, row[4].Text})
	}
}
