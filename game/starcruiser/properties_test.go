package starcruiser

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/chart"
	"hexfleet/game/hex"
)

// A sampler draws the same positions on every run.
type sampler struct{ *rand.Rand }

func newSampler() sampler { return sampler{rand.New(rand.NewPCG(2300, 1))} }

func (s sampler) facing() hex.Direction { return hex.Direction(s.IntN(6)) }

func (s sampler) hex() hex.Hex { return hex.Hex{Col: 1 + s.IntN(mapCols), Row: 1 + s.IntN(mapRows)} }

// near is a hex on the map within so many of another, and none of those taken.
func (s sampler) near(h hex.Hex, within int, taken ...hex.Hex) hex.Hex {
	for {
		if other := s.hex(); other.Distance(h) <= within && !slices.Contains(taken, other) {
			return other
		}
	}
}

// course is a plot, a goal, or one and then the other. It need not be legal.
func (s sampler) course(to hex.Hex) string {
	var clauses []string
	for range s.IntN(4) {
		clauses = append(clauses, []string{"ahead", "ahead 2", "left", "right"}[s.IntN(4)])
	}
	goals := []string{"stay", "close on N1", "keep range 3 from N1", "evade N1", "pass N1", "withdraw", "land", fmt.Sprint("go to ", to)}
	return strings.Join(append(clauses, goals[s.IntN(len(goals))]), ", ")
}

// try plays a case that was made up on the spot, and shows it if it fails.
func try(t *testing.T, format string, args ...any) *rehearsal {
	script := fmt.Sprintf(format, args...)
	defer func() {
		if t.Failed() {
			t.Log("\n" + script)
		}
	}()
	return playCase(t, script)
}

// costOf prices a previewed course by the text alone, and checks that each step is a legal one.
func costOf(t *testing.T, from pose, course []game.Waypoint, star, planet hex.Hex) (points int) {
	slow := func(h hex.Hex) bool { return h == planet || h.Distance(star) == 1 }
	for _, to := range course {
		if points++; to.Hex == from.Hex {
			require.Contains(t, []hex.Direction{from.Facing.Turn(-1), from.Facing.Turn(1)}, to.Facing)
		} else {
			require.Equal(t, pose{from.Hex.Step(from.Facing), from.Facing}, pose{to.Hex, to.Facing})
			if slow(from.Hex) || slow(to.Hex) {
				points++
			}
		}
		require.NotEqual(t, star, to.Hex)
		from = pose{to.Hex, to.Facing}
	}
	return points
}

func TestARouteIsLegalAndIsFlownAsPreviewed(t *testing.T) {
	s, moved := newSampler(), 0
	for range 300 {
		start, allowance := pose{s.hex(), s.facing()}, s.IntN(10)
		star := s.near(start.Hex, 4, start.Hex)
		planet, order := s.near(start.Hex, 4, star), s.course(s.near(start.Hex, 8))
		setUp := fmt.Sprintf("star %v\nplanet %v climb 3\nclass runner like ship: move: %d\nside runner %v %v\nside ship %v A\nany dice\n",
			star, planet, allowance, start.Hex, start.Facing, s.near(start.Hex, 8, star))

		r := try(t, "%s", setUp)
		draft, err := r.Staff(1).Amend(r.Orders(1), game.Instruction{Unit: "I1", Topic: game.MoveOrders, Text: order})
		if err != nil {
			require.ErrorAs(t, err, new(game.Refusal))
			continue
		}
		preview, err := r.Staff(1).Preview(draft)
		require.NoError(t, err)
		var course []game.Waypoint
		if len(preview.Courses) > 0 {
			course, moved = preview.Courses[0].Waypoints, moved+1
		}
		require.LessOrEqual(t, costOf(t, start, course, star, planet), allowance, setUp+order)

		end, entered, fate := start, []hex.Hex{start.Hex}, "none"
		for _, point := range course {
			require.True(t, onMap(end.Hex), setUp+order)
			end, entered = pose{point.Hex, point.Facing}, append(entered, point.Hex)
		}
		if !onMap(end.Hex) {
			fate = "withdrawn"
			require.Contains(t, order, "withdraw", setUp)
		}
		u := try(t, "%sI1 move: %s\nplay to 1.5\nexpect I1: hex %v, facing %v, fate %s", setUp, order, end.Hex, end.Facing, fate).vessel("I1")
		require.Equal(t, slices.Compact(entered), append(u.Trail, u.Hex), setUp+order)
	}
	require.Greater(t, moved, 100)
}

