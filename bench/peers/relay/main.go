// Command relay is the floor of the comparison: it calls the model and the tool, and passes each chunk on.
// It keeps conversations in memory, each message encoded once, and stores nothing.
package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
)

type object = map[string]any

type toolCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

// agent is read from the file that SETTINGS names.
type agent struct {
	Model, Instructions, Orders string
	Tools                       []json.RawMessage

	// opening is how each of its requests begins, up to the end of the instructions.
	opening []byte
}

var (
	mockURL = os.Getenv("MOCK_URL")
	client  = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1 << 16}}
	agents  = map[string]agent{}
	// sessions has the messages of each as JSON, with a comma before each message.
	sessions sync.Map
)

func readAgents() error {
	file, err := os.ReadFile(os.Getenv("SETTINGS"))
	if err != nil {
		return err
	}
	var settings struct{ Agents []agent }
	err = json.Unmarshal(file, &settings)
	for _, a := range settings.Agents {
		var tools []object
		for _, function := range a.Tools {
			tools = append(tools, object{"type": "function", "function": function})
		}
		a.opening = fmt.Appendf(nil, `{"model":%s,"stream":true,"tools":%s,"messages":[%s`,
			encode(a.Model), encode(tools), encode(object{"role": "system", "content": a.Instructions}))
		agents[a.Model] = a
	}
	return err
}

func encode(value any) []byte {
	data, _ := json.Marshal(value) // It is only given what JSON can hold.
	return data
}

func main() {
	if err := readAgents(); err != nil {
		log.Fatal(err)
	}
	http.HandleFunc("GET /health", func(http.ResponseWriter, *http.Request) {})
	http.HandleFunc("POST /runs", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		send := func(event any) {
			fmt.Fprintf(w, "data: %s\n\n", encode(event))
			_ = http.NewResponseController(w).Flush() // A client that has gone ends the context.
		}
		if err := run(r, func(text string) { send(map[string]string{"text": text}) }); err != nil {
			send(object{"error": err.Error()})
		} else {
			send(object{"done": true})
		}
	})
	log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Getenv("PORT"), nil))
}

func run(r *http.Request, say func(string)) error {
	var in struct{ Model, Session, Message string }
	if err := json.NewDecoder(r.Body).Decode(&in); err != nil {
		return err
	}
	a := agents[in.Model]
	earlier, _ := sessions.Load(in.Session)
	messages, _ := earlier.([]byte)
	add := func(message object) { messages = append(append(messages, ','), encode(message)...) }
	add(object{"role": "user", "content": in.Message})
	for {
		var answer strings.Builder
		calls, err := callModel(r.Context(), slices.Concat(a.opening, messages, []byte("]}")), func(text string) {
			answer.WriteString(text)
			say(text)
		})
		if err != nil {
			return err
		}
		if len(calls) == 0 {
			add(object{"role": "assistant", "content": answer.String()})
			sessions.Store(in.Session, messages)
			return nil
		}
		add(object{"role": "assistant", "tool_calls": calls})
		for _, call := range calls {
			order, err := getOrder(r.Context(), a.Orders, call.Function.Arguments)
			if err != nil {
				return err
			}
			add(object{"role": "tool", "tool_call_id": call.ID, "content": order})
		}
	}
}

// callModel relies on the mock's sending each tool call whole.
func callModel(ctx context.Context, request []byte, say func(string)) (calls []toolCall, _ error) {
	body, err := fetch(ctx, http.MethodPost, "/v1/chat/completions", request)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	lines := bufio.NewScanner(body)
	for lines.Scan() {
		data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: "))
		if !ok || string(data) == "[DONE]" {
			continue
		}
		var chunk struct {
			Choices []struct {
				Delta struct {
					Content   string
					ToolCalls []toolCall `json:"tool_calls"`
				}
			}
		}
		if err := json.Unmarshal(data, &chunk); err != nil {
			return nil, err
		}
		for _, choice := range chunk.Choices {
			calls = append(calls, choice.Delta.ToolCalls...)
			if choice.Delta.Content != "" {
				say(choice.Delta.Content)
			}
		}
	}
	return calls, lines.Err()
}

func getOrder(ctx context.Context, orders, arguments string) (string, error) {
	var in struct{ ID string }
	if err := json.Unmarshal([]byte(arguments), &in); err != nil {
		return "", err
	}
	body, err := fetch(ctx, http.MethodGet, orders+url.PathEscape(in.ID), nil)
	if err != nil {
		return "", err
	}
	defer body.Close()
	order, err := io.ReadAll(body)
	return string(order), err
}

func fetch(ctx context.Context, method, path string, body []byte) (io.ReadCloser, error) {
	req, err := http.NewRequestWithContext(ctx, method, mockURL+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != http.StatusOK {
		resp.Body.Close()
		return nil, errors.New(path + " answered " + resp.Status)
	}
	return resp.Body, nil
}
