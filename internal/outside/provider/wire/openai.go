package wire

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	"github.com/sashabaranov/go-openai"
	"github.com/tidwall/sjson"

	"github.com/roost-server/roost/domain"
)

// OpenAICall is one streamed call. go-openai makes the request, but its reader is left unused: it gives up after some
// hundred comments, garbles an error that follows one, and takes a body that is no stream for an empty one.
type OpenAICall struct {
	// Open starts the stream on the client that it is given.
	Open func(*openai.Client) error
	// Own are set in the request's body, over what go-openai wrote. Extra are added to it: see AddFields.
	Own   Fields
	Extra map[string]domain.JSON
	// Handle gets each event's data, which is valid until it returns. It returns io.EOF to stop in good order.
	Handle func(data []byte) error
}

// CallOpenAI runs a call to the end of its stream.
func (c *Client) CallOpenAI(call OpenAICall) error {
	doer := &streamDoer{client: c, call: call}
	if err := call.Open(c.openAI(doer)); err != nil {
		if _, sent := errors.AsType[*domain.ProviderError](err); !sent { // The library has checks of its own.
			return Failf(domain.FaultRequest, "%v", err)
		}
		return err
	}
	defer doer.answer.Close()
	if err := readEvents(NewLines(doer.answer), call.Handle); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (c *Client) openAI(doer openai.HTTPDoer) *openai.Client {
	config := openai.DefaultConfig("") // Package safehttp adds the key.
	config.BaseURL, config.HTTPClient = c.Base, doer
	return openai.NewClientWithConfig(config)
}

type streamDoer struct {
	client *Client
	call   OpenAICall
	answer io.ReadCloser
}

func (d *streamDoer) Do(req *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return nil, err
	}
	for name := range d.call.Own {
		body, err = sjson.DeleteBytes(body, name)
		if err != nil {
			return nil, err
		}
	}
	body = AddFields(body, d.call.Own, d.call.Extra)
	patched, err := http.NewRequestWithContext(req.Context(), req.Method, req.URL.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	patched.Header = req.Header
	resp, err := d.client.Do(patched)
	if err == nil {
		d.answer = resp.Body
	}
	return resp, err
}

// readEvents takes each data line for an event, since some servers leave out the blank line between two.
func readEvents(lines *Lines, handle func(data []byte) error) error {
	var stray []byte // These lines belong in no event stream.
	for {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) && len(stray) > 0 {
			return notAStream(stray)
		}
		field, value, _ := bytes.Cut(line, []byte(":"))
		value = bytes.TrimSpace(value)
		switch string(field) {
		case "data":
			if string(value) == "[DONE]" {
				err = io.EOF
			} else if len(value) > 0 {
				err = handle(value)
			}
		case "error": // Older versions of llama.cpp send this.
			err = Classify(http.StatusOK, value)
		case "", "event", "id", "retry":
		default:
			stray = append(stray, line[:min(len(line), maxErrorBytes-len(stray))]...)
		}
		if err != nil {
			return err
		}
	}
}

func notAStream(body []byte) error {
	if bytes.Contains(body, []byte(`"error"`)) {
		return Classify(http.StatusOK, body)
	}
	return Failf(domain.FaultTransient, "the answer is not an event stream: %s", body)
}
