package sdk

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// Code says what kind of failure an Error is.
type Code string

// The values of the schema's ErrorCode.
const (
	CodeUnauthenticated Code = "UNAUTHENTICATED"
	CodeForbidden       Code = "FORBIDDEN"
	CodeNotFound        Code = "NOT_FOUND"
	CodeInvalidInput    Code = "INVALID_INPUT"
	CodeConflict        Code = "CONFLICT"
	CodeRateLimited     Code = "RATE_LIMITED"
	CodeLimitExceeded   Code = "LIMIT_EXCEEDED"
	CodeUnavailable     Code = "UNAVAILABLE"
	CodeInternal        Code = "INTERNAL"
)

// Error is a refusal by the server. Its Code is empty if what answered was not Roost.
type Error struct {
	Code    Code
	Message string
	// Fields are the bad parts of the input, under CodeInvalidInput.
	Fields []FieldError
	// RetryAfter is how long to wait, under CodeRateLimited.
	RetryAfter time.Duration
}

// FieldError names one bad part of an input, by a path such as config.tools[0].name.
type FieldError struct {
	Path    string `json:"path"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// CodeOf returns the code of err, or nothing if it is not an Error.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

// Temporary reports whether trying again may help: the server was out of reach, unwell or busy.
func Temporary(err error) bool {
	if e, refused := errors.AsType[*Error](err); refused {
		return e.Code == CodeUnavailable || e.Code == CodeRateLimited || e.Code == CodeInternal
	}
	return err != nil
}

// result is one GraphQL response.
type result struct {
	Data   any `json:"data"`
	Errors []struct {
		Message    string `json:"message"`
		Extensions struct {
			Code              Code         `json:"code"`
			Fields            []FieldError `json:"fields"`
			RetryAfterSeconds int          `json:"retryAfterSeconds"`
		} `json:"extensions"`
	} `json:"errors"`
}

func (r *result) err() error {
	errs := make([]error, len(r.Errors))
	for i, e := range r.Errors {
		errs[i] = &Error{
			Code: e.Extensions.Code, Message: e.Message, Fields: e.Extensions.Fields,
			RetryAfter: time.Duration(e.Extensions.RetryAfterSeconds) * time.Second,
		}
	}
	return errors.Join(errs...)
}

// decodeResult fills data, a pointer, with whatever came, and returns the errors that came with it.
func decodeResult(response []byte, data any) error {
	res := result{Data: data}
	if err := json.Unmarshal(response, &res); err != nil {
		return fmt.Errorf("reading a response: %w", err)
	}
	return res.err()
}
