package sdk_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"sync/atomic"
	"testing"

	"github.com/roost-server/roost/sdk"
)

// These tests script the wire, to break it at chosen places. The others run the SDK against a real server.

type step struct {
	after  int
	status int
	body   string
}

func event(fields string) string {
	return "event: next\ndata: {\"data\":{\"executionEvents\":{" + fields + "}}}\n\n"
}

const complete = "event: complete\ndata:\n\n"

// scripted answers each request with the next step, and checks where it asked to resume.
func scripted(t *testing.T, steps ...step) *sdk.Client {
	var served atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var req struct{ Variables struct{ After int } }
		_ = json.NewDecoder(r.Body).Decode(&req)
		s := steps[min(int(served.Add(1)), len(steps))-1]
		if req.Variables.After != s.after {
			t.Errorf("request %d resumed after %d, want %d", served.Load(), req.Variables.After, s.after)
		}
		w.Header().Set("Content-Type", r.Header.Get("Accept"))
		w.WriteHeader(max(s.status, http.StatusOK))
		fmt.Fprint(w, s.body)
	}))
	t.Cleanup(func() {
		server.Close()
		if int(served.Load()) != len(steps) {
			t.Errorf("got %d requests, want %d", served.Load(), len(steps))
		}
	})
	return sdk.NewClient(server.URL, "key")
}

func collect(t *testing.T, client *sdk.Client, after int) (sequences []int, err error) {
	for e, err := range client.Events(t.Context(), "x", after) {
		if err != nil {
			return sequences, err
		}
		sequences = append(sequences, e.Sequence)
	}
	return sequences, nil
}

func TestEventsResume(t *testing.T) {
	t.Parallel()
	client := scripted(t,
		step{body: ":\n\n" + event(`"__typename":"TextDelta","sequence":1`) + "event: next\ndata: {\"da"},
		step{after: 1, status: http.StatusBadGateway},
		step{after: 1, body: event(`"__typename":"FromALaterRelease","sequence":2`) + complete},
		step{body: `{"data":{"execution":{"status":"RUNNING","lastSequence":2}}}`},
		step{after: 2, body: event(`"__typename":"ExecutionFinished","sequence":3`) + complete},
	)
	if got, err := collect(t, client, 0); err != nil || !reflect.DeepEqual(got, []int{1, 2, 3}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestEventsAfterTheLast(t *testing.T) {
	t.Parallel()
	client := scripted(t, step{after: 3, body: complete}, step{body: `{"data":{"execution":{"status":"FAILED","lastSequence":3}}}`})
	if got, err := collect(t, client, 3); err != nil || got != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestEventsGiveUp(t *testing.T) {
	t.Parallel()
	down := step{status: http.StatusServiceUnavailable}
	client := scripted(t, down, down)
	client.Patience = 0
	if _, err := collect(t, client, 0); sdk.CodeOf(err) != sdk.CodeUnavailable {
		t.Errorf("got %v", err)
	}
}

func TestRefusalIsTypedAndFinal(t *testing.T) {
	t.Parallel()
	client := scripted(t, step{body: "event: next\ndata: " +
		`{"errors":[{"message":"bad","extensions":{"code":"INVALID_INPUT","fields":[{"path":"after","message":"no"}]}}]}` + "\n\n"})
	_, err := collect(t, client, 0)
	want := &sdk.Error{Code: sdk.CodeInvalidInput, Message: "bad", Fields: []sdk.FieldError{{Path: "after", Message: "no"}}}
	if got, _ := errors.AsType[*sdk.Error](err); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}
