package wire

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/sashabaranov/go-openai"

	"github.com/roost-server/roost/domain"
)

// OpenAI returns a go-openai client for one streamed call. Each set of fields is added to its body: see AddFields.
func (c *Client) OpenAI(fields ...map[string]domain.JSON) *openai.Client {
	return c.openAI(streamDoer{client: c, fields: fields})
}

func (c *Client) openAI(doer openai.HTTPDoer) *openai.Client {
	config := openai.DefaultConfig("") // safehttp adds the key
	config.BaseURL, config.HTTPClient = c.Base, doer
	return openai.NewClientWithConfig(config)
}

// OpenAIError classifies an error from opening a stream. What the doer did not return, go-openai refused to send.
func OpenAIError(err error) error {
	if _, ok := errors.AsType[*domain.ProviderError](err); ok {
		return err
	}
	return Failf(domain.FaultRequest, "%v", err)
}

// RawStream is either of go-openai's streams.
type RawStream interface {
	RecvRaw() ([]byte, error)
	Close() error
}

// ReadAll hands each payload to handle, until the stream ends or handle returns an error. To stop early in good
// order, handle returns io.EOF.
func ReadAll(stream RawStream, handle func(payload []byte) error) error {
	defer stream.Close()
	for {
		payload, err := stream.RecvRaw()
		if err == nil {
			err = handle(payload)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

type streamDoer struct {
	client *Client
	fields []map[string]domain.JSON
}

func (d streamDoer) Do(req *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return nil, err
	}
	patched, err := http.NewRequestWithContext(req.Context(), req.Method, req.URL.String(), bytes.NewReader(AddFields(body, d.fields...)))
	if err != nil {
		return nil, err
	}
	patched.Header = req.Header
	resp, err := d.client.Do(patched)
	if err == nil {
		resp.Body = &dataOnly{Closer: resp.Body, lines: NewLines(resp.Body)}
	}
	return resp, err
}

// dataOnly shows go-openai nothing but the data lines of an event stream. Its reader gives up after some hundred
// comments, garbles an error that follows one, and takes a body that is no stream for an empty one.
type dataOnly struct {
	io.Closer
	lines   *Lines
	pending bytes.Buffer
	// stray holds the lines that belong in no event stream.
	stray []byte
}

func (d *dataOnly) Read(p []byte) (int, error) {
	for d.pending.Len() == 0 {
		line, err := d.lines.Next()
		if errors.Is(err, io.EOF) && len(d.stray) > 0 {
			return 0, notAStream(d.stray)
		}
		if err == nil {
			err = d.take(line)
		}
		if err != nil {
			return 0, err
		}
	}
	return d.pending.Read(p)
}

func (d *dataOnly) take(line []byte) error {
	field, value, _ := bytes.Cut(line, []byte(":"))
	value = bytes.TrimSpace(value)
	switch string(field) {
	case "data":
		if len(value) > 0 {
			d.forward(value)
		}
	case "error": // older llama.cpp
		return Classify(http.StatusOK, value)
	case "", "event", "id", "retry":
	default:
		if len(d.stray) < maxErrorBytes {
			d.stray = append(d.stray, line...)
		}
	}
	return nil
}

func (d *dataOnly) forward(payload []byte) {
	d.pending.WriteString("data:")
	// go-openai keeps for itself a payload that starts exactly so, even with a null error. A space gets it through.
	if bytes.HasPrefix(payload, []byte(`{"error":`)) {
		d.pending.WriteString("{ ")
		payload = payload[1:]
	}
	d.pending.Write(payload)
	d.pending.WriteByte('\n')
}

func notAStream(body []byte) error {
	failure := Classify(http.StatusOK, body)
	if !bytes.Contains(body, []byte(`"error"`)) {
		failure.Fault, failure.Message = domain.FaultTransient, "the answer is not an event stream: "+string(body)
	}
	return failure
}
