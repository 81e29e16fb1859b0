package mock

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"time"
)

func (r Reply) send(ctx context.Context, w http.ResponseWriter, req *Request) {
	if r.Status != 0 {
		r.refuse(w)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	s := &stream{w: w, reply: r, req: req}
	// The envelope is as long as a real server's, so that a client pays a fair price to decode it.
	// Some clients merge messages that have the same id.
	s.envelope = `{"id":"chatcmpl-` + rand.Text() + `","object":"chat.completion.chunk","created":1700000000,"model":` + quote(req.Model)
	if s.play(ctx) {
		s.finish()
	}
}

func (r Reply) refuse(w http.ResponseWriter) {
	if r.RetryAfter != "" {
		w.Header().Set("Retry-After", r.RetryAfter)
	}
	respond(w, r.Status, cmp.Or(r.Body, errorBody(fmt.Sprintf("the mock was told to fail with %d", r.Status))))
}

// deltas renders the pieces of the reply.
func (r Reply) deltas() []string {
	all := make([]string, 0, len(r.Reasoning)+len(r.Chunks)+len(r.ToolCalls))
	for _, text := range r.Reasoning {
		all = append(all, `{"reasoning_content":`+quote(text)+`}`)
	}
	for _, text := range r.Chunks {
		all = append(all, `{"content":`+quote(text)+`}`)
	}
	for i, call := range r.ToolCalls {
		id := cmp.Or(call.ID, fmt.Sprintf("call_%d", i+1))
		size := len(call.Arguments)
		if r.ArgumentBytes > 0 {
			size = min(size, r.ArgumentBytes)
		}
		all = append(all, fmt.Sprintf(`{"tool_calls":[{"index":%d,"id":%s,"type":"function","function":{"name":%s,"arguments":%s}}]}`,
			i, quote(id), quote(call.Name), quote(call.Arguments[:size])))
		for piece := range slices.Chunk([]byte(call.Arguments[size:]), max(size, 1)) {
			all = append(all, fmt.Sprintf(`{"tool_calls":[{"index":%d,"function":{"arguments":%s}}]}`, i, quote(string(piece))))
		}
	}
	if len(all) > 0 { // Some clients take a reply without a role for nobody's.
		all[0] = `{"role":"assistant",` + all[0][1:]
	}
	return all
}

// quote makes a JSON string and, unlike encoding/json, leaves broken UTF-8 broken.
func quote(s string) string {
	out := append(make([]byte, 0, len(s)+2), '"')
	for _, b := range []byte(s) {
		switch {
		case b == '"' || b == '\\':
			out = append(out, '\\', b)
		case b < ' ':
			out = fmt.Appendf(out, `\u%04x`, b)
		default:
			out = append(out, b)
		}
	}
	return string(append(out, '"'))
}

// stream is a reply on its way out.
type stream struct {
	w        http.ResponseWriter
	reply    Reply
	req      *Request
	envelope string
	sent     int
	line     []byte
}

// play sends the pieces, and reports whether the client stayed for them.
func (s *stream) play(ctx context.Context) bool {
	deltas := s.reply.deltas()
	at := max(0, min(s.reply.StallAfter, len(deltas)))
	return s.sendAll(ctx, deltas[:at]) && s.stall(ctx) && s.sendAll(ctx, deltas[at:])
}

// sendAll gives each piece a network write of its own, as providers do. It goes by the clock, so that a busy machine
// does not make the reply longer.
func (s *stream) sendAll(ctx context.Context, deltas []string) bool {
	due := time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for _, delta := range deltas {
		if s.reply.Delay > 0 {
			s.flush() // This sends the headers before the first chunk.
			due = due.Add(s.reply.Delay)
			timer.Reset(time.Until(due))
			if !await(ctx, timer.C) {
				return false
			}
		}
		s.choice(delta, "null")
		s.flush()
		s.sent++
	}
	return true
}

func (s *stream) stall(ctx context.Context) bool {
	if !s.reply.Stall {
		return true
	}
	s.flush()
	close(s.req.stalled)
	return await(ctx, s.reply.Resume)
}

func await[T any](ctx context.Context, signal <-chan T) bool {
	select {
	case <-signal:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s *stream) finish() {
	switch r := s.reply; {
	case r.Cut:
		hangUp(s.w)
	case r.StreamError != "":
		s.event(errorBody(r.StreamError))
	case len(r.ToolCalls) > 0:
		s.succeed("tool_calls")
	default:
		s.succeed("stop")
	}
	s.event("[DONE]")
}

func (s *stream) succeed(reason string) {
	s.choice("{}", quote(cmp.Or(s.reply.FinishReason, reason)))
	if s.reply.NoUsage {
		return
	}
	u := cmp.Or(s.reply.Usage, &Usage{Input: len(s.req.Body) / 4, Output: s.sent})
	s.event(s.envelope, fmt.Sprintf(
		`,"choices":[],"usage":{"prompt_tokens":%d,"completion_tokens":%d,"total_tokens":%d,"prompt_tokens_details":{"cached_tokens":%d}}}`,
		u.Input, u.Output, u.Input+u.Output, u.Cached))
}

func (s *stream) choice(delta, finishReason string) {
	s.event(s.envelope, `,"choices":[{"index":0,"delta":`, delta, `,"finish_reason":`, finishReason, `}]}`)
}

func (s *stream) event(parts ...string) {
	s.line = append(s.line[:0], "data: "...)
	for _, part := range parts {
		s.line = append(s.line, part...)
	}
	s.line = append(s.line, "\n\n"...)
	_, _ = s.w.Write(s.line) // A client that has gone ends the context.
}

func (s *stream) flush() { _ = http.NewResponseController(s.w).Flush() }
