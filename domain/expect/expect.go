// Package expect has the one format in which a test file and a dataset's case say what must come of an execution.
package expect

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

const shownBytes = 300

// Expectation is what must hold of a finished execution. Without Error, that must have succeeded.
type Expectation struct {
	Error domain.FailureCode `json:"error"`
	// Tools is nil for any calls, and empty for none.
	Tools    list[Call]   `json:"tools"`
	Contains list[string] `json:"contains"`
	Excludes list[string] `json:"excludes"`
	Matches  string       `json:"matches"`
	Data     domain.JSON  `json:"data"`
	Check    list[string] `json:"check"`
}

// Call is a tool call that must have been made.
type Call struct {
	Name      string      `json:"name"`
	Arguments domain.JSON `json:"arguments"`
	// Status is SUCCEEDED if it is empty.
	Status domain.ToolCallStatus `json:"status"`
}

// list may be written as its one item, as in GraphQL.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if rawjson.IsNull(data) {
		return nil
	}
	if data[0] != '[' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	dec := json.NewDecoder(strings.NewReader(string(data)))
	dec.DisallowUnknownFields()
	return dec.Decode((*[]T)(l))
}

var (
	failureCodes = []domain.FailureCode{
		domain.FailProvider, domain.FailNoModel, domain.FailTimeout, domain.FailMaxTurns, domain.FailInvalidOutput, domain.FailRefused,
		domain.FailBudget, domain.FailGuardrail, domain.FailDepth, domain.FailStep, domain.FailInternal,
	}
	callEndings = []domain.ToolCallStatus{domain.ToolSucceeded, domain.ToolFailed, domain.ToolRejected, domain.ToolExpired, domain.ToolCancelled}
)

// Read decodes an expectation, which may be absent, and returns what is wrong with it.
func Read(document domain.JSON) (x Expectation, p domain.Problems) {
	p = domain.Decode(document, &x)
	if p != nil {
		return x, p
	}
	if x.Error != "" {
		domain.OneOf(&p, "error", failureCodes, x.Error)
	}
	domain.Each(&p, "tools", x.Tools, nil, func(c Call) (p domain.Problems) {
		p.Required("name", c.Name, 256)
		domain.OneOf(&p, "status", callEndings, cmp.Or(c.Status, domain.ToolSucceeded))
		return p
	})
	if _, err := regexp.Compile(x.Matches); err != nil {
		p.Add("matches", "%v", err)
	}
	domain.Each(&p, "check", x.Check, nil, jq.Check)
	return x, p
}

// outcome is what Unmet itself reads of an execution.
type outcome struct {
	Status     domain.ExecutionStatus
	Error      *domain.Failure
	StopReason domain.StopReason
	Workflow   *struct{}
	Text       string
	Data       domain.JSON
	ToolCalls  []madeCall
}

type madeCall struct {
	Call
	Result domain.JSON
}

// Unmet returns what does not hold of a finished execution, which is given as JSON with the API's names for its fields.
// The expectation must have come from Read.
func (x Expectation) Unmet(ctx context.Context, execution domain.JSON) (p domain.Problems) {
	var e outcome
	_ = json.Unmarshal(execution, &e) // Roost has written it.
	switch {
	case x.Error == "" && e.Error != nil:
		p.Add("", "the execution failed with %s: %s", e.Error.Code, strings.Join(strings.Fields(e.Error.Message), " "))
		return p // The rest would only repeat that.
	case x.Error != "" && e.Error == nil:
		p.Add("error", "the execution ended as %s", e.Status)
	case x.Error != "" && x.Error != e.Error.Code:
		p.Add("error", "the execution failed with %s", e.Error.Code)
	case e.StopReason == domain.StopLength:
		p.Add("", "the answer was cut at the output limit")
	}
	p = slices.Concat(p, x.unmetCalls(e.ToolCalls), x.unmetText(e.answer()))
	if !rawjson.IsNull(x.Data) && !matchesSubset(e.Data, x.Data) {
		p.Add("data", "the data is %s", quoted(e.Data))
	}
	for i, filter := range x.Check {
		if passed, err := jq.Test(ctx, filter, execution); err != nil {
			p.Add(fmt.Sprintf("check[%d]", i), "%v", err)
		} else if !passed {
			p.Add(fmt.Sprintf("check[%d]", i), "is not true")
		}
	}
	return p
}

// answer is an agent's text, or a workflow's output as text.
func (e outcome) answer() string {
	if e.Workflow == nil || rawjson.IsNull(e.Data) {
		return e.Text
	}
	return rawjson.Plain(e.Data)
}

func (x Expectation) unmetCalls(made []madeCall) (p domain.Problems) {
	names := xslices.Map(made, func(call madeCall) string { return call.Name })
	if x.Tools != nil && !slices.EqualFunc(x.Tools, names, func(want Call, name string) bool { return want.Name == name }) {
		p.Add("tools", "the calls were [%s]", safetext.Shorten(strings.Join(names, ", "), shownBytes))
		return p
	}
	for i, want := range x.Tools {
		if !rawjson.IsNull(want.Arguments) && !matchesSubset(made[i].Arguments, want.Arguments) {
			p.Add(fmt.Sprintf("tools[%d].arguments", i), "were %s", quoted(made[i].Arguments))
		}
		if made[i].Status != cmp.Or(want.Status, domain.ToolSucceeded) {
			p.Add(fmt.Sprintf("tools[%d].status", i), "was %s, with the result %s", made[i].Status, quoted(made[i].Result))
		}
	}
	return p
}

func (x Expectation) unmetText(text string) (p domain.Problems) {
	lower := strings.ToLower(text)
	has := func(part string) bool { return strings.Contains(lower, strings.ToLower(part)) }
	answer := safetext.Shorten(text, shownBytes)
	for i, part := range x.Contains {
		if !has(part) {
			p.Add(fmt.Sprintf("contains[%d]", i), "%q is not in the answer %q", part, answer)
		}
	}
	for i, part := range x.Excludes {
		if has(part) {
			p.Add(fmt.Sprintf("excludes[%d]", i), "%q is in the answer %q", part, answer)
		}
	}
	if !regexp.MustCompile(x.Matches).MatchString(text) { // Read has compiled it.
		p.Add("matches", "the answer is %q", answer)
	}
	return p
}

func quoted(value domain.JSON) string {
	return safetext.Shorten(string(rawjson.Encode(value)), shownBytes)
}
