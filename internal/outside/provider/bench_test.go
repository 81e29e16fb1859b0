package provider_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/cli/bench/shop"
	"github.com/roost-server/roost/internal/dev/mock"
	"github.com/roost-server/roost/internal/outside/provider"
	"github.com/roost-server/roost/internal/outside/provider/providertest"
	"github.com/roost-server/roost/internal/outside/safehttp"
)

// realRequest is that of the real turn in `make bench`, which itself speaks only Chat Completions.
func realRequest() domain.ModelRequest {
	req := domain.ModelRequest{Model: "m", Instructions: shop.Instructions}
	for _, tool := range gjson.ParseBytes(shop.Tools).Array() {
		parameters := domain.JSON(tool.Get("parameters").Raw)
		req.Tools = append(req.Tools, domain.ToolSpec{Name: tool.Get("name").Str, Description: tool.Get("description").Str, Parameters: parameters})
	}
	for i := range 10 {
		id := fmt.Sprint("call_", i)
		req.Messages = append(req.Messages,
			providertest.User("Where is my order?"),
			domain.PromptMessage{Role: domain.RoleAssistant, ToolRequests: []domain.ToolRequest{{ID: id, Name: "get_order", Arguments: `{"id":"ORD-1"}`}}},
			providertest.Answer(id, string(shop.Order(id))),
			domain.PromptMessage{Role: domain.RoleAssistant, Text: mock.ToolTurnText},
		)
	}
	req.Messages = append(req.Messages, providertest.User("And now?"))
	return req
}

// BenchmarkSendingARealRequest times each adapter up to a refusal, and so without an answer to read.
func BenchmarkSendingARealRequest(b *testing.B) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.WriteHeader(http.StatusPaymentRequired)
	}))
	defer server.Close()
	clients := safehttp.New(nil)
	defer clients.Close()
	req := realRequest()
	for _, service := range []domain.Service{domain.ServiceCompatible, domain.ServiceOpenAI, domain.ServiceAnthropic, domain.ServiceOllama} {
		b.Run(string(service), func(b *testing.B) {
			adapter := provider.Open(clients, domain.Target{Service: service, Endpoint: server.URL, Trusted: true})
			b.ReportAllocs()
			for b.Loop() {
				for _, err := range adapter.Stream(b.Context(), req) {
					providertest.WantFault(b, err, domain.FaultQuota, "402")
				}
			}
		})
	}
}
