package cases

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/cli/api"
)

type junitTotals struct {
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Seconds  float64 `xml:"time,attr"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitTotals
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (t *junitTotals) add(r Result) {
	t.Tests, t.Failures = t.Tests+1, t.Failures+min(len(r.Failures), 1)
	t.Seconds = math.Round((t.Seconds+r.Seconds)*1000) / 1000 // The format allows three places.
}

// JUnit returns the results as the XML that CI servers read, with a suite for each agent or workflow.
func JUnit(results []Result) string {
	var report struct {
		XMLName xml.Name `xml:"testsuites"`
		junitTotals
		Suites []*junitSuite `xml:"testsuite"`
	}
	for _, r := range results {
		at := slices.IndexFunc(report.Suites, func(s *junitSuite) bool { return s.Name == r.Subject })
		if at < 0 {
			at, report.Suites = len(report.Suites), append(report.Suites, &junitSuite{Name: r.Subject})
		}
		c := junitCase{Class: r.Subject, Name: r.Name, Seconds: r.Seconds}
		if len(r.Failures) > 0 {
			c.Failure = &junitFailure{r.Failures[0], strings.Join(r.Failures, "\n")}
		}
		if r.Execution != nil {
			c.Output = answerOf(r.Execution)
		}
		suite := report.Suites[at]
		suite.Cases = append(suite.Cases, c)
		suite.add(r)
		report.add(r)
	}
	text, _ := xml.MarshalIndent(report, "", "  ") // The report holds only strings and numbers.
	return xml.Header + string(text) + "\n"
}

// answerOf is an agent's text, or a workflow's output as text.
func answerOf(e *api.ExecutionInFull) string {
	if e.Workflow == nil || e.Data == nil {
		return e.Text
	}
	return rawjson.Plain(*e.Data)
}
