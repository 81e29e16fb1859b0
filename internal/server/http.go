package server

import (
	"context"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/roost-server/roost/domain"
)

const (
	mediaJSON     = "application/json"
	mediaResponse = "application/graphql-response+json"
	mediaEvents   = "text/event-stream"
)

var (
	errMethod      = domain.Errorf(domain.InvalidInput, "use POST, or GET for anything but a mutation")
	errContentType = domain.Errorf(domain.InvalidInput, "send the header `Content-Type: application/json`")
	errNeedsStream = domain.Errorf(domain.InvalidInput,
		"a subscription needs the header `Accept: text/event-stream`, or a graphql-transport-ws websocket")
	errKeyEnded = domain.Errorf(domain.Unauthenticated, "the API key was revoked or has expired")
)

// serveGraphQL follows the GraphQL over HTTP specification.
func (s *Server) serveGraphQL(w http.ResponseWriter, r *http.Request) {
	if strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		s.serveSocket(w, r)
		return
	}
	ctx, _, err := s.authenticate(r.Context(), r.Header.Get("Authorization"))
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	params, err := readParams(r)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	op, errs := s.prepare(ctx, params)
	switch {
	case errs == nil && r.Method == http.MethodGet && op.Operation.Operation == ast.Mutation:
		s.refuse(w, r, errMethod)
	case accepts(r, mediaEvents) && (!accepts(r, mediaJSON) || errs == nil && op.Operation.Operation == ast.Subscription):
		s.serveEvents(ctx, w, op, errs)
	case errs != nil && accepts(r, mediaResponse):
		_ = s.reply(w, r, http.StatusBadRequest, result{Errors: errs})
	case errs != nil:
		// Under application/json a client cannot tell our 400 from a proxy's, so the specification asks for 200.
		_ = s.reply(w, r, http.StatusOK, result{Errors: errs})
	case op.Operation.Operation == ast.Subscription:
		s.refuse(w, r, errNeedsStream)
	default:
		s.serveOnce(ctx, w, r, op)
	}
}

func (s *Server) serveOnce(ctx context.Context, w http.ResponseWriter, r *http.Request, op *graphql.OperationContext) {
	answered := false
	s.run(ctx, op, func(res result) error {
		answered = true
		return s.reply(w, r, http.StatusOK, res)
	})
	if !answered {
		s.refuse(w, r, errKeyEnded)
	}
}

func readParams(r *http.Request) (*graphql.RawParams, error) {
	params := &graphql.RawParams{Headers: r.Header}
	err := errMethod
	switch r.Method {
	case http.MethodGet:
		err = readURL(r, params)
	case http.MethodPost:
		err = readPost(r, params)
	}
	if err == nil && params.Query == "" {
		err = domain.Invalid("query", "is required")
	}
	return params, err
}

func readURL(r *http.Request, params *graphql.RawParams) error {
	values := r.URL.Query()
	params.Query, params.OperationName = values.Get("query"), values.Get("operationName")
	for name, into := range map[string]*map[string]any{"variables": &params.Variables, "extensions": &params.Extensions} {
		if text := values.Get(name); text != "" {
			if err := decodeJSON(name, []byte(text), into); err != nil {
				return err
			}
		}
	}
	return nil
}

func readPost(r *http.Request, params *graphql.RawParams) error {
	if media, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); media != mediaJSON {
		return errContentType
	}
	body, err := ReadBody(r)
	if err != nil {
		return err
	}
	return decodeJSON("the body", body, params)
}

func accepts(r *http.Request, media string) bool {
	return strings.Contains(r.Header.Get("Accept"), media)
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	safe := Mask(r.Context(), s.opts.Log, err)
	SetErrorHeaders(w.Header(), safe)
	status := Status(safe.Code)
	switch {
	case errors.Is(err, errMethod):
		status = http.StatusMethodNotAllowed
		w.Header().Set("Allow", "GET, POST")
	case errors.Is(err, errContentType):
		status = http.StatusUnsupportedMediaType
	}
	s.writeRefusal(w, r, status, safe)
}

func (s *Server) writeRefusal(w http.ResponseWriter, r *http.Request, status int, err *domain.Error) {
	_ = s.reply(w, r, status, result{Errors: gqlerror.List{describe(err)}})
}

// reply writes one whole response. Its error means that the client has gone.
func (s *Server) reply(w http.ResponseWriter, r *http.Request, status int, res result) error {
	body := s.encode(r.Context(), res)
	media := mediaJSON
	if accepts(r, mediaResponse) {
		media = mediaResponse
	}
	w.Header().Set("Content-Type", media+"; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, err := w.Write(body)
	return err
}

// encode returns res as one line of JSON, or an error in its place if a scalar wrote something else.
func (s *Server) encode(ctx context.Context, res result) []byte {
	body, err := json.Marshal(res)
	if err != nil {
		return s.encode(ctx, s.failure(ctx, err))
	}
	return body
}
