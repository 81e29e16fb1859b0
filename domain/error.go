package domain

import (
	"errors"
	"fmt"
	"time"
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
	// RetryAfter is how long a RateLimited caller should wait.
	RetryAfter time.Duration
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

// Detail is an error as the server's log shows it: with the cause that callers are not told.
func Detail(err error) string {
	if e, ok := errors.AsType[*Error](err); ok && e.Cause != nil {
		return err.Error() + ": " + e.Cause.Error()
	}
	return err.Error()
}
