package cron

import (
	"testing"
	"time"
)

// FuzzSchedule checks that whatever is accepted is always due again, later each time, and skips no time of its own.
func FuzzSchedule(f *testing.F) {
	f.Add("30 2 * * sat-sun", uint32(1_711_800_000))
	f.Add("*/20 0 0 29 February ?", uint32(4_000_000_000))
	f.Add("0 0-23/7 1,15 * 5-7/2", uint32(1_730_600_000))
	f.Add("@every 1h30m", uint32(0))
	f.Add("@Daily", uint32(1_325_150_000))
	f.Fuzz(func(t *testing.T, expression string, seconds uint32) {
		for _, name := range []string{"", "America/New_York", "Australia/Lord_Howe", "Pacific/Apia"} {
			zone, _ := Zone(name)
			schedule, err := Parse(expression, zone)
			if err != nil {
				return
			}
			from := time.Unix(int64(seconds), 0)
			next := schedule.Next(from)
			if !next.After(from) {
				t.Fatalf("in %q, after %s comes %s", name, from, next)
			}
			halfway := from.Add(next.Sub(from) / 2)
			if _, byClock := schedule.(calendar); byClock && !schedule.Next(halfway).Equal(next) {
				t.Fatalf("in %q, after %s comes %s, but after %s comes %s", name, from, next, halfway, schedule.Next(halfway))
			}
		}
	})
}