func TestSensorRangeIsFromTheDistanceToDoubleIt(t *testing.T) {
	s := newSampler()
	for range 2000 {
		from := s.hex()
		to, star := s.near(from, 12), s.near(from, 6, from)
		p := &position{Rules: &rules{}}
		require.Equal(t, from.Distance(to), p.sensorRange(from, to), "%v to %v in empty space", from, to)

		p.Rules.Star, p.Rules.Planet = &star, &planet{s.near(from, 6), 3}
		for range s.IntN(30) {
			p.foul(s.near(from, 6))
		}
		if counted := p.sensorRange(from, to); counted == unseen {
			require.True(t, to == star || star.Between(from, to), "%v to %v is blocked by a star in %v", from, to, star)
		} else {
			require.GreaterOrEqual(t, counted, from.Distance(to))
			require.LessOrEqual(t, counted, 2*from.Distance(to))
		}
	}
}

func TestSplitStrikesAddUp(t *testing.T) {
	s := newSampler()
	for range 200 {
		strikes, directors, here := 2+s.IntN(9), 1+s.IntN(4), hex.Hex{Col: 10, Row: 20}
		var targets, shares []string
		left := strikes
		for n := range 1 + s.IntN(4) { // the first is within reach, and the others may not be
			targets = append(targets, fmt.Sprintf("ship %v A", s.near(here, min(1+n, 2))))
			if some := 1 + s.IntN(strikes); some < left {
				shares, left = append(shares, fmt.Sprintf("%d at N%d", some, len(shares)+1)), left-some
			}
		}
		order := "split"
		if len(shares) < len(targets) && s.IntN(3) > 0 {
			order += " " + strings.Join(append(shares, fmt.Sprintf("%d at N%d", left, len(shares)+1)), " and ")
		}
		r := try(t, "class bomber like ship: computer: 9, ttas: %d, mounts: [{count: 1, damage: 1, strikes: %d, rounds: 1, arc: all}]\n"+
			"side bomber %v A\nside %s\nany dice\nplay to 2\nI1 fire: submunitions %s\nplay to 2.5", directors, strikes, here, strings.Join(targets, ", "), order)

		taken, struck := 0, regexp.MustCompile(`takes (\d+) strike`).FindAllStringSubmatch(r.Reports(), -1)
		for _, report := range struck {
			taken += r.Number(report[1])
		}
		require.Equal(t, strikes, taken, "%s\n%s", order, r.Reports())
		require.LessOrEqual(t, len(struck), directors, "%s\n%s", order, r.Reports())
	}
}

func look(t *testing.T, q chart.Query) string {
	answer, err := chart.Builtin().Look(q, nil)
	require.NoError(t, err)
	return answer.Text
}

func TestTheChartAgreesOnHitting(t *testing.T) {
	for modifier := -4; modifier <= 8; modifier++ {
		for distance := range 3 {
			for roll := 1; roll <= dieSides; roll++ {
				hits := func(roll int) bool {
					return strings.Contains(look(t, chart.Query{Name: "to-hit", Range: &distance, Modifier: &modifier, Roll: &roll}), "**a hit**")
				}
				outcome := "play to 1.5\nuntold all: fires"
				if hits(roll) {
					outcome = fmt.Sprintf("dice %d 1\nplay to 1.5\nexpect N1: hull 1", roll)
				} else if hits(dieSides) {
					outcome = fmt.Sprintf("dice %d\nplay to 1.5\nexpect N1: hull 0", roll)
				}
				try(t, "class gunner like ship: computer: %d\nside gunner 1020 A\nside ship 10%d D\ngiven N1: detected yes\nI1 fire: beams at ships\n%s",
					modifier, 20-distance, outcome)
			}
		}
	}
}

