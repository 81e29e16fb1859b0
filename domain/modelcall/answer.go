package modelcall

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/window"
)

// Answer is what a model has written in one call. Its JSON is what is kept while a guardrail's judge looks at it.
type Answer struct {
	domain.Reply
	Text, Reasoning TextBuilder
	// Scale is what the call showed of how the model counts tokens, as window.Scale gives it.
	Scale float64
	// Compaction is what fitting the prompt made, if anything.
	Compaction *window.Compaction
	Charge     domain.Charge
	// Marks are those of the text's marks whose passages the model was sent.
	Marks []int
	// Shortage is that of its budget.Grant.
	Shortage *domain.Failure `json:"-"`
	// CacheKey is nil for an answer that is not to be cached.
	CacheKey []byte

	// toolBytes counts what the model wrote of its tool calls, and undecided what may yet be text or thinking.
	toolBytes, undecided int
}

// TextBuilder is a strings.Builder that can be stored.
type TextBuilder struct{ strings.Builder }

// MarshalText implements encoding.TextMarshaler.
func (t *TextBuilder) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *TextBuilder) UnmarshalText(data []byte) error {
	_, err := t.Write(data)
	return err
}

// Add appends a piece.
func (a *Answer) Add(p Piece) {
	if p.Retracts {
		a.Text.Reset()
	}
	a.Reasoning.WriteString(p.Reasoning)
	a.Text.WriteString(p.Text)
}

// Readable counts the bytes of the text and the reasoning.
func (a *Answer) Readable() int { return a.Text.Len() + a.Reasoning.Len() }

// Written counts all the bytes that the model has written, and will be paid for.
func (a *Answer) Written() int { return a.Readable() + a.toolBytes + a.undecided }

// estimate stands in for the tokens of a provider that reported none. The output cap binds it too.
func (a *Answer) estimate(req *domain.ModelRequest) *domain.Tokens {
	output := domain.EstimateTokens(a.Written() + len(a.Refusal))
	if limit := req.Settings.MaxOutputTokens; limit != nil {
		output = min(output, int64(*limit))
	}
	return &domain.Tokens{Input: domain.EstimateTokens(req.Bytes()), Output: output}
}

// flaw says why an answer that the provider has finished is no answer, or is nil if it is one.
func (a *Answer) flaw(tools []domain.ToolSpec, outputSchema domain.JSON) *domain.ProviderError {
	flawed := func(fault domain.Fault, message string) *domain.ProviderError {
		return &domain.ProviderError{Fault: fault, Message: message}
	}
	blank := strings.TrimSpace(a.Text.String()) == ""
	switch {
	case a.Refusal != "":
		return flawed(domain.FaultRefused, a.Refusal)
	case a.Truncated && a.toolBytes > 0:
		return flawed(domain.FaultCut, "the output limit was reached in the middle of a tool call: raise settings.maxOutputTokens")
	case a.Truncated && blank:
		return flawed(domain.FaultCut, "the output limit was reached before there was an answer: raise settings.maxOutputTokens")
	case len(a.ToolRequests) > 0:
		return nil
	case blank:
		return flawed(domain.FaultTransient, "the model's answer was empty")
	case writesCall(a.Text.String(), tools, outputSchema):
		return flawed(domain.FaultTransient, "the model wrote a tool call as text, so no tool was called: "+
			"the call was malformed, or its server has no parser for this model's calls")
	default:
		return nil
	}
}

var (
	// callMarkup matches how the families of open models begin a tool call, which their server should have parsed.
	callMarkup = regexp.MustCompile(`(?m)(^|[.:!]\s*)(<tool_call>\s*([\[{<]|\w+\s*<arg_key>)|<function=|<function_calls>|` +
		`\[TOOL_CALLS\]\s*[\w\[{]|<\|python_tag\|>|<[|｜]tool.calls?.(section.)?begin[|｜]>)`)
	codeBlock = regexp.MustCompile("(?s)```.*?```")
)

// writesCall reports whether a text is an attempt to call a tool, and not just about one or the data that was asked for.
func writesCall(text string, tools []domain.ToolSpec, outputSchema domain.JSON) bool {
	if len(tools) == 0 {
		return false
	}
	bare := Unfence(text)
	if strings.ContainsAny(text, "<[") && callMarkup.MatchString(codeBlock.ReplaceAllString(text, "")) && !json.Valid([]byte(bare)) {
		return true
	}
	if !strings.HasPrefix(bare, "{") && !strings.HasPrefix(bare, "[") {
		return false
	}
	call := gjson.Parse(strings.TrimPrefix(bare, "["))
	named := slices.ContainsFunc(tools, func(t domain.ToolSpec) bool { return t.Name == call.Get("name").Str })
	return named && slices.ContainsFunc([]string{"arguments", "parameters"}, func(key string) bool {
		return call.Get(key).Exists() && !strings.Contains(string(outputSchema), `"`+key+`":`)
	})
}

var fenced = regexp.MustCompile("(?s)^```[a-zA-Z]*\\s*(.*?)\\s*```$")

// Unfence takes a text out of the code block that is all of it, if there is one.
func Unfence(text string) string { return fenced.ReplaceAllString(strings.TrimSpace(text), "$1") }
