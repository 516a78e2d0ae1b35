package period

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"hexfleet/game"
)

// CommonZones are for suggestions. Any IANA name will do.
var CommonZones = []string{
	"UTC", "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles", "America/Anchorage", "America/Phoenix",
	"America/Toronto", "America/Vancouver", "America/Mexico_City", "America/Sao_Paulo", "Europe/London", "Europe/Paris", "Europe/Berlin",
	"Europe/Madrid", "Europe/Rome", "Europe/Warsaw", "Europe/Helsinki", "Africa/Johannesburg", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo",
	"Australia/Perth", "Australia/Sydney", "Pacific/Auckland", "Pacific/Honolulu",
}

var offset = regexp.MustCompile(`^(?:UTC|GMT)? ?([+-])(0?\d|1[0-4])(?::?(00|30|45))?$`)

// tidy evens out the case, spaces and dashes that phones produce.
func tidy(typed string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("−", "-", "–", "-", "—", "-").Replace(strings.ToLower(norm.NFKC.String(typed)))), " ")
}

// ZoneName reads an IANA name, a common one's city, or an offset such as UTC-5.
func ZoneName(typed string) (string, error) {
	if parts := offset.FindStringSubmatch(strings.ToUpper(tidy(typed))); parts != nil {
		return strings.TrimSuffix("UTC"+parts[1]+parts[2]+":"+parts[3], ":"), nil
	}
	want := game.Fold(typed)
	if at := slices.IndexFunc(CommonZones, func(z string) bool { return want == game.Fold(z) || want == game.Fold(z[strings.Index(z, "/")+1:]) }); at >= 0 {
		return CommonZones[at], nil
	}
	// EST and its like are left out, since Go takes them to have no summer time.
	titled := strings.ReplaceAll(cases.Title(language.English).String(strings.ReplaceAll(tidy(typed), "_", " ")), " ", "_")
	for _, name := range []string{strings.TrimSpace(typed), titled} {
		if _, err := time.LoadLocation(name); err == nil && strings.Contains(name, "/") {
			return name, nil
		}
	}
	return "", game.Refuse("I do not know the time zone %s. Give a region and city, such as `America/New_York`, or an offset, such as `UTC-5`.", game.Quote(typed))
}

// Zone is the zone of a ZoneName, or UTC for none.
func Zone(name string) *time.Location {
	if parts := offset.FindStringSubmatch(name); parts != nil {
		minutes, _ := strconv.Atoi(parts[3])
		east, _ := time.ParseDuration(parts[1] + parts[2] + "h" + strconv.Itoa(minutes) + "m")
		return time.FixedZone(name, int(east/time.Second))
	}
	if zone, err := time.LoadLocation(name); err == nil {
		return zone
	}
	return time.UTC
}

func isOff(typed string) bool {
	return slices.Contains([]string{"off", "none", "no", "back"}, game.Fold(typed))
}

var hours = regexp.MustCompile(`^(\d\d?)(?:[:.]?([0-5]\d))? ?([ap]m)? ?(?:-|to|until) ?(\d\d?)(?:[:.]?([0-5]\d))? ?([ap]m)?$`)

// LongestQuiet is the most that Hours allows.
const LongestQuiet = 12 * time.Hour

// Hours reads a part of the day, such as `22:00-07:00` or `10pm to 7am`, as minutes after midnight.
func Hours(typed string) (from, to int, err error) {
	const day = 24 * 60
	parts := hours.FindStringSubmatch(strings.NewReplacer("midnight", "12am", "noon", "12pm").Replace(tidy(typed)))
	minutes := func(parts []string) int {
		hour, _ := strconv.Atoi(parts[0])
		minute, _ := strconv.Atoi(parts[1])
		if hour > 24 || parts[2] != "" && hour > 12 {
			err = game.Refuse("There is no hour %d%s.", hour, parts[2])
		} else if parts[2] != "" {
			hour = hour%12 + map[string]int{"pm": 12}[parts[2]]
		}
		return (60*hour + minute) % day
	}
	switch {
	case isOff(typed):
		return 0, 0, nil
	case parts == nil:
		return 0, 0, game.Refuse("I could not read %s as hours. Try `22:00-07:00`, `10pm-7am` or `off`.", game.Quote(typed))
	}
	if from, to = minutes(parts[1:4]), minutes(parts[4:7]); err == nil && ((to-from+day)%day > int(LongestQuiet.Minutes()) || from == to) {
		err = game.Refuse("Quiet hours can be up to 12 hours long. Use the 24-hour clock, or add `am` and `pm`.")
	}
	return from, to, err
}

var dates = regexp.MustCompile(`^(?:from )?(\d{4}-\d\d?-\d\d?)? ?(?:to|until|-|\.\.)? ?(\d{4}-\d\d?-\d\d?)$`)

const longestAbsence = 60 * Day

// Dates reads `5 days` from now, `until 2027-01-10`, or two dates, in now's zone. The last day is included.
func Dates(typed string, now time.Time) (from, to time.Time, err error) {
	parts := dates.FindStringSubmatch(tidy(typed))
	switch {
	case isOff(typed):
		return from, to, nil
	case parts == nil && (strings.ContainsAny(typed, "/-") || !part.MatchString(inFigures(tidy(typed)))):
		return from, to, game.Refuse("I could not read %s. Give a length, such as `5 days`, or dates as year, month and day: `2027-01-03 to 2027-01-10`.", game.Quote(typed))
	case parts == nil:
		length, err := Parse(strings.TrimPrefix(tidy(typed), "for "), time.Hour, longestAbsence)
		return now, now.Add(length), err
	}
	if from = now; parts[1] != "" {
		from, err = time.ParseInLocation("2006-1-2", parts[1], now.Location())
	}
	last, lastErr := time.ParseInLocation("2006-1-2", parts[2], now.Location())
	switch to = last.AddDate(0, 0, 1); {
	case err != nil || lastErr != nil:
		return from, to, game.Refuse("%s has a date that is not in the calendar.", game.Quote(typed))
	case !to.After(now) || !to.After(from) || to.Sub(from) > longestAbsence:
		return from, to, game.Refuse("An absence must end in the future, and last %s at most.", Words(longestAbsence))
	}
	return from, to, nil
}
