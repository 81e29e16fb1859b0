package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"runtime/debug"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/roost-server/roost/domain"
)

// present is the one way by which an error reaches a client, on any transport.
func (s *Server) present(ctx context.Context, err error) *gqlerror.Error {
	out := &gqlerror.Error{}
	if gql, ok := errors.AsType[*gqlerror.Error](err); ok {
		out.Path, out.Locations = gql.Path, gql.Locations
		if input := s.inputError(ctx, gql); input != nil {
			// The path in the response ends at the field; the rest is in extensions.fields.
			err, out.Path = input, graphql.GetPath(ctx)
		}
	}
	safe := s.mask(ctx, err)
	out.Message = safe.Message
	out.Extensions = map[string]any{"code": safe.Code}
	if len(safe.Fields) > 0 {
		out.Extensions["fields"] = safe.Fields
	}
	return out
}

// mask returns what may be shown of err, and logs what may not.
func (s *Server) mask(ctx context.Context, err error) *domain.Error {
	if known, ok := errors.AsType[*domain.Error](err); ok {
		if known.Cause != nil {
			// An outage fails every request, and background work reports it once.
			level := map[bool]slog.Level{true: slog.LevelDebug, false: slog.LevelError}[known.Code == domain.Unavailable]
			s.opts.Log.Log(ctx, level, known.Message, "error", known.Cause)
		}
		return known
	}
	if ctx.Err() != nil && !errors.Is(err, errPanic) {
		return &domain.Error{Code: domain.Unavailable, Message: "the request was interrupted"}
	}
	s.opts.Log.ErrorContext(ctx, "request failed", "error", err)
	return &domain.Error{Code: domain.Internal, Message: "internal error; the server's log has the cause"}
}

var errPanic = errors.New("panic")

func panicError(_ context.Context, p any) error {
	return fmt.Errorf("%w: %v\n%s", errPanic, p, debug.Stack())
}

// inputError translates a complaint of gqlparser or gqlgen about the request. It returns nil for any other error.
func (s *Server) inputError(ctx context.Context, err *gqlerror.Error) error {
	code := err.Extensions["code"]
	field := graphql.GetFieldContext(ctx)
	switch {
	case code == errcode.ValidationFailed && len(err.Path) > 1:
		return domain.Invalid(inputPath(err.Path[1:]), "%s", s.variableProblem(err.Message))
	case code == errcode.ValidationFailed, code == errcode.ParseFailed:
		return domain.Errorf(domain.InvalidInput, "%s", withoutValues(err.Message))
	case field != nil && len(err.Path) > len(field.Path()):
		// Only a failure to read an argument has a path that goes on past its field.
		path := err.Path[len(field.Path()):]
		return domain.Invalid(inputPath(path), "%s", s.argumentProblem(field.Field.Definition, path, err))
	}
	return nil
}

// inputPath writes a path that starts at an argument or variable as the services do: from inside an input object.
func inputPath(path ast.Path) string {
	if len(path) > 1 {
		if _, inObject := path[1].(ast.PathName); inObject {
			path = path[1:]
		}
	}
	return path.String()
}

// gqlparser quotes what was submitted, which may be a secret in the wrong place.
var (
	quotedValue = regexp.MustCompile(
		`(?s)(cannot represent [^:]*):.*|^(Expected value of type "[^"]*"), found .*|((?:Unexpected|found) (?:Block)?String) ".*`)
	quotedEnumValue = regexp.MustCompile(`(?s)^Value ".*" does not exist`)
	notInEnum       = regexp.MustCompile(`(?s) is not a valid (\w+)$`)
)

func withoutValues(message string) string {
	message = quotedValue.ReplaceAllString(message, "$1$2$3")
	return quotedEnumValue.ReplaceAllString(message, "The value does not exist")
}

func (s *Server) variableProblem(message string) string {
	if m := notInEnum.FindStringSubmatch(message); m != nil {
		return s.expected(m[1])
	}
	return message
}

func (s *Server) argumentProblem(field *ast.FieldDefinition, path ast.Path, err error) string {
	if known, ok := errors.AsType[*domain.Error](err); ok && len(known.Fields) == 0 {
		return known.Message
	}
	typeName := ""
	if arg := field.Arguments.ForName(path[:1].String()); arg != nil {
		typeName = arg.Type.Name()
	}
	for _, step := range path[1:] {
		name, isName := step.(ast.PathName)
		if parent := s.opts.Schema.Schema().Types[typeName]; isName && parent != nil {
			if child := parent.Fields.ForName(string(name)); child != nil {
				typeName = child.Type.Name()
			}
		}
	}
	return s.expected(typeName)
}

// expected says what a value of the named type must be.
func (s *Server) expected(typeName string) string {
	def := s.opts.Schema.Schema().Types[typeName]
	if def == nil || def.Kind != ast.Enum {
		return strings.TrimSpace("must be a valid " + typeName)
	}
	names := make([]string, len(def.EnumValues))
	for i, value := range def.EnumValues {
		names[i] = value.Name
	}
	return "must be one of " + strings.Join(names, ", ")
}
