package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexfleet/game"
	"hexfleet/game/campaign"
)

// A headquarters is one side's private order screen, which its players share. All of it is built from that side's view.
type headquarters struct {
	*war
	side    game.Side
	page    string
	focus   string // a fleet's id, or the hex of a base or a meeting
	scroll  scroll
	notices []string
}

// A scroll is the part that is wanted of a menu, or of the text, too long to show whole.
type scroll struct {
	topic game.Topic
	to    int
}

const textTopic game.Topic = "text"

const scrollFormat = "more|%d"

func scrollText(to int) string { return fmt.Sprintf(scrollFormat, to) }

func (c control) scroll() (s scroll, ok bool) {
	_, err := fmt.Sscanf(c.text, scrollFormat, &s.to)
	s.topic = c.topic
	return s, err == nil && s.to >= 0
}

// The pages. With none, a side that has committed is shown no controls.
const (
	fleetsPage = "fleets"
	yardsPage  = "yards"
)

// headquarters also takes the sender's seat back from the autopilot.
func (w *war) headquarters(page string) (*headquarters, error) {
	h := &headquarters{war: w, side: w.seat().Side, page: page}
	if a := &w.seat().Attendance; a.Autopilot {
		a.Autopilot, a.Misses, a.Due = false, 0, 0
		w.seat().Awaited = false
		w.report(game.Everyone, "%s is back.", mention(w.User))
		return h, w.playOn(w.public().Stop)
	}
	return h, nil
}

func (h *headquarters) give(orders ...campaign.Order) error {
	for _, o := range orders {
		receipt, err := h.campaign.Give(h.side, o)
		if err != nil {
			return err
		}
		h.notices = append(h.notices, receipt.Text)
		if h.page = cmp.Or(h.page, fleetsPage); h.page == fleetsPage {
			h.focus = cmp.Or(string(receipt.Fleet), h.focus)
		}
	}
	return h.save()
}

func (h *headquarters) commit() error {
	stop := h.public().Stop
	if err := h.campaign.Commit(h.side); err != nil {
		return err
	}
	h.seat().Attendance.Misses, h.page, h.focus = 0, "", ""
	return h.playOn(stop)
}

// typed gives an order for each of these options that was filled in, then commits if asked to, and shows the result.
func (h *headquarters) typed(orders map[string]func(value string) campaign.Order, sequence ...string) (response, error) {
	for _, option := range filter(sequence, func(option string) bool { return h.options[option] != "" }) {
		if err := h.give(orders[option](h.options[option])); err != nil {
			return response{}, err
		}
	}
	if h.flag("commit") {
		if err := h.commit(); err != nil {
			return response{}, err
		}
	}
	return h.show()
}

func fleetOrdersCommand(w *war) (response, error) {
	h, err := w.headquarters("")
	if err != nil {
		return response{}, err
	}
	if err := h.readFleet(); err != nil {
		return response{}, err
	}
	choice := func(verb campaign.Verb) func(string) campaign.Order {
		return func(place string) campaign.Order { return campaign.Order{Verb: verb, Object: place} }
	}
	return h.typed(map[string]func(string) campaign.Order{
		"split": choice(campaign.Split),
		"merge": func(host string) campaign.Order {
			return campaign.Order{Verb: campaign.Merge, Subject: h.focus, Object: host}
		},
		"to": func(place string) campaign.Order {
			return campaign.Order{Verb: campaign.Move, Subject: h.focus, Object: place}
		},
		"fight":    choice(campaign.Fight),
		"withdraw": choice(campaign.Withdraw),
	}, append([]string{"split", "merge", "to"}, blanketFirst(w.options)...)...)
}

