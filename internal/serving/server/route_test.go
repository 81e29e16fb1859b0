package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/roost-server/roost/domain"
)

// withRoutes adds a route that needs a key, and one that is open. Both do as the last part of the path says.
func withRoutes(o *Options) {
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.PathValue("act") {
		case "panic":
			panic(secret)
		case "half":
			fmt.Fprint(w, "half")
			w.(http.Flusher).Flush()
			panic(secret)
		case "stream":
			w.Header().Set("Content-Type", mediaEvents)
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		default:
			data, err := ReadBody(r)
			fmt.Fprint(w, r.Context().Value(callerKey{}), " read ", len(data), " ", domain.CodeOf(err), err)
		}
	})
	refuse := func(w http.ResponseWriter, _ *http.Request, status int, err *domain.Error) {
		w.WriteHeader(status)
		fmt.Fprintf(w, "own shape %s, wait %q", err.Code, w.Header().Get("Retry-After"))
	}
	o.Routes = map[string]Route{"POST /keyed/{act}": {Handler: handler, Refuse: refuse}, "/open/{act}": {Handler: handler, Open: true}}
}

func TestEveryRouteIsGuarded(t *testing.T) {
	t.Parallel()
	f := start(t, withRoutes, func(o *Options) { o.Limits.RequestBytes, o.Limits.JSONValues = 1000, 10 })
	large, noKey := strings.Repeat("x", 1001), []string{"Authorization", ""}
	for _, tc := range []struct {
		path    string
		body    io.Reader
		headers []string
		status  int
		want    string
	}{
		{"/keyed/read", strings.NewReader(large[1:]), nil, 200, "ada read 1000"},
		{"/keyed/read", nil, noKey, 401, "own shape UNAUTHENTICATED"},
		{"/keyed/read", nil, []string{"Authorization", "Bearer " + secret}, 401, "own shape UNAUTHENTICATED"},
		{"/keyed/read", nil, []string{"Origin", "https://elsewhere.example"}, 403, "own shape FORBIDDEN"},
		{"/keyed/read", strings.NewReader(large), nil, 413, "own shape LIMIT_EXCEEDED"},
		{"/keyed/panic", nil, nil, 500, "own shape INTERNAL"},
		{"/open/read", strings.NewReader(strings.Repeat(",", 20)), noKey, 200, "read 20"},
		{"/open/read", strings.NewReader(" [" + strings.Repeat("0,", 10) + "0]"), noKey, 200, "MAX_JSON_VALUES"},
		{"/open/read", io.MultiReader(strings.NewReader(large)), noKey, 200, "MAX_REQUEST_BYTES"},
		{"/open/panic", nil, noKey, 500, "internal error"},
	} {
		status, body := f.send(t, "POST", tc.path, tc.body, tc.headers...)
		contains(t, rest(t, body), tc.want)
		if status != tc.status {
			t.Errorf("%s, %s: got status %d, want %d", tc.path, tc.want, status, tc.status)
		}
	}
	if _, body := f.send(t, "POST", "/keyed/half", nil); errorOf(io.ReadAll(body)) == nil {
		t.Error("an answer that a panic cut short ended cleanly")
	}
}

func errorOf(_ any, err error) error { return err }

func TestShutdownCutsARoutesStream(t *testing.T) {
	t.Parallel()
	f := start(t, withRoutes)
	_, body := f.send(t, "POST", "/keyed/stream", nil)
	must(t, f.Shutdown(t.Context()))
	rest(t, body)
}

// Browsers and Go's client open connections that they may never use.
func TestShutdownDoesNotWaitForAConnectionThatHasSentNothing(t *testing.T) {
	t.Parallel()
	f := start(t)
	unused, err := dialSmall(t.Context(), "tcp", strings.TrimPrefix(f.url, "http://"))
	must(t, err)
	defer unused.Close()
	_, body := f.send(t, "GET", "/healthz", nil) // Connections are accepted in order, so the first has been by now.
	rest(t, body)

	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Second) // By itself net/http waits for five.
	defer cancel()
	must(t, f.Shutdown(ctx))
}

func TestSlowBodyIsRefused(t *testing.T) {
	t.Parallel()
	f := start(t, withRoutes, func(o *Options) { o.Limits.ReadTime = 100 * time.Millisecond })
	for _, path := range []string{"/graphql", "/keyed/read"} {
		never, unused := io.Pipe()
		_, body := f.send(t, "POST", path, io.MultiReader(strings.NewReader("{"), never))
		unused.Close()
		contains(t, rest(t, body), "READ_TIMEOUT")
	}
	p := f.greet(t)
	unfinished, err := p.conn.Writer(t.Context(), websocket.MessageText)
	must(t, err)
	must(t, errorOf(unfinished.Write(make([]byte, 10_000))))
	p.expect("closed")
}

func TestLargeRequestsShareABudget(t *testing.T) {
	t.Parallel()
	f := start(t, func(o *Options) { o.Limits.BufferedBytes = 1 })
	padding := strings.Repeat(" ", smallRequest)
	p := f.greet(t)
	p.subscribe("1", `subscription{held}`+padding)
	p.expect("next")

	contains(t, f.post(t, query(`{caller}`+padding)), "MAX_BUFFERED_BYTES")
	contains(t, f.post(t, query(`{caller}`)), "ada")
	p.send(`{"type":"complete","id":"1"}`)
	for !strings.Contains(f.post(t, query(`{caller}`+padding)), "ada") {
		must(t, t.Context().Err())
	}
}

func TestOrigins(t *testing.T) {
	t.Parallel()
	closed := start(t, withRoutes)
	open := start(t, withRoutes, func(o *Options) { o.AllowOrigins = []string{"https://*.example.com", "http://[::1]:*"} })
	for _, tc := range []struct {
		*fixture
		origin  string
		allowed bool
	}{
		{closed, closed.url, true},
		{closed, "https://app.example.com", false},
		{closed, "null", false},
		{open, "https://App.example.com", true},
		{open, "http://[::1]:3000", true},
		{open, "http://app.example.com", false},
		{open, "https://app.example.com.evil.example", false},
		{open, "https://notexample.com", false},
	} {
		for _, method := range []string{http.MethodOptions, http.MethodPost} {
			req, err := http.NewRequestWithContext(t.Context(), method, tc.url+"/keyed/read", nil)
			must(t, err)
			req.Header = http.Header{
				"Origin": {tc.origin}, "Authorization": {"Bearer good"},
				"Access-Control-Request-Method": {"POST"}, "Access-Control-Request-Headers": {"authorization"},
			}
			resp, err := tc.client.Do(req)
			must(t, err)
			resp.Body.Close()
			if resp.StatusCode < 300 != tc.allowed || resp.Header.Get("Access-Control-Allow-Origin") == tc.origin != tc.allowed {
				t.Errorf("%s from %s: got %s %v", method, tc.origin, resp.Status, resp.Header)
			}
			if method == http.MethodOptions && tc.allowed {
				contains(t, resp.Header.Get("Access-Control-Allow-Headers"), "authorization")
			}
		}
		opts := &websocket.DialOptions{HTTPClient: tc.client, HTTPHeader: http.Header{"Origin": {tc.origin}}}
		conn, _, err := websocket.Dial(t.Context(), tc.url+"/graphql", opts) //nolint:bodyclose // the body is the connection
		if err == nil {
			_ = conn.CloseNow()
		}
		if err == nil != tc.allowed {
			t.Errorf("a websocket from %s: got %v", tc.origin, err)
		}
	}
}
