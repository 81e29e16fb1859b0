package memoryfile

import (
	"encoding/csv"
	"encoding/json"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/files/rows"
)

// FuzzRead checks that in every format each row can be sent and has an id of its own, and each error names its line.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		cleanCSV, "sep=;\r\ntext;date;metadata\r\na;03/04/25 9:00 pm;{}\r\nb;13.4.2025;\r\n", "\xff\xfec\x00\n\x00",
		"```json\n{\"content\": \"a\", \"date\": 1700000000, \"x\": [1]}\n{\"content\": \"a\", \"metadata\": null}\n```",
		"---\na: b\n---\nTitle\n===\n## Part ##\n\ntext\n~~~\n# code\n\n~~~\n* * *\n# Bare",
		"+++\ntitle = 'T'\nuser_id = 7\n+++\nimport {\n\na} from 'b'\n\n<Tab label='x'>\ntext", "q,a,Customer\nb,c,d",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"f.csv", "f.jsonl", "f.md", "f.mdx", "f.txt"} {
			r, derived := &Reader{}, map[string]bool{}
			r.Defaults.AgentID = "a"
			for row, err := range r.Read(name, name, strings.NewReader(text)) {
				if err != nil {
					equal(t, strings.HasPrefix(err.Error(), name+":"), true)
					continue
				}
				m := row.Memory
				if _, err := json.Marshal(m); err != nil || rows.Blank(m.Content) || !utf8.ValidString(m.Content) || row.Line < 1 || derived[m.ExternalID] && row.Derived {
					t.Fatalf("%s: got %+v, %v", row.Place, m, err)
				}
				derived[m.ExternalID] = row.Derived
			}
		}
	})
}

// FuzzCSV checks that what encoding/csv writes is read back.
func FuzzCSV(f *testing.F) {
	f.Add("12\" lamp,\n\n```\nx", "a;b", uint8(1))
	f.Fuzz(func(t *testing.T, content, speaker string, delimiter uint8) {
		if both := content + "," + speaker; !utf8.ValidString(both) || strings.ContainsAny(both, "\x00\r\x1a\uFEFF") || rows.Blank(content) || rows.ColumnName(content) == "content" || totalLabel.MatchString(rows.Squash(content)) {
			return // these are not kept, by design
		}
		var file strings.Builder
		w := csv.NewWriter(&file)
		w.Comma = rune(",;\t|"[delimiter%4])
		equal(t, w.WriteAll([][]string{{"content", "speaker"}, {content, speaker}, {"last", ""}}), nil)
		got := mustRead(t, Reader{}, "f.csv", file.String())
		equal(t, xslices.Map(got, contentOf), []string{rows.Tidy(strings.TrimSpace(content)), "last"})
		equal(t, got[0].Speaker, strings.TrimSpace(speaker))
	})
}

// FuzzDates checks that a date which is accepted can be sent, and that the usual ways of writing it mean the same.
func FuzzDates(f *testing.F) {
	for _, seed := range []string{"Thu, 3rd of April 2025 at 9:05 p.m. +02", "45750.5", "1743670800000", "2025年4月3日", "3/4/25", "9999-12-31T23:00:00-05:00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := dates{given: DayFirst, zone: time.UTC}
		at, err := d.parse(text)
		if err != nil {
			return
		}
		at = at.UTC().Truncate(time.Second)
		if _, err := at.MarshalJSON(); err != nil {
			t.Fatal(err)
		}
		for _, layout := range []string{time.RFC3339, time.RFC1123Z, time.DateTime, time.UnixDate, "02/01/2006 3:04:05 pm"} {
			if again, err := d.parse(at.Format(layout)); err != nil || !again.Equal(at) {
				t.Errorf("%s is read as %s, %v", at.Format(layout), again, err)
			}
		}
	})
}
