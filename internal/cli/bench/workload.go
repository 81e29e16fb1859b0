package bench

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/roost-server/roost/internal/cli/bench/shop"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	// Instructions and Question are what the agents of the toy turn and the long stream are told and asked.
	Instructions = "You answer questions about orders."
	Question     = "Where is order " + mock.OrderID + "?"

	// realQuestion names the turn's place in its conversation, by which the mock knows how much history is due.
	realQuestion = realOpening + "%d. Where is order ORD-%d now, and will it be here before the weekend?"
	realOpening  = "This is my question number "
)

// Workload is a model of NewMock, and the answer that it must come to.
type Workload struct {
	Model, Answer string
	// Message is what a user sends after some earlier turns.
	Message func(earlier int) string
}

var (
	// ToolTurn and LongStream are each a new session and one message, for an agent with one HTTP tool.
	ToolTurn   = Workload{mock.ToolTurn, mock.ToolTurnText, toyMessage}
	LongStream = Workload{mock.LongStream, mock.LongStreamText, toyMessage}
	// RealTurn is a turn of a long conversation with the agent of package shop.
	RealTurn = Workload{"real-turn", mock.ToolTurnText, realMessage}
)

func toyMessage(int) string { return Question }

func realMessage(earlier int) string { return fmt.Sprintf(realQuestion, earlier+1, rand.IntN(1e6)) }

// NewMock returns a mock whose turns give the right answer only if they are shown all that they should be. So a check
// of the text is a check of the whole turn, whatever the server.
func NewMock() *mock.Server {
	server := mock.New()
	server.Script(ToolTurn.Model, toyTurn)
	server.Script(RealTurn.Model, RealModel)
	server.Handle("GET /shop/orders/{id}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(shop.Order(r.PathValue("id")))
	})
	return server
}

var answer = mock.Say(mock.ToolTurnText)

func toyTurn(req *mock.Request) mock.Reply {
	switch results := req.ToolResults(); {
	case len(results) == 0:
		return mock.Call("get_order", `{"id":"`+mock.OrderID+`"}`)
	case strings.Contains(results[0], "shipped"):
		return answer
	default:
		return mock.Say("The tool answered: " + results[0])
	}
}

// RealModel is the model of RealTurn. The user's message may have other text around the question.
func RealModel(req *mock.Request) mock.Reply {
	const tools, resultBytes = 25, 4800
	var number, order int
	_, question, _ := strings.Cut(req.LastUserText(), realOpening)
	if _, err := fmt.Sscanf(realOpening+question, realQuestion, &number, &order); err != nil {
		return mock.Say("The question was changed to: " + req.LastUserText())
	}
	var results, answers int
	for _, m := range req.Messages {
		switch {
		case m.Role == "tool" && len(m.Text) > resultBytes:
			results++
		case m.Role == "assistant" && m.Text == mock.ToolTurnText:
			answers++
		}
	}
	fresh := len(req.ToolResults())
	switch {
	case !strings.Contains(req.Messages[0].Text, strings.TrimSpace(shop.Instructions)):
		return mock.Say("The instructions are missing.")
	case len(req.Tools) != tools:
		return mock.Say(fmt.Sprintf("There are %d tools.", len(req.Tools)))
	case answers != number-1 || results != number-1+fresh:
		return mock.Say(fmt.Sprintf("Question %d came with %d answers and %d whole results.", number, answers, results))
	case fresh == 0:
		call := mock.ToolCall{ID: fmt.Sprintf("call_%d_%d", number, order), Name: "get_order", Arguments: fmt.Sprintf(`{"id":"ORD-%d"}`, order)}
		return mock.Reply{ToolCalls: []mock.ToolCall{call}}
	}
	return answer
}
