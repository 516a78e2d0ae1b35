package period_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"hexfleet/internal/period"
)

func TestALengthOfTimeIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"36h", "36 Hours", "1.5d", "1d12h", "1 day, 12 hrs", "1 day and 12 hours", " 36\u00a0h ", "３６ｈ", "2160 min", "a day and 12h", "One day 12h"} {
		d, err := period.Deadline(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, 36*time.Hour, d, typed)
	}
}

func TestALengthOfTimeIsNeverGuessed(t *testing.T) {
	for _, typed := range []string{"2", "-2d", "1,5 days", "2 months", "soon", "5m", "31d", "99999d", "9999w 9999w 9999w 9999w"} {
		_, err := period.Deadline(typed)
		assert.Error(t, err, typed)
	}
}

func TestWordsReadBackAsTheSameTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := time.Duration(rapid.IntRange(10, 30*24*60).Draw(t, "minutes")) * time.Minute
		again, err := period.Deadline(period.Words(d))
		require.NoError(t, err)
		assert.Equal(t, d, again)
	})
}

func TestQuietHours(t *testing.T) {
	for _, typed := range []string{"22:00-07:00", "22-7", "10PM – 7 am", "2200 to 0700", "22.00-7.00"} {
		from, to, err := period.Hours(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, []int{22 * 60, 7 * 60}, []int{from, to}, typed)
	}
	for _, typed := range []string{"10-7", "7-7", "25-3", "13pm-2am", "nights"} {
		_, _, err := period.Hours(typed)
		assert.Error(t, err, typed)
	}
}

func TestTimeZones(t *testing.T) {
	winter := time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC)
	for typed, minutes := range map[string]int{"new york": -300, "america/new_york": -300, "UTC−5": -300, "gmt+5:30": 330, "-3:30": -210, "europe/oslo": 60, "utc": 0} {
		name, err := period.ZoneName(typed)
		require.NoError(t, err, typed)
		_, seconds := winter.In(period.Zone(name)).Zone()
		assert.Equal(t, minutes, seconds/60, typed)
	}
	_, err := period.ZoneName("CST")
	assert.ErrorContains(t, err, "region and city")
}

func TestAwayDatesIncludeTheLastDay(t *testing.T) {
	on := func(day int) time.Time { return time.Date(2027, time.January, day, 0, 0, 0, 0, time.UTC) }
	for typed, want := range map[string][]time.Time{
		"2027-01-06 to 2027-1-10": {on(6), on(11)}, "until 2027-01-10": {on(4), on(11)}, "for 1 week": {on(4), on(11)}, "off": {{}, {}},
	} {
		from, to, err := period.Dates(typed, on(4))
		require.NoError(t, err, typed)
		assert.Equal(t, want, []time.Time{from, to}, typed)
	}
	for _, typed := range []string{"1/2/2027", "2027-02-30", "2026-12-01", "2027-01-10 to 2027-01-06", "2027-06-01"} {
		_, _, err := period.Dates(typed, on(4))
		assert.Error(t, err, typed)
	}
}
