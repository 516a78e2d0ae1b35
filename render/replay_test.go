package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"hexfleet/game"
	"hexfleet/game/hex"
)

const discordLimit = 8 << 20

// chase is two ships on an endless map, which move three hexes a board and four boards a turn.
func chase(length int) (boards []game.Board) {
	ships := []game.Counter{ship("CA", 0, game.Federation, at(5, 5), hex.C), ship("D6", 1, game.Klingon, at(9, 4), hex.C)}
	for n := range length {
		b := board(slices.Clone(ships)...)
		b.Cols, b.Rows, b.Clock.Turn = 0, 0, 1+n/4
		if n%3 == 2 {
			b.Shots = []game.Shot{{From: ships[0].Hex, To: ships[1].Hex, Hit: true}}
		}
		boards = append(boards, b)
		for i := range ships {
			for s := &ships[i]; s.Hex.Distance(b.Counters[i].Hex) < 3; s.Hex = s.Hex.Step(s.Facing) {
				s.Trail = append(slices.Clone(s.Trail[max(0, len(s.Trail)-7):]), s.Hex)
			}
		}
	}
	return boards
}

func replayed(t *testing.T, boards []game.Board, limit int) (Animation, *gif.GIF) {
	t.Helper()
	a, err := Replay(boards, limit)
	require.NoError(t, err)
	require.LessOrEqual(t, len(a.GIF), limit)
	require.LessOrEqual(t, len(a.Alt), longestAlt)
	g, err := gif.DecodeAll(bytes.NewReader(a.GIF))
	require.NoError(t, err)
	require.Equal(t, 800, g.Config.Width)
	require.Zero(t, g.LoopCount)
	for _, frame := range g.Image {
		require.Equal(t, image.Rect(0, 0, g.Config.Width, g.Config.Height), frame.Rect)
	}
	return a, g
}

// onScreen is what a viewer sees once some frames have played.
func onScreen(frames ...*image.Paletted) []byte {
	screen := image.NewRGBA(frames[0].Rect)
	for _, frame := range frames {
		draw.Draw(screen, screen.Rect, frame, image.Point{}, draw.Over)
	}
	return screen.Pix
}

func TestReplayStepsAndHolds(t *testing.T) {
	boards := chase(4)
	a, g := replayed(t, boards, discordLimit)
	const step = stepDelay
	require.Equal(t, []int{steadyHold, step, step, steadyHold, step, step, steadyHold + fireHold, step, step, lastHold}, g.Delay)
	require.Contains(t, a.Alt, "CA (")
	set := planStage(boards)
	for i, frame := range storyboard(boards, mostFrames) {
		require.True(t, bytes.Equal(onScreen(set.shoot(frame)), onScreen(g.Image[:i+1]...)), "frame %d", i)
	}

	again, _ := replayed(t, boards, discordLimit)
	require.Equal(t, a, again)
	require.Equal(t, chase(4), boards, "the boards are the caller's")
}

func TestReplayKeepsToItsLimit(t *testing.T) {
	boards := chase(5)
	a, whole := replayed(t, boards, discordLimit)
	for frames := len(whole.Image); frames > 2; {
		var g *gif.GIF
		a, g = replayed(t, boards, len(a.GIF)-1)
		require.Less(t, len(g.Image), frames)
		frames = len(g.Image)
		holds := slices.DeleteFunc(slices.Clone(g.Delay), func(d int) bool { return d == stepDelay })
		require.Len(t, holds, min(frames, len(boards)), "steps go before boards")
		require.True(t, bytes.Equal(whole.Image[0].Pix, g.Image[0].Pix))
		require.True(t, bytes.Equal(onScreen(whole.Image...), onScreen(g.Image...)))
	}
	for _, limit := range []int{len(a.GIF) - 1, 0, -1} {
		_, err := Replay(boards, limit)
		require.ErrorContains(t, err, "the limit is")
	}
}

func TestReplayOfOddBoards(t *testing.T) {
	_, err := Replay(nil, discordLimit)
	require.Error(t, err)
	far := chase(1)[0]
	far.Counters[0].Hex = at(-4000, 9000)
	for name, boards := range map[string][]game.Board{
		"one":      {duel()},
		"zero":     {{}},
		"empty":    slices.Repeat([]game.Board{{}, board(), {Clock: game.Clock{Turn: 9}}}, 4),
		"emptied":  {squadron(), {}},
		"far":      {chase(1)[0], far},
		"unlinked": {contacts(), strike(), crowd(6)},
	} {
		t.Run(name, func(t *testing.T) {
			_, g := replayed(t, boards, discordLimit)
			require.GreaterOrEqual(t, len(g.Image), len(boards))
		})
	}
}

func TestReplayFraming(t *testing.T) {
	for _, length := range []int{shortReplay, 200, 2 * mostFrames} {
		boards := chase(length)
		set, cels := planStage(boards), storyboard(boards, mostFrames)
		require.LessOrEqual(t, len(cels), mostFrames)
		require.Equal(t, boards[0], cels[0].board)
		require.Equal(t, boards[length-1], cels[len(cels)-1].board)
		for i := 1; i < length; i++ {
			if length <= shortReplay || boards[i].Clock.Turn == boards[i-1].Clock.Turn {
				require.Equal(t, set.framings[i-1], set.framings[i])
			}
		}
		for _, frame := range cels {
			for _, unit := range frame.board.Counters {
				require.True(t, set.window.holds(set.framings[frame.index].at(unit.Hex)))
			}
		}
	}
}

func TestCrowdedReplaysHaveFewerFrames(t *testing.T) {
	require.Equal(t, mostFrames, frameBudget(chase(3)))
	require.Less(t, frameBudget([]game.Board{referenceScene(0)}), mostFrames/2)
}

func TestRouteOf(t *testing.T) {
	down := func(rows ...int) (hexes []hex.Hex) {
		for _, row := range rows {
			hexes = append(hexes, at(1, row))
		}
		return hexes
	}
	came := func(rows ...int) game.Counter {
		return game.Counter{Trail: down(rows[:len(rows)-1]...), Hex: at(1, rows[len(rows)-1])}
	}
	earlier := came(1, 2, 3)
	require.Equal(t, down(3), routeOf(earlier, earlier), "still")
	require.Equal(t, down(3), routeOf(earlier, came(3)), "trail cleared")
	require.Equal(t, down(3, 4), routeOf(earlier, came(2, 3, 4)), "rolling")
	require.Equal(t, down(3, 4, 3), routeOf(earlier, came(3, 4, 3)), "there and back")
	require.Equal(t, down(3, 7, 8), routeOf(earlier, came(7, 8)), "gap")
}

func BenchmarkReplayTurn(b *testing.B)   { benchmarkReplay(b, chase(6)) }
func BenchmarkReplayBattle(b *testing.B) { benchmarkReplay(b, chase(200)) }

func BenchmarkReplayCrowd(b *testing.B) {
	boards := make([]game.Board, 200)
	for n := range boards {
		boards[n] = referenceScene(n)
	}
	benchmarkReplay(b, boards)
}

func benchmarkReplay(b *testing.B, boards []game.Board) {
	for b.Loop() {
		a, err := Replay(boards, discordLimit)
		require.NoError(b, err)
		b.ReportMetric(float64(len(a.GIF)), "bytes")
	}
}
