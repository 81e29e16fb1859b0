package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/roost-server/roost/domain"
)

const (
	cachedQueries    = 500
	cachedQueryBytes = 8 << 10
)

// queryCache keeps only short queries, so that its memory is bounded.
type queryCache struct {
	graphql.Cache[*ast.QueryDocument]
}

func (c queryCache) Add(ctx context.Context, query string, doc *ast.QueryDocument) {
	if len(query) <= cachedQueryBytes {
		c.Cache.Add(ctx, query, doc)
	}
}

func (s *Server) newExecutor() *executor.Executor {
	exec := executor.New(s.opts.Schema)
	exec.SetQueryCache(queryCache{lru.New[*ast.QueryDocument](cachedQueries)})
	exec.SetErrorPresenter(s.present)
	exec.SetRecoverFunc(panicError)
	exec.Use(extension.Introspection{})
	if s.opts.AroundResponses != nil {
		exec.AroundResponses(s.opts.AroundResponses)
	}
	return exec
}

// result is one GraphQL response. Unlike gqlgen's, it has no data entry when the operation never ran.
type result struct {
	Errors     gqlerror.List   `json:"errors,omitempty"`
	Data       json.RawMessage `json:"data,omitempty"`
	Extensions map[string]any  `json:"extensions,omitempty"`
}

func (s *Server) failure(ctx context.Context, err error) result {
	return result{Errors: gqlerror.List{s.present(ctx, err)}}
}

// authenticate returns ctx with the caller that an Authorization value names, or without one if it is empty.
func (s *Server) authenticate(ctx context.Context, authorization string) (_ context.Context, keyed bool, err error) {
	words := strings.Fields(authorization)
	if len(words) > 0 && strings.EqualFold(words[0], "Bearer") {
		words = words[1:]
	}
	switch len(words) {
	case 0:
		return ctx, false, nil
	case 1:
		ctx, err = s.opts.Authenticate(ctx, words[0])
		return ctx, true, err
	}
	return nil, false, domain.Errorf(domain.Unauthenticated, "send the API key as `Authorization: Bearer KEY`")
}

// decodeJSON reads exactly one JSON value. Its errors never quote the input, which may hold a secret.
func decodeJSON(what string, data []byte, into any) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.UseNumber()
	err := dec.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return domain.Errorf(domain.InvalidInput, "%s must be a JSON object", what)
		}
		return domain.Invalid(wrong.Field, "has the wrong JSON type")
	}
	if _, rest := dec.Token(); err != nil || !errors.Is(rest, io.EOF) {
		return domain.Errorf(domain.InvalidInput, "%s is not valid JSON", what)
	}
	return nil
}

// prepare parses and checks an operation. Every transport comes through here, so limits on operations belong here.
func (s *Server) prepare(ctx context.Context, params *graphql.RawParams) (op *graphql.OperationContext, errs gqlerror.List) {
	defer func() {
		if p := recover(); p != nil {
			errs = s.failure(ctx, panicError(ctx, p)).Errors
		}
	}()
	op, errs = s.exec.CreateOperationContext(graphql.StartOperationTrace(ctx), params)
	for i, err := range errs {
		errs[i] = s.present(ctx, err)
	}
	return op, errs
}

// run sends each result of an operation, and reports whether it came to its own end.
// It did not if ctx ended or send failed.
func (s *Server) run(ctx context.Context, op *graphql.OperationContext, send func(result) error) (finished bool) {
	defer func() {
		if p := recover(); p != nil {
			finished = send(s.failure(ctx, panicError(ctx, p))) == nil
		}
	}()
	next, opCtx := s.exec.DispatchOperation(ctx, op)
	stream := op.Operation.Operation == ast.Subscription
	for {
		resp := next(opCtx)
		// An event resolved while ctx ended may lack fields. A mutation's answer is still owed: it may revoke its own key.
		if resp == nil || stream && ctx.Err() != nil {
			return ctx.Err() == nil
		}
		if send(result{Errors: resp.Errors, Data: resp.Data, Extensions: resp.Extensions}) != nil {
			return false
		}
		if !stream || resp.Data == nil {
			return true
		}
	}
}
