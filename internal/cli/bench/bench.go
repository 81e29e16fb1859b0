// Package bench makes load on an agent server, as its clients would, and measures what that costs.
package bench

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/roost-server/roost/domain/xslices"
)

// patience bounds one turn, and the tidying up.
const patience = time.Minute

// Target is a server that answers in server-sent events, each with one line of data.
type Target interface {
	// Ask sends a message, and returns the stream.
	Ask(ctx context.Context, w Workload, session, message string) (io.ReadCloser, error)
	// Decode reads one event's data.
	Decode(ctx context.Context, data []byte) Event
}

// Event is what matters of one event of a stream.
type Event struct {
	Text string
	// Discard withdraws the text so far.
	Discard bool
	// Last is set if the turn has succeeded, and Failure says why it has not.
	Last    bool
	Failure string
}

// NewHTTPClient returns a client that keeps every connection for the next turn.
func NewHTTPClient() *http.Client {
	return &http.Client{Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 1 << 16}}
}

// Post sends a request whose answer is a stream of events. key may be empty.
func Post(ctx context.Context, client *http.Client, url, key, media string, body []byte) (io.ReadCloser, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", media)
	req.Header.Set("Accept", "text/event-stream")
	if key != "" {
		req.Header.Set("Authorization", "Bearer "+key)
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != http.StatusOK {
		defer resp.Body.Close()
		said, _ := io.ReadAll(io.LimitReader(resp.Body, 500))
		return nil, fmt.Errorf("%s answered %s: %s", url, resp.Status, said)
	}
	return resp.Body, nil
}

// Turn is how long one turn took.
type Turn struct{ FirstToken, Completion time.Duration }

var errWrongAnswer = errors.New("a turn gave the wrong answer")

// RunTurn asks in a new session, reads the stream and checks its text. It counts time from due.
func RunTurn(ctx context.Context, target Target, w Workload, due time.Time) (Turn, error) {
	return runTurn(ctx, target, w, rand.Text(), w.Message(0), due)
}

func runTurn(ctx context.Context, target Target, w Workload, session, message string, due time.Time) (turn Turn, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	stream, err := target.Ask(ctx, w, session, message)
	if err != nil {
		return turn, err
	}
	defer stream.Close()

	text := make([]byte, 0, len(w.Answer))
	lines := bufio.NewScanner(stream)
	for lines.Scan() { // Read to the end, or the connection could not be used again.
		data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: "))
		if !ok {
			continue
		}
		switch event := target.Decode(ctx, data); {
		case event.Failure != "":
			return turn, fmt.Errorf("a turn failed: %s", event.Failure)
		case event.Last:
			turn.Completion = time.Since(due)
		case event.Discard:
			text = text[:0]
		case event.Text != "":
			text = append(text, event.Text...)
			if turn.FirstToken == 0 {
				turn.FirstToken = time.Since(due)
			}
		}
	}
	switch {
	case turn.Completion == 0:
		return turn, errors.Join(errors.New("a stream ended before its turn did"), lines.Err())
	case string(text) != w.Answer:
		return turn, fmt.Errorf("%w: %q", errWrongAnswer, text)
	}
	return turn, nil
}

// Spread is percentiles by nearest rank, in milliseconds.
type Spread struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
}

// SpreadOf returns the percentiles of some times, or the zero value if there are none.
func SpreadOf(times []time.Duration) Spread {
	if len(times) == 0 {
		return Spread{}
	}
	sorted := slices.Sorted(slices.Values(times))
	at := func(percent int) float64 { return sorted[(len(sorted)*percent+99)/100-1].Seconds() * 1000 }
	return Spread{P50: at(50), P99: at(99)}
}

func (s Spread) String() string { return fmt.Sprintf("p50 %.1f ms, p99 %.1f ms", s.P50, s.P99) }

// Times sum up turns.
type Times struct {
	FirstToken Spread `json:"firstTokenMs"`
	Completion Spread `json:"completionMs"`
}

func timesOf(turns []Turn) Times {
	return Times{
		FirstToken: SpreadOf(xslices.Map(turns, func(t Turn) time.Duration { return t.FirstToken })),
		Completion: SpreadOf(xslices.Map(turns, func(t Turn) time.Duration { return t.Completion })),
	}
}
