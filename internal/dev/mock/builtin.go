package mock

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
)

// The built-in models that answer. Those that fail are named in builtIn.
const (
	// DefaultModel looks up or refunds an order that it is asked about, or quotes a passage that was recalled,
	// and otherwise says that it is a mock.
	DefaultModel = "mock"
	// ToolTurn calls the first tool on offer for OrderID, then streams ToolTurnText with no delay.
	ToolTurn = "tool-turn"
	// SlowToolTurn is ToolTurn at 50 chunks a second.
	SlowToolTurn = "slow-tool-turn"
	// LongStream streams LongStreamText at 50 chunks a second.
	LongStream = "long-stream"
)

// What the built-in models say, a word a chunk. The words are numbered, so that one lost or repeated shows.
var (
	ToolTurnText   = numberedWords(200)
	LongStreamText = numberedWords(500)
)

// Label begins every answer of DefaultModel.
const Label = "[mock model]"

const (
	slowDelay = time.Second / 50
	advice    = "For a real model, start Roost with OPENAI_API_KEY, ANTHROPIC_API_KEY or OLLAMA_HOST set."
)

func numberedWords(n int) string {
	words := make([]string, n)
	for i := range words {
		words[i] = fmt.Sprintf("w%d", i+1)
	}
	return strings.Join(words, " ")
}

func builtIn() map[string]Model {
	start := Words(Label + " This answer is about to ")
	return map[string]Model{
		DefaultModel: converse,
		ToolTurn:     toolTurn(0),
		SlowToolTurn: toolTurn(slowDelay),
		LongStream:   Always(Reply{Chunks: Words(LongStreamText), Delay: slowDelay}),

		"stall":        Always(Reply{Chunks: start, Stall: true, StallAfter: len(start)}),
		"cut":          Always(Reply{Chunks: start, Cut: true}),
		"stream-error": Always(Reply{Chunks: start, StreamError: "the mock was told to fail mid-stream"}),
		"fail-500":     Always(Reply{Status: http.StatusInternalServerError}),
		"fail-429":     Always(Reply{Status: http.StatusTooManyRequests, RetryAfter: "1"}),
		"fail-401":     Always(Reply{Status: http.StatusUnauthorized}),
	}
}

func toolTurn(delay time.Duration) Model {
	answer := Reply{Chunks: Words(ToolTurnText), Delay: delay}
	return func(req *Request) Reply {
		if len(req.Tools) > 0 && req.Call() == 1 {
			return Call(req.Tools[0].Name, `{"id":"`+OrderID+`"}`)
		}
		return answer
	}
}

var orderPattern = regexp.MustCompile(`\bORD-\d+\b`)

func converse(req *Request) Reply {
	message := withoutRecalled(req.LastUserText())
	id := orderPattern.FindString(message)
	if id != "" && strings.Contains(strings.ToLower(message), "refund") {
		if step, ok := towardsRefund(req, id); ok {
			return step
		}
	}
	if results := req.ToolResults(); len(results) > 0 {
		return Say(Label + " " + report(results[len(results)-1]) + " " + advice)
	}
	if id != "" && len(req.Tools) > 0 {
		return lookUp(req.Tools, id)
	}
	if quoted, ok := quoteRecalled(req); ok {
		return Say(Label + " " + quoted + " " + advice)
	}
	said := texts(req.Messages, "user")
	text := fmt.Sprintf("%s You said %q.", Label, safetext.Shorten(message, 200))
	if len(said) > 1 {
		text += fmt.Sprintf(" That is your message number %d; the first was %q.", len(said), safetext.Shorten(withoutRecalled(said[0]), 200))
	}
	return Say(text + " " + advice)
}

// lookUp calls the likeliest tool, with the id as its first required argument.
func lookUp(tools []Tool, id string) Reply {
	tool := tools[max(0, slices.IndexFunc(tools, func(t Tool) bool { return strings.Contains(strings.ToLower(t.Name), "order") }))]
	var schema struct{ Required []string }
	argument := "id"
	if json.Unmarshal(tool.Parameters, &schema) == nil && len(schema.Required) > 0 {
		argument = schema.Required[0]
	}
	return Call(tool.Name, string(rawjson.Encode(object{argument: id})))
}

func report(result string) string {
	var o order
	if json.Unmarshal([]byte(result), &o) == nil && o.ID != "" && o.Item != "" {
		return fmt.Sprintf("Order %s (%s) is %s, and is due on %s.", o.ID, o.Item, o.Status, o.Due)
	}
	return "The tool answered: " + safetext.Shorten(result, 400)
}
