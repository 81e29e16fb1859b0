package tools

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/breaker"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/openapi"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/workmem"
)

const unauthorized = 401

// httpKind sends a request to an HTTP connection.
type httpKind struct{ basicKind }

func (httpKind) Is(t *domain.Tool) bool { return t.HTTP != nil }

func (httpKind) Normalize(t *domain.Tool) {
	t.HTTP.Method = strings.ToUpper(t.HTTP.Method)
	t.HTTP.Headers, t.HTTP.Fixed = rawjson.Canonical(t.HTTP.Headers), rawjson.Compact(t.HTTP.Fixed)
}

func (httpKind) Check(t *domain.Tool) (p domain.Problems) {
	var schema struct {
		Type       string
		Properties map[string]domain.JSON
	}
	if json.Unmarshal(allParameters(t), &schema) == nil && schema.Type == "object" {
		p.Nest("http", checkHTTP(t.HTTP, schema.Properties))
	}
	return p
}

func checkHTTP(t *domain.HTTPTool, properties map[string]domain.JSON) (p domain.Problems) {
	if !slices.Contains(openapi.Methods, t.Method) {
		p.Add("method", "must be one of %s", strings.Join(openapi.Methods, ", "))
	}
	p.Required("connection", t.Connection, maxName)
	if OnlyTrusted(t.Path) {
		p.Nest("path", CheckPath(pathSlot.ReplaceAllString(t.Path, "x")))
	} else {
		p.Add("path", "may refer only to {<argument>}, %s", trustedNames)
	}
	p.Nest("fixed", checkFixed(t.Fixed))
	for _, name := range placeholders(t.Path) {
		if properties[name] == nil && asObject(rawjson.Parse(t.Fixed)).Get(name) == nil {
			p.Add("path", "takes {%s}, which is not among the parameters' properties", name)
		}
	}
	p.Nest("headers", checkHeaders(t.Headers))
	var headers map[string]string
	domain.Decode(t.Headers, &headers)
	if _, err := bodyEncoding(headers); err != nil && t.Method != domain.Get {
		p.Add("headers", "%v", err)
	}
	p.Nest("transform", jq.Check(t.Transform))
	return p
}

// Arguments leaves the body to the instructions if the tool posts and names no argument.
func (httpKind) Arguments(t *domain.Tool) Arguments {
	inPath := placeholders(t.HTTP.Path)
	posts := slices.Contains([]string{"POST", "PUT", "PATCH"}, t.HTTP.Method)
	return Arguments{Default: inPath, Closed: t.Parameters != nil || len(inPath) > 0 || !posts}
}

func (httpKind) Start(b *Batch, call *domain.ToolCall) {
	b.Requests = append(b.Requests, Request{call, b.Service.CallHTTP})
}

// CallHTTP is the Sender of an HTTP tool.
func (s *Service) CallHTTP(ctx context.Context, env *domain.Environment, call Call) domain.ToolResult {
	ctx, release := workmem.KeepInput(ctx)
	defer release()
	res, err := s.request(ctx, env, call)
	if err == nil {
		res.Body, err = transform(ctx, call.Tool.HTTP.Transform, res.Body)
	}
	return s.resultOrSignIn(ctx, call, res.Body, res.Files, err)
}

func (s *Service) request(ctx context.Context, env *domain.Environment, call Call) (res domain.WebResponse, _ error) {
	target, err := s.Target(env, call.Tool.HTTP.Connection)
	if err != nil {
		return res, err
	}
	signed, err := s.sign(target, env, call)
	if err != nil {
		return res, err
	}
	req, err := buildRequest(call, &signed)
	if err != nil {
		return res, err
	}
	return withCredential(ctx, s, connectionOf(env, call.Tool), call, signed, func(to domain.Target) (domain.WebResponse, error) {
		return s.send(ctx, s.Breakers.For(env, to, ""), call.Tool, to, req)
	})
}

func (s *Service) send(ctx context.Context, b *breaker.Breaker, t *domain.Tool, to domain.Target, req domain.WebRequest) (res domain.WebResponse, _ error) {
	done, err := b.Allow(ctx, nil)
	if err != nil {
		return res, fmt.Errorf("the service is unavailable: %w", err)
	}
	res, err = within(ctx, t, func(ctx context.Context) (domain.WebResponse, error) { return s.Web.Do(ctx, to, req) })
	done(blame(res, err))
	switch {
	case err != nil:
		return res, err
	case res.Status == unauthorized:
		return res, res.Challenge.Wrap(fmt.Errorf("HTTP %d, so the service does not accept this tool's credentials. Calling again will not help: "+
			"say that the tool cannot be used. The service said: %s", res.Status, res.Body))
	case !res.OK():
		return res, res.Challenge.Wrap(fmt.Errorf("HTTP %d: %s", res.Status, res.Body))
	default:
		return res, nil
	}
}

// transform gives the filter a response that is not JSON as a string.
func transform(ctx context.Context, filter string, body []byte) ([]byte, error) {
	if filter == "" {
		return body, nil
	}
	if !json.Valid(body) {
		body = rawjson.Encode(string(body))
	}
	value, err := jq.Run(ctx, filter, body)
	if err != nil {
		return nil, fmt.Errorf("the request succeeded, but the tool's transform failed: %w", err)
	}
	return value, nil
}

// blame says whether the service itself is down. A 4xx, a 500 or a huge answer may be down to one call's arguments.
func blame(res domain.WebResponse, err error) error {
	switch {
	case errors.Is(err, domain.ErrBadWebRequest):
		return breaker.ErrUnrelated
	case res.Status >= 502 && res.Status <= 504:
		return fmt.Errorf("HTTP %d", res.Status)
	default:
		return err
	}
}

// Target opens the HTTP connection of that name.
func (s *Service) Target(env *domain.Environment, name string) (domain.Target, error) {
	return s.open(env, name, domain.ServiceHTTP)
}

func (s *Service) open(env *domain.Environment, name string, service domain.Service) (domain.Target, error) {
	c := domain.FindConnection(env.Connections, name)
	if c == nil || c.Service != service {
		return domain.Target{}, fmt.Errorf("there is no %s connection %q", service, name)
	}
	return c.Target(s.Vault)
}
