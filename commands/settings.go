package commands

import (
	"cmp"
	"fmt"
	"time"

	"hexfleet/game"
	"hexfleet/internal/period"
	"hexfleet/store"
)

func settingsCommand() command {
	return command{Command{Name: "settings", About: "Your quiet hours, away dates and direct messages", Anywhere: true, Options: []Option{
		textOption("timezone", "Such as Europe/London or UTC-5").suggested(),
		textOption("quiet", "Hours with no pings or deadlines, such as 22:00-07:00, or off"),
		textOption("away", "Such as 5 days, or 2027-01-03 to 2027-01-10, or off"),
		{Name: "dms", About: "Be told by direct message, rather than by a mention", Kind: Boolean},
	}}, changeSettings, map[string]suggester{"timezone": suggestZones}}
}

func changeSettings(r *request) (response, error) {
	s, err := r.tx.Settings(r.User)
	if typed := r.options["timezone"]; typed != "" && err == nil {
		s.Zone, err = period.ZoneName(typed)
	}
	if typed := r.options["quiet"]; typed != "" && err == nil {
		if s.QuietFrom, s.QuietTo, err = period.Hours(typed); s.Zone == "" && s.QuietFrom != s.QuietTo {
			err = game.Refuse("Quiet hours need your `timezone` too, such as `Europe/London` or `UTC-5`.")
		}
	}
	if typed := r.options["away"]; typed != "" && err == nil {
		s.AwayFrom, s.AwayTo, err = period.Dates(typed, r.wall.In(period.Zone(s.Zone)))
	}
	if r.options["dms"] != "" {
		s.Direct = r.flag("dms")
	}
	if err != nil {
		return response{}, err
	}
	answer := say("%s", r.describeSettings(s))
	answer.Lookup = true
	return answer, r.tx.SaveSettings(r.User, s)
}

func (r *request) describeSettings(s store.Settings) string {
	quiet, away, told := "none", "no", "by a mention in the battle's thread"
	if s.QuietFrom != s.QuietTo {
		quiet = fmt.Sprintf("%02d:%02d to %02d:%02d. Pings and deadlines wait until they end", s.QuietFrom/60, s.QuietFrom%60, s.QuietTo/60, s.QuietTo%60)
	}
	if s.AwayTo.After(r.wall) {
		away = fmt.Sprintf("%s to %s. Deadlines wait for you, out of %s of leave in each battle", stamp(s.AwayFrom), stamp(s.AwayTo), period.Words(mostLeave))
	}
	if s.Direct {
		told = "by direct message, or in the thread if that is refused"
	}
	return fmt.Sprintf("**Your settings**, in every server\nTime zone: %s.\nQuiet hours: %s.\nAway: %s.\nYou are told %s.", cmp.Or(s.Zone, "not set"), quiet, away, told)
}

func suggestZones(_ *request, typed string) ([]Item, error) {
	return matching(asItems(period.CommonZones), typed), nil
}

// settingsOf falls back on the defaults, since a ping at a bad hour is better than a battle that stops.
func (r *request) settingsOf(user UserID) store.Settings {
	s, err := r.tx.Settings(user)
	if err != nil {
		r.config.Log.Error("cannot read someone's settings", "user", user, "error", err)
	}
	return s
}

// quietUntil is when someone's quiet hours end, or 0 if they are not in them now.
func (r *request) quietUntil(user UserID) store.Uptime {
	const day = 24 * 60
	s := r.settingsOf(user)
	local := r.wall.In(period.Zone(s.Zone))
	minute := 60*local.Hour() + local.Minute()
	if (minute-s.QuietFrom+day)%day >= (s.QuietTo-s.QuietFrom+day)%day {
		return 0
	}
	end := time.Date(local.Year(), local.Month(), local.Day(), 0, minute+(s.QuietTo-minute+day)%day, 0, 0, local.Location())
	return max(r.uptime(end), r.now+1)
}
