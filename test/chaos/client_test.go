package chaos

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/app/apptest"
	"github.com/roost-server/roost/internal/outside/oauth/oauthtest"
	"github.com/roost-server/roost/sdk"
)

// These calls are for nodes that may die under them. apptest's client would fail the test.

type vars = apptest.Vars

const (
	eventFields = `__typename sequence timestamp
		... on StatusChanged { status }
		... on ModelCallStarted { call modelId reason }
		... on TextDelta { call text }
		... on ModelCallFinished { call }
		... on ModelCallDiscarded { call reason }
		... on ToolCallChanged { toolCallId name arguments toolStatus result signInUrl }
		... on ExecutionFinished { status }`

	executeAgent = `mutation($input: ExecuteInput!) { executeAgent(agentId: "a", input: $input) { id } }`
	followEvents = `subscription($id: ID!, $after: Int! = 0) { executionEvents(executionId: $id, after: $after) { ` + eventFields + ` } }`
)

var (
	errCut = errors.New("the stream was cut")

	httpClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}
	// secrets begin or are all those that Roost is given in a run, and must never show.
	secrets = []string{secretPrefix, oauthtest.Prefix, oauthtest.ClientSecret}
)

func hasSecret(text string) bool {
	for _, secret := range secrets {
		if strings.Contains(text, secret) {
			return true
		}
	}
	return false
}

// request is a GET if it has no body. Without a key it has the administrator's.
type request struct {
	url, key string
	// body is sent as it is if it is a string, and otherwise as JSON.
	body    any
	headers map[string]string
}

// open returns a response that is no refusal.
func (r request) open(ctx context.Context) (*http.Response, error) {
	method, body := http.MethodPost, io.Reader(nil)
	switch given := r.body.(type) {
	case nil:
		method = http.MethodGet
	case string:
		body = strings.NewReader(given)
	default:
		body = bytes.NewReader(rawjson.Encode(given))
	}
	req, err := http.NewRequestWithContext(ctx, method, r.url, body)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("Authorization", "Bearer "+cmp.Or(r.key, apptest.AdminKey))
	for name, value := range r.headers {
		req.Header.Set(name, value)
	}
	res, err := httpClient.Do(req)
	if err != nil || res.StatusCode < http.StatusBadRequest {
		return res, err
	}
	defer res.Body.Close()
	said, _ := io.ReadAll(res.Body) // The status says enough.
	return nil, refusal(cmp.Or(statusCodes[res.StatusCode], res.Status), string(said))
}

var statusCodes = map[int]string{http.StatusServiceUnavailable: "UNAVAILABLE", http.StatusNotFound: "NOT_FOUND"}

func refusal(code, message string) error { return &sdk.Error{Code: sdk.Code(code), Message: message} }

func leakIn(reply string) error {
	if hasSecret(reply) {
		return refusal("LEAK", broke(secretsKept, errors.New(reply)).Error())
	}
	return nil
}

// fetch returns the whole reply.
func (r request) fetch(ctx context.Context) (string, error) {
	res, err := r.open(ctx)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	return string(body), cmp.Or(err, leakIn(string(body)))
}

// stream hands over the data of each server-sent event, or a reply of plain JSON, until each says that it has had the
// last or fails. Unlike the SDKs it never reconnects, and hides nothing that the server does.
func (r request) stream(ctx context.Context, each func(data string) (last bool, _ error)) error {
	res, err := r.open(ctx)
	if err != nil {
		return err
	}
	defer res.Body.Close()
	for lines := bufio.NewReader(res.Body); ; {
		line, cut := lines.ReadString('\n')
		if err := leakIn(line); err != nil {
			return err
		}
		data, isEvent := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "data: ")
		if isEvent && cut == nil || line == completed+"\n" || strings.HasPrefix(line, "{") && gjson.Valid(line) {
			last, err := each(data)
			if last || err != nil {
				return err
			}
		}
		if cut != nil {
			return errors.Join(errCut, cut)
		}
	}
}

// completed ends a GraphQL subscription.
const completed = "event: complete"

func graphQLRequest(url, query string, variables vars) request {
	return request{url: url + "/graphql", body: vars{"query": query, "variables": variables}}
}

// firstField returns the value of a GraphQL response's first field.
func firstField(response string) (gjson.Result, error) {
	if refused := gjson.Get(response, "errors.0"); refused.Exists() {
		return gjson.Result{}, refusal(refused.Get("extensions.code").Str, refused.Get("message").Str)
	}
	return gjson.Get(response, "data.*"), nil
}

// call returns the value of an operation's first field.
func call(ctx context.Context, url, query string, variables vars) (gjson.Result, error) {
	response, err := graphQLRequest(url, query, variables).fetch(ctx)
	if err != nil {
		return gjson.Result{}, err
	}
	return firstField(response)
}

// subscribe hands over each item of one connection, and returns nil only if the server completes the stream.
func subscribe(ctx context.Context, url, query string, variables vars, each func(gjson.Result)) error {
	req := graphQLRequest(url, query, variables)
	req.headers = map[string]string{"Accept": "text/event-stream"}
	return req.stream(ctx, func(data string) (bool, error) {
		item, err := firstField(data)
		if item.Exists() {
			each(item)
		}
		return data == completed, err
	})
}

// passing reports whether a fault explains the error: the node was out of reach, or the database was.
func passing(err error) bool {
	refusal, refused := errors.AsType[*sdk.Error](err)
	return !refused || refusal.Code == sdk.CodeUnavailable
}

func decode[T any](value gjson.Result) (decoded T) {
	if err := json.Unmarshal([]byte(value.Raw), &decoded); err != nil {
		panic(fmt.Sprintf("%s is no %T: %v", value.Raw, decoded, err))
	}
	return decoded
}
