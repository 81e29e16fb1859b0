package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
)

// Tool is a Go function that the model may call. Make one with Func.
type Tool struct {
	name string
	// input is its ToolInput.
	input map[string]any
	run   func(ctx context.Context, arguments json.RawMessage) (any, error)
	// err is reported when the agent is served, so that tools can be declared in one expression.
	err error
}

// Func makes a tool of a function. The model is shown its result as JSON, or else the text of its error.
//
// Args is a struct, and the tool's JSON Schema is derived from it: a field is named by its json tag, is required
// unless that has omitempty or omitzero, and is described by its jsonschema tag. The server checks the model's
// arguments against the schema before the function sees them.
//
// The function must return soon after its context ends. [CallOf] tells it whom it serves.
func Func[Args, Result any](name, description string, fn func(context.Context, Args) (Result, error), options ...Option) Tool {
	t := Tool{name: name, input: map[string]any{"name": name, "client": true}}
	set(t.input, "description", description)
	t.input["parameters"], t.err = parameters[Args]()
	t.run = func(ctx context.Context, arguments json.RawMessage) (any, error) {
		var args Args
		if err := json.Unmarshal(arguments, &args); err != nil {
			return nil, fmt.Errorf("the arguments do not fit: %w", err)
		}
		return fn(ctx, args)
	}
	for _, option := range options {
		option(&t)
	}
	return t
}

// encodedOtherwise are the types that encoding/json does not treat as their kind suggests.
var encodedOtherwise = map[reflect.Type]*jsonschema.Schema{
	reflect.TypeFor[time.Time]():       {Type: "string", Format: "date-time"},
	reflect.TypeFor[[]byte]():          {Type: "string", ContentEncoding: "base64"},
	reflect.TypeFor[json.RawMessage](): {},
}

func parameters[Args any]() (*jsonschema.Schema, error) {
	t := reflect.TypeFor[Args]()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: encodedOtherwise})
	if err != nil {
		return nil, err
	}
	if schema.Type != "object" {
		return nil, fmt.Errorf("its arguments must be a struct or a map, not %s", t)
	}
	return schema, nil
}

// Option adjusts a tool.
type Option func(*Tool)

// Set gives the tool any field of the schema's ToolInput, such as approvalWhen or endUserMay.
func Set(field string, value any) Option { return func(t *Tool) { t.input[field] = value } }

// NeedsApproval makes every call wait for a person's decision before a worker gets it.
func NeedsApproval() Option { return Set("needsApproval", true) }

// Idempotent offers a call to another worker if the one that held it dies. Without it, a person is asked what to do.
// Call.ID stays the same, so it can serve as an idempotency key.
func Idempotent() Option { return Set("ifInterrupted", "RETRY") }

// Timeout bounds a call, its wait for a worker included. By default five minutes.
func Timeout(d time.Duration) Option { return Set("timeoutSeconds", seconds(d)) }

// Schema lets edit add to the derived schema what a Go type cannot say, such as an enum or a minimum.
func Schema(edit func(*jsonschema.Schema)) Option {
	return func(t *Tool) {
		if schema, _ := t.input["parameters"].(*jsonschema.Schema); schema != nil {
			edit(schema)
		}
	}
}

func seconds(d time.Duration) int { return int(math.Ceil(d.Seconds())) }
