package domain

import (
	"errors"
	"fmt"
	"strings"
)

// Code says what kind of failure an Error is. Every API passes it on unchanged.
type Code string

// The codes of the API.
const (
	Unauthenticated Code = "UNAUTHENTICATED"
	Forbidden       Code = "FORBIDDEN"
	NotFound        Code = "NOT_FOUND"
	InvalidInput    Code = "INVALID_INPUT"
	Conflict        Code = "CONFLICT"
	RateLimited     Code = "RATE_LIMITED"
	LimitExceeded   Code = "LIMIT_EXCEEDED"
	Unavailable     Code = "UNAVAILABLE"
	Internal        Code = "INTERNAL"
)

// Error is a failure whose message is safe to show to the caller. Any other error is masked as Internal.
type Error struct {
	Code    Code
	Message string
	Fields  []FieldError
	// Cause is for the server's log only.
	Cause error
}

// FieldError names one bad part of an input, by a path such as config.tools[0].name.
type FieldError struct {
	Path    string `json:"path"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }
func (e *Error) Unwrap() error { return e.Cause }

// Errorf returns an Error with a formatted message.
func Errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// CodeOf returns the code of err: empty for nil, and Internal for an error that is not an Error.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return Internal
}

// Invalid returns an InvalidInput error for one field.
func Invalid(path, format string, args ...any) error {
	var p Problems
	p.Add(path, format, args...)
	return p.Err()
}

// Problems gathers all that is wrong with an input, so that it can be put right in one go.
type Problems []FieldError

// Add records a problem with the field at path.
func (p *Problems) Add(path, format string, args ...any) {
	*p = append(*p, FieldError{Path: path, Message: fmt.Sprintf(format, args...)})
}

// Nest records the problems of a part, under its path.
func (p *Problems) Nest(path string, part Problems) {
	for _, f := range part {
		p.Add(strings.Trim(path+"."+f.Path, "."), "%s", f.Message)
	}
}

// Between records a problem unless v is absent or within the bounds.
func Between[T int | float64](p *Problems, path string, v *T, low, high T) {
	if v != nil && (*v < low || *v > high) {
		p.Add(path, "must be between %v and %v, not %v", low, high, *v)
	}
}

// Err returns nil when there are no problems, and otherwise one InvalidInput error that lists them.
func (p Problems) Err() error {
	if len(p) == 0 {
		return nil
	}
	lines := make([]string, len(p))
	for i, f := range p {
		lines[i] = f.Path + ": " + f.Message
	}
	return &Error{Code: InvalidInput, Message: strings.Join(lines, "; "), Fields: p}
}