func TestTheChartAgreesOnDetection(t *testing.T) {
	s := newSampler()
	for range 300 {
		rating, signature, roll := s.IntN(15), s.IntN(14)-4, 1+s.IntN(dieSides)
		distance := max(0, rating+max(signature, 0)-3+s.IntN(5))
		text := look(t, chart.Query{Name: "detection", Sensor: &rating, Signature: &signature, Range: &distance})
		found, dice := strings.Contains(text, "within reach"), ""
		var over int
		if _, odds, rolled := strings.Cut(text, "on a d10 over "); rolled && found {
			_, err := fmt.Sscanf(odds, "%d", &over)
			require.NoError(t, err)
			found, dice = roll > over, fmt.Sprint("dice ", roll)
		}
		try(t, "class seeker like ship: passive: [%d]\nclass hider like ship: radiated: [%d], passive: []\nside seeker 1030 A\nside hider 10%02d D\n"+
			"%s\nplay to 1.5\nexpect N1: detected %s", rating, signature, 30-distance, dice, yes(found))
	}
}

func TestTheChartAgreesOnHitLocations(t *testing.T) {
	resultOf := func(table string, roll int) string {
		parts := strings.Split(look(t, chart.Query{Name: table, Roll: &roll}), "**")
		return parts[len(parts)-2]
	}
	check := func(result, dice string) {
		fact, named := map[string]string{
			"crew": "casualties 1", "weapon mount": "mount 1 1", "bridge": "bridge lost 1", "continuing damage": "fires 1", "TAC": "active sensor unmanned yes",
		}[result]
		if !named {
			fact = result + " 1"
		} else if result == "TAC" {
			dice += " 1"
		}
		try(t, "class full like carrier: screens: 1, engineers: 3, links: 1\nside ship 1020 A\nside full 1015 D\ndice %s\nhit N1 with 1 x1\nexpect N1: %s", dice, fact)
	}
	for roll := 1; roll <= dieSides; roll++ {
		result := resultOf("general-hits", roll)
		table, again := map[string]string{"surface fixture": "surface-hits", "critical": "critical-hits"}[result]
		if !again {
			check(result, fmt.Sprint(roll))
		}
		for second := 1; again && second <= dieSides; second++ {
			check(resultOf(table, second), fmt.Sprint(roll, second))
		}
	}
}

func sight(own pose, other hex.Hex) string {
	return chart.Builtin().Sight("starcruiser", chart.Post{Hex: own.Hex, Facing: &own.Facing}, chart.Post{Hex: other})
}

func TestTheChartAgreesOnWhichSignatureIsSeen(t *testing.T) {
	s := newSampler()
	for range 200 {
		target := pose{s.hex(), s.facing()}
		observer := s.near(target.Hex, 6, target.Hex)
		try(t, "class radar like ship: active: [0], passive: []\nclass slim like ship: reflected: [0, 9]\nside radar %v A\nside slim %v %v\n"+
			"I1 power: illuminate\nplay to 1.5\nexpect N1: detected %s", observer, target.Hex, target.Facing, yes(strings.Contains(sight(target, observer), "**lateral**")))
	}
}

func TestTheChartAgreesOnWhichMountsBear(t *testing.T) {
	s := newSampler()
	for _, entry := range []string{"B bow", "SB starboard bow", "S starboard broadside", "SQ starboard quarter", "A stern", "PQ port quarter", "P port broadside", "PB port bow"} {
		arc, name, _ := strings.Cut(entry, " ")
		for d := range hex.Direction(6) {
			firer := pose{hex.Hex{Col: 10 + int(d)%2, Row: 20}, s.facing()}
			target, verb := firer.Hex.Step(firer.Facing.Turn(int(d))), "untold"
			if strings.Contains(sight(firer, target), "**"+name+"**") {
				verb = "told"
			}
			try(t, "class gunner like ship: mounts: [{count: 1, damage: 1, arc: %s}]\nside gunner %v %v\nside ship %v A\nany dice\ngiven N1: detected yes\n"+
				"I1 fire: beams at ships\nplay to 1.5\n%s all: I1 fires", arc, firer.Hex, firer.Facing, target, verb)
		}
	}
}
