package mock

import (
	"bytes"
	"io"
	"net/http"
	"slices"

	"github.com/roost-server/roost/domain"
)

// Request is a request to a model or to the sample API.
type Request struct {
	Method string
	// Path includes any query.
	Path   string
	Header http.Header
	Body   []byte

	// These are decoded from the Body of a request to a model.
	Model    string
	Stream   bool
	Messages []Message
	Tools    []Tool
	// ToolChoice is auto, required, none, a tool's name, or empty if none was sent.
	ToolChoice string

	stalled, done chan struct{}
}

// Message is one message of a Request.
type Message struct {
	// Role is system, user, assistant or tool.
	Role       string
	Text       string
	Images     []string // These are URLs.
	ToolCalls  []ToolCall
	ToolCallID string
}

// Tool is a tool that a Request offers.
type Tool struct {
	Name        string
	Description string
	Parameters  domain.JSON
}

// Stalled is closed once the model's reply has sent all that comes before its stall.
func (r *Request) Stalled() <-chan struct{} { return r.stalled }

// Done is closed once the request has been answered, or its client has gone.
func (r *Request) Done() <-chan struct{} { return r.done }

// LastUserText is the text of the user's latest message.
func (r *Request) LastUserText() string {
	if i := r.lastUser(); i >= 0 {
		return r.Messages[i].Text
	}
	return ""
}

// ToolResults are the results that have come since the user's latest message.
func (r *Request) ToolResults() []string { return texts(r.Messages[r.lastUser()+1:], "tool") }

// Call counts the model calls since the user's latest message: 1 for the first, 2 after its tools, and so on.
func (r *Request) Call() int { return 1 + len(texts(r.Messages[r.lastUser()+1:], "assistant")) }

func (r *Request) lastUser() int {
	for i, m := range slices.Backward(r.Messages) {
		if m.Role == "user" {
			return i
		}
	}
	return -1
}

func texts(messages []Message, role string) (found []string) {
	for _, m := range messages {
		if m.Role == role {
			found = append(found, m.Text)
		}
	}
	return found
}

func (r *Request) isChat() bool { return r.Method == http.MethodPost && r.Path == chatPath }

// readRequest reads the whole body, without which net/http would not notice a client that leaves during a stall.
func readRequest(w http.ResponseWriter, r *http.Request) (*Request, error) {
	var body bytes.Buffer
	body.Grow(int(min(max(r.ContentLength, 0), maxRequestBytes)) + bytes.MinRead)
	if _, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, maxRequestBytes)); err != nil {
		return nil, err
	}
	r.Body = io.NopCloser(bytes.NewReader(body.Bytes()))
	req := &Request{
		Method: r.Method, Path: r.URL.RequestURI(), Header: r.Header, Body: body.Bytes(),
		stalled: make(chan struct{}), done: make(chan struct{}),
	}
	if !req.isChat() {
		return req, nil
	}
	return req, req.decode()
}
