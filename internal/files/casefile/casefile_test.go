package casefile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// read returns the cases as JSON, or else the problems.
func read(t *testing.T, name, text string, columns ...string) string {
	t.Helper()
	var r Reader
	for _, column := range columns {
		if err := r.Columns.Set(column); err != nil {
			t.Fatal(err)
		}
	}
	if problems := r.Read(name, strings.NewReader(text)); problems != nil {
		return errors.Join(problems...).Error()
	}
	return string(rawjson.Encode(xslices.Map(r.Cases, func(row imports.CaseRow) domain.CaseInput { return row.Case })))
}

func TestFilesThatMeanTheSame(t *testing.T) {
	want := read(t, "f.jsonl", `{"name": "sum", "message": "Café, 2+2", "endUser": "007", "approve": ["a", "b"], "expect": {"contains": ["4", "x"]}}`)
	if !strings.Contains(want, `"endUser":"007","message":"Café, 2+2","approve":["a","b"],"expect":{"contains":["4","x"]}`) {
		t.Fatal(want)
	}
	for _, file := range [][]string{
		{"f.csv", "name,message,endUser,approve,contains,contains\nsum,\"Café, 2+2\",007,a b,4,x"},
		{"F.CSV", "\uFEFFOur cases\r\n\r\nName;Question;User ID;Approve;Contains;;\r\n;;;\r\nsum; Cafe\u0301,\u00a02+2 ;007;a, b;\"[\"\"4\"\",\"\"x\"\"]\";;\r\n"},
		{"f.tsv", "id\tnotes\task\tend_user\tapprove\texpect\tgold\nsum\tnew\tCafé, 2+2\t007\ta;b\t\"{\"\"contains\"\": \"\"4\"\"}\"\tx", "id=name", "notes=", "Ask=message", "gold=contains"},
		{"f.json", "[\n" + `{"name": "sum", "input": "Café, 2+2", "end_user": " 007", "data": null, "approve": "a,b", "contains": 4, "Contains": ["x"]}` + "\n]"},
	} {
		if got := read(t, file[0], file[1], file[2:]...); got != want {
			t.Errorf("%q:\n got %s\nwant %s", file[1], got, want)
		}
	}
}

func TestValuesKeepTheirMeaning(t *testing.T) {
	for _, c := range [][3]string{
		{"f.csv", "data\n" + `"{""b"": 9007199254740993, ""a"": 1.50}"`, `"data":{"b":9007199254740993,"a":1.50}`},
		{"f.csv", "message,contains\nSort,\"[1, 2]\"", `"contains":["[1, 2]"]`},
		{"f.csv", "name,message,contains\ntotal,17,17", `"name":"total"`},
		{"f.csv", "message,matches\n\"One\n\nTwo\",^a|b$", `"message":"One\n\nTwo","expect":{"matches":"^a|b$"}`},
		{"f.jsonl", `{"message": " e\u0301 ", "contains": "[\"a\"]"}`, "\"message\":\" e\u0301 \"" + `,"expect":{"contains":["[\"a\"]"]}`},
	} {
		if got := read(t, c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%q:\n got %s\nwant %s", c[1], got, c[2])
		}
	}
}

func TestAMadeNameFollowsTheInputAlone(t *testing.T) {
	names := func(text string) []string {
		var r Reader
		r.Read("f.csv", strings.NewReader("message,tenant,contains\n"+text))
		return xslices.Map(r.Cases, func(row imports.CaseRow) string { return row.Case.Name })
	}
	first, edited := names("Hi,,a\nHi,acme,a\nHi,,b"), names("Hi,acme,changed\nHi,,a")
	if first[0] == first[1] || first[2] != first[0]+"-2" || edited[0] != first[1] || edited[1] != first[0] || !strings.HasPrefix(first[0], "Hi #") {
		t.Errorf("%q, and then %q", first, edited)
	}
}

func TestProblemsNameTheirRows(t *testing.T) {
	for _, c := range [][3]string{
		{"f.csv", "message,containing\nHi,\nHo,a\nHu,b", `f.csv:3: "containing" is no field of a case`},
		{"f.csv", "text,gold\nHi,a", "f.csv:1: no header was found"},
		{"f.csv", "message\n", "f.csv: holds no cases"},
		{"f.csv", "message,data\nHi,{\nHo,1\nHu,x", "f.csv:2: data: must be JSON, such as {\"order\": \"ORD-10442\"}\nf.csv:4: data: must be JSON"},
		{"f.csv", "message,contains\nHi, you,a", "f.csv:2: the header has 2 columns"},
		{"f.csv", "input,prompt\na,b", "f.csv:2: message: is given twice"},
		{"f.csv", "message\ncaf\xe9", "f.csv:2: this line is not UTF-8"},
		{"f.csv", "message\n" + strings.Repeat("Hi\n", domain.MaxCases+1), fmt.Sprintf("f.csv:%d: a dataset may have at most", domain.MaxCases+2)},
		{"f.jsonl", `{"input": {"a": 1}}`, "f.jsonl:1: message: must be text"},
		{"f.jsonl", `{"message": "a", "matches": "a", "expect": {"matches": "b"}}`, "f.jsonl:1: matches: is also in expect"},
		{"f.jsonl", `{"message": "a", "expect": "Friday"}`, "f.jsonl:1: expect: must be an object"},
		{"f.jsonl", "\n\"Hi\"", "f.jsonl:2: each case must be one JSON object"},
		{"f.xlsx", "PK", "f.xlsx: the name does not end in .csv"},
	} {
		got := read(t, c[0], c[1])
		if !strings.HasPrefix(got, c[2]) || strings.Count(got, "\n") != strings.Count(c[2], "\n") {
			t.Errorf("%.80q:\n got %.300s\nwant %s", c[1], got, c[2])
		}
	}
}

// FuzzRead checks that each case can be sent, and that each problem names its file.
func FuzzRead(f *testing.F) {
	f.Add("name,message,data,contains,expect\na,b,[1],\"[\"\"c\"\"]\",{}")
	f.Add(`{"input": "a", "excludes": ["b"], "expect": {"excludes": "c"}, "approve": "d e"}`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"f.csv", "f.jsonl"} {
			if got := read(t, name, text); !strings.HasPrefix(got, `[{"name":"`) && !strings.HasPrefix(got, name+":") {
				t.Errorf("%s gave %s", name, got)
			}
		}
	})
}
