package commands

import (
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"hexfleet/game"
	"hexfleet/game/chart"
	"hexfleet/game/dice"
	"hexfleet/render"
)

const mostSpeeds = 8

func chartCommand() command {
	return lookup(Command{Name: "chart", About: "Show a chart, read a cell, or roll a volley on it", Options: []Option{
		{Name: "name", About: "Which chart, such as phaser-1, photon, DAC or turn mode", Required: true, Suggests: true, Max: longestItem},
		{Name: "range", About: "The range in hexes; without a roll, you get the odds", Kind: Integer, Max: 999},
		{Name: "roll", About: "What you rolled, before any shift; a d10's 0 is 10", Kind: Integer, Min: 1, Max: 100},
		{Name: "count", About: "How many weapons fire; for a SABOT spread, the volley number", Kind: Integer, Min: 1, Max: 100},
		{Name: "shift", About: "The electronic warfare shift, added to each die", Kind: Integer, Max: 20},
		{Name: "volley", About: "Roll the volley at once", Kind: Boolean},
		{Name: "internals", About: "How many hits to roll on a damage chart", Kind: Integer, Min: 1, Max: 100},
		{Name: "speed", About: "One speed or several, such as: 12, 20, 31", Max: longestItem},
		{Name: "modifier", About: "Star Cruiser: all to-hit modifiers but the range's", Kind: Integer, Min: -20, Max: 20},
		{Name: "sensor", About: "Star Cruiser: the sensor's rating", Kind: Integer, Max: 99},
		{Name: "signature", About: "Star Cruiser: the target's signature", Kind: Integer, Min: -9, Max: 99},
	}}, showChart, map[string]suggester{"name": suggestCharts})
}

func showChart(r *request) (response, error) {
	q, err := r.chartQuery()
	if err != nil {
		return response{}, err
	}
	var found chart.Answer
	if err := r.withDice(func(from *dice.Stream) (err error) {
		found, err = r.shelf().Charts.Look(q, from)
		return err
	}); err != nil {
		return response{}, err
	}
	answer := say("%s", found.Text)
	answer.Data.Damage, answer.Rows = found.Damage, r.chartControls(found.Next)
	if found.Whole {
		answer.Text = render.TableText(*found.Table, longestText)
	}
	if found.Table != nil {
		answer.picture = picture{"chart.png", func() (render.Picture, error) { return render.Table(*found.Table) }}
	}
	return answer, nil
}

func (r *request) chartQuery() (chart.Query, error) {
	given := func(option string) *int {
		if r.options[option] == "" {
			return nil
		}
		return new(r.number(option))
	}
	speeds, err := readSpeeds(r.options["speed"])
	return chart.Query{
		Name: r.options["name"], Range: given("range"), Roll: given("roll"), Count: r.number("count"), Shift: r.number("shift"),
		Volley: r.flag("volley"), Internals: r.number("internals"), Speeds: speeds,
		Modifier: given("modifier"), Sensor: given("sensor"), Signature: given("signature"),
	}, err
}

var speedSeparator = regexp.MustCompile(`(?i)[\s\pZ,;/&，、]+|\band\b`)

func readSpeeds(typed string) (speeds []int, err error) {
	for word := range strings.FieldsSeq(speedSeparator.ReplaceAllString(strings.TrimSuffix(plainDigits(typed), "."), " ")) {
		speed, err := strconv.ParseUint(word, 10, 8)
		if err != nil {
			return nil, game.Refuse("%s is not a speed. Give whole numbers, such as `12, 20, 31`.", game.Quote(word))
		}
		speeds = append(speeds, int(speed))
	}
	if len(speeds) > mostSpeeds {
		return nil, game.Refuse("I can compare %d speeds at most.", mostSpeeds)
	}
	return speeds, nil
}

// chartControls makes a button of each roll, as public as its chart, and a menu of other charts, to browse in private.
func (r *request) chartControls(steps []chart.Step) (rows []Row) {
	var others []Item
	for _, step := range steps {
		options := chartOptions(step.Query)
		if !step.Rolls || r.flag(privateOption.Name) {
			options.Set(privateOption.Name, "true")
		}
		if len(asking("chart", options).id()) > longestItem { // as a server's own chart can make it
			continue
		}
		if step.Rolls {
			rows = append(rows, buttons(asking("chart", options).button(step.Label, "")))
		} else {
			others = append(others, Item{Value: options.Encode(), Label: step.Label})
		}
	}
	if len(others) > 0 {
		rows = append(rows, asking("chart", nil).menu("See also", others))
	}
	return rows
}

// chartOptions is what a player would type for a query. It leaves out noughts, since a control holds only 100 characters.
func chartOptions(q chart.Query) url.Values {
	options := url.Values{"name": {q.Name}}
	for name, n := range map[string]*int{"range": q.Range, "roll": q.Roll, "modifier": q.Modifier} {
		if n != nil {
			options.Set(name, strconv.Itoa(*n))
		}
	}
	for name, n := range map[string]int{"count": q.Count, "shift": q.Shift, "internals": q.Internals} {
		if n > 0 {
			options.Set(name, strconv.Itoa(n))
		}
	}
	if q.Volley {
		options.Set("volley", "true")
	}
	if len(q.Speeds) > 0 {
		options.Set("speed", strings.Trim(fmt.Sprint(q.Speeds), "[]"))
	}
	return options
}

func suggestCharts(r *request, typed string) (items []Item, err error) {
	for _, e := range r.shelf().Charts.Search(typed) {
		items = append(items, suggestion(e.Name, e.Title+sourceMark(e.Source)+" · "+e.Game))
	}
	return items, nil
}

func (r *request) chartsHelp() []string {
	lines, last := []string{"**Charts**, for `/chart name:`. † marks house values, and ‡ this server's own."}, ""
	for _, e := range r.shelf().Charts.Search("") {
		if e.Game != last {
			lines, last = append(lines, "**"+e.Game+"**"), e.Game
		}
		lines[len(lines)-1] += " `" + e.Name + "`" + map[game.Source]string{game.House: "†", game.Custom: "‡"}[e.Source]
	}
	return append(lines, "You can also name a part of one: `photon overload`, `plasma-R`, `turn mode D`, `move cost 2/3`, `FH-3`, `chart W`.")
}