// readFleet puts the fleet named in hand. It takes "E1 to Pollux" too, since a terminal puts all of that in the first option.
func (h *headquarters) readFleet() error {
	typed := h.options["fleet"]
	if typed == "" {
		return nil
	}
	id, err := h.campaign.Fleet(h.side, typed)
	said := strings.Fields(typed)
	for at := len(said) - 2; at >= 0 && err != nil && h.options["to"] == ""; at-- {
		if !strings.EqualFold(said[at], "to") {
			continue
		}
		if id, err = h.campaign.Fleet(h.side, strings.Join(said[:at], " ")); err == nil {
			h.options["to"] = strings.Join(said[at+1:], " ")
		}
	}
	h.focus = string(id)
	return err
}

// blanketFirst lets `withdraw:all fight:Vega` mean what it says.
func blanketFirst(options map[string]string) []string {
	if game.Fold(options["withdraw"]) == campaign.All {
		return []string{"withdraw", "fight"}
	}
	return []string{"fight", "withdraw"}
}

func buildCommand(w *war) (response, error) {
	h, err := w.headquarters(yardsPage)
	if err != nil {
		return response{}, err
	}
	h.focus = w.options["at"]
	return h.typed(map[string]func(string) campaign.Order{
		"cancel": func(work string) campaign.Order { return campaign.Order{Verb: campaign.Cancel, Object: work} },
		"base":   func(place string) campaign.Order { return campaign.Order{Verb: campaign.Fortify, Object: place} },
		"ships": func(classes string) campaign.Order {
			return campaign.Order{Verb: campaign.Build, Subject: classes, Object: w.options["at"]}
		},
	}, "cancel", "base", "ships")
}

func nameCommand(w *war) (response, error) {
	if w.options["name"]+w.options["captain"] == "" {
		return response{}, game.Refuse("Give a new `name` for the ship, or for its `captain`.")
	}
	h, err := w.headquarters("")
	if err != nil {
		return response{}, err
	}
	naming := func(verb campaign.Verb) func(string) campaign.Order {
		return func(name string) campaign.Order {
			return campaign.Order{Verb: verb, Subject: w.options["ship"], Object: name}
		}
	}
	return h.typed(map[string]func(string) campaign.Order{"captain": naming(campaign.NameCaptain), "name": naming(campaign.NameShip)}, "captain", "name")
}

// atHeadquarters acts on a console's control. One that is out of date changes nothing, and brings the console up to date.
func atHeadquarters(changes bool, act func(*headquarters, control) error) func(*war, control) (response, error) {
	return func(w *war, c control) (response, error) {
		h, err := w.headquarters(c.page)
		if err != nil {
			return response{}, err
		}
		scroll, scrolling := c.scroll()
		switch v := h.view(); {
		case c.stop != v.Stop:
			h.page, h.notices = "", []string{"The campaign has moved on since that was drawn, so nothing was changed."}
		case scrolling:
			h.focus, h.scroll = string(c.unit), scroll
		case changes && c.draft != v.Realms[0].Revision:
			h.notices = []string{"Your side's orders have changed since that was drawn, so nothing was done. Here they are."}
		default:
			h.focus = string(c.unit)
			if err := act(h, c); err != nil {
				return response{}, err
			}
		}
		answer, err := h.show()
		answer.Replace = true
		return answer, err
	}
}

func (h *headquarters) turnPage(c control) error {
	h.focus = c.text
	return nil
}

// tapText is an order as a control carries it. No name can hold the bar.
func tapText(verb campaign.Verb, subject, object string) string {
	return strings.Join([]string{string(verb), subject, object}, "|")
}

func (h *headquarters) tap(c control) error {
	parts := strings.Split(c.text, "|")
	if len(parts) != 3 {
		return errUnknownControl
	}
	return h.give(campaign.Order{Verb: campaign.Verb(parts[0]), Subject: parts[1], Object: parts[2]})
}

func (h *headquarters) takeAdvice(control) error {
	if !slices.Contains(h.public().Asked, h.side) {
		return game.Refuse("Nothing is wanted from your side now.")
	}
	h.notices = []string{"Your staff has given these orders. Change any that you dislike."}
	return cmp.Or(h.advise(h.side), h.save())
}
