package doors_test

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/dev/mock"
)

var (
	tckCheckout = flag.String("tck", "", "a checkout of a2aproject/a2a-tck, to run against the A2A door")
	tckPython   = flag.String("tck.python", "python3", "a Python that has the TCK's requirements")
)

// TestA2ATCK is what `make test-a2a-tck` runs.
func TestA2ATCK(t *testing.T) {
	if *tckCheckout == "" {
		t.Skip("needs -tck")
	}
	n := start(t)
	n.apply(`{"name": "counter", "modelId": "llm/counter", "config": {"outputSchema": {"type": "object"}}}`)
	files := httptest.NewServer(http.HandlerFunc(fileAgent))
	defer files.Close()
	n.apply(`{"connections": [
		{"name": "llm", "service": "OPENAI_COMPATIBLE", "endpoint": "` + n.MockURL + `/v1"},
		{"name": "files", "service": "A2A", "endpoint": "` + files.URL + `"}],
	"config": {"tools": [
		{"name": "ask", "client": true, "endUserMay": ["ANSWER"]},
		{"name": "export", "endUserMay": ["SEE"], "a2a": {"connection": "files"}},
		{"name": "count", "handoff": "counter"}]}}`)
	n.Mock.Script("m", playScenario)
	n.Mock.Script("counter", mock.Always(mock.Say(`{"key": "value", "count": 42}`)))
	proxy := httptest.NewServer(tckProxy(n))
	defer proxy.Close()

	run := exec.CommandContext(t.Context(), *tckPython, "run_tck.py", "--sut-host", proxy.URL+"/a2a/a", "--level", "must", "--", "-rfs")
	run.Dir, run.Stdout, run.Stderr = *tckCheckout, os.Stdout, os.Stderr
	if err := run.Run(); err != nil {
		t.Errorf("not all of the TCK has passed (%v): docs/mcp-and-a2a.md lists the failures that are known", err)
	}
}

// tckProxy adds the key, for which the TCK has no option. It changes no answer.
func tckProxy(n node) http.Handler {
	target, _ := url.Parse(n.URL)
	var sent atomic.Int64
	return &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.SetXForwarded()
		r.Out.Close = true
		r.Out.Header.Set("Authorization", "Bearer "+n.key)
		body, _ := io.ReadAll(r.In.Body)
		body = nameScenario(body, sent.Add(1))
		r.Out.Body, r.Out.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	}}
}

// nameScenario copies a message's id, by which the TCK picks a scenario, to a text part, where a model can read it. It also
// numbers the id. The TCK sends the same message many times for a new task, and Roost would take those for repeats.
func nameScenario(request []byte, number int64) []byte {
	id, parts := gjson.GetBytes(request, "params.message.messageId").Str, gjson.GetBytes(request, "params.message.parts").Array()
	if id == "" || len(parts) == 0 {
		return request
	}
	var named []any
	for _, part := range parts {
		named = append(named, domain.JSON(part.Raw))
	}
	message := vars{"messageId": fmt.Sprint(id, "-", number), "parts": append(named, vars{"text": id})}
	return rawjson.MergePatch(request, rawjson.Encode(vars{"params": vars{"message": message}}))
}

// playScenario does what the TCK's scenarios/*.feature ask of an agent, as far as a model can.
func playScenario(r *mock.Request) mock.Reply {
	asked := func(scenario string) bool { return strings.Contains(r.Messages[len(r.Messages)-1].Text, scenario) }
	switch {
	case asked("tck-input-required"):
		return mock.Call("ask", "{}")
	case asked("tck-artifact-text"):
		return mock.Say("Generated text content")
	case asked("artifact-file"):
		return mock.Call("export", `{"message": "Export."}`)
	case asked("tck-artifact-data"):
		return mock.Call("count", `{"message": "Count."}`)
	case asked("tck-message-response"):
		return mock.Say("Direct message response")
	case asked("tck-stream-artifact-chunked"):
		return mock.Say("chunk-1 chunk-2")
	case asked("test-resubscribe-message-id"):
		return mock.Reply{Chunks: []string{"Done."}, Delay: 4 * time.Second}
	default:
		return mock.Say("Hello from TCK")
	}
}

// fileAgent is a remote agent that answers with a file, since a model makes none.
func fileAgent(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodGet {
		fmt.Fprintf(w, `{"supportedInterfaces": [{"protocolBinding": "JSONRPC", "protocolVersion": "1.0", "url": "http://%s"}]}`, r.Host)
		return
	}
	fmt.Fprint(w, `{"result": {"message": {"parts": [{"raw": "dGNr", "filename": "output.txt", "mediaType": "text/plain"}]}}}`)
}
