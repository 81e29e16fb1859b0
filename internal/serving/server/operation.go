package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/xslices"
)

func (s *Server) newExecutor() *executor.Executor {
	exec := executor.New(s.opts.Schema)
	exec.SetQueryCache(checkedDocument{})
	exec.SetErrorPresenter(s.present)
	exec.SetRecoverFunc(panicError)
	exec.Use(extension.Introspection{})
	exec.AroundResponses(s.boundResponse)
	exec.AroundFields(aroundEventField)
	exec.AroundFields(countText)
	if s.opts.AroundResponses != nil {
		exec.AroundResponses(s.opts.AroundResponses)
	}
	if s.opts.AroundFields != nil {
		exec.AroundFields(s.opts.AroundFields)
	}
	return exec
}

// result is one GraphQL response. Unlike gqlgen's, it has no data entry when the operation never ran.
type result struct {
	Errors     gqlerror.List   `json:"errors,omitempty"`
	Data       json.RawMessage `json:"data,omitempty"`
	Extensions map[string]any  `json:"extensions,omitempty"`

	// event is nil unless the result is a subscription's.
	event *event
}

func (s *Server) failure(ctx context.Context, errs ...error) result {
	return result{Errors: xslices.Map(errs, func(err error) *gqlerror.Error { return s.present(ctx, err) })}
}

// authenticate returns ctx with the caller that an Authorization value names, or without one if it is empty,
// and the limits that hold for them.
func (s *Server) authenticate(ctx context.Context, authorization string, header http.Header) (context.Context, *limits, error) {
	words := strings.Fields(authorization)
	if len(words) > 0 && strings.EqualFold(words[0], "Bearer") {
		words = words[1:]
	}
	switch len(words) {
	case 0:
		return ctx, s.keyless, nil
	case 1:
		ctx, err := s.opts.Authenticate(ctx, words[0])
		if err == nil {
			ctx, err = narrow(ctx, header)
		}
		return ctx, s.keyed, err
	}
	return nil, nil, domain.Errorf(domain.Unauthenticated, "send the API key as `Authorization: Bearer KEY`")
}

// prepare parses an operation and holds it to the limits. Every transport comes through here, once Throttle has passed it.
// Unless there are errors, the operation counts as in flight until done is called.
func (s *Server) prepare(ctx context.Context, params *graphql.RawParams, l *limits) (op *graphql.OperationContext, done func(), errs []error) {
	done, err := s.inFlight.enter(ctx, l)
	if err != nil {
		return nil, nil, []error{err}
	}
	op, errs = s.check(ctx, params, l)
	if errs != nil {
		done()
		return nil, nil, errs
	}
	return op, done, nil
}

func (s *Server) check(ctx context.Context, params *graphql.RawParams, l *limits) (op *graphql.OperationContext, errs []error) {
	defer func() {
		if p := recover(); p != nil {
			errs = []error{panicError(ctx, p)}
		}
	}()
	if len(params.Query)+len(params.OperationName) > l.QueryBytes {
		return nil, []error{l.exceeded("MAX_QUERY_BYTES", "a query may have at most %d bytes: send long text in variables", l.QueryBytes)}
	}
	doc, errs := s.document(ctx, params.Query, l)
	if errs != nil {
		return nil, errs
	}
	if chosen := doc.Operations.ForName(params.OperationName); chosen != nil {
		params.Variables = variables(s.opts.Schema.Schema(), chosen, params.Variables)
	}
	ctx = context.WithValue(graphql.StartOperationTrace(ctx), checkedDocument{}, doc.QueryDocument)
	op, invalid := s.exec.CreateOperationContext(ctx, params)
	if invalid != nil {
		return nil, invalid.Unwrap()
	}
	for name, value := range doc.literals {
		op.Variables[name] = literal(value, op.Variables)
	}
	mutations, err := price(s.opts.Schema.Schema(), op, l)
	if err == nil && mutations > 1 {
		err = s.opts.ThrottleBatch(ctx, mutations)
	}
	if err != nil {
		return nil, []error{err}
	}
	return op, nil
}

// run sends each result of an operation, and reports whether it came to its own end.
// It did not if ctx ended or send failed.
func (s *Server) run(ctx context.Context, op *graphql.OperationContext, send func(result) error) (finished bool) {
	defer func() {
		if p := recover(); p != nil {
			finished = send(s.failure(ctx, panicError(ctx, p))) == nil
		}
	}()
	if op.Operation.Operation == ast.Subscription {
		return s.stream(fair.WithClass(ctx, fair.Subscriber), op, send)
	}
	next, opCtx := s.exec.DispatchOperation(ctx, op)
	resp := next(opCtx)
	if resp == nil {
		return ctx.Err() == nil
	}
	// The answer is owed even if ctx has ended: a mutation may revoke its own key.
	return send(result{Errors: resp.Errors, Data: resp.Data, Extensions: resp.Extensions}) == nil
}

// stream is run for a subscription.
func (s *Server) stream(ctx context.Context, op *graphql.OperationContext, send func(result) error) (finished bool) {
	s.streams.Add(1)
	defer s.streams.Add(-1)
	inCrowd := s.inFlight.count(ctx) > crowd
	next, opCtx := s.exec.DispatchOperation(ctx, op)
	for {
		e := &event{turns: s.encoding, needsTurn: inCrowd}
		resp := e.resolve(opCtx, next)
		// An event resolved while ctx ended may lack fields.
		if resp == nil || ctx.Err() != nil {
			return ctx.Err() == nil
		}
		if send(result{Errors: resp.Errors, Data: resp.Data, Extensions: resp.Extensions, event: e}) != nil {
			return false
		}
		if resp.Data == nil {
			return true
		}
	}
}
