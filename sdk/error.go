package sdk

import (
	"encoding/json"
	"errors"
	"fmt"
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

// result is one GraphQL response.
type result struct {
	Data   any `json:"data"`
	Errors []struct {
		Message    string `json:"message"`
		Extensions struct {
			Code   Code         `json:"code"`
			Fields []FieldError `json:"fields"`
		} `json:"extensions"`
	} `json:"errors"`
}

func (r *result) err() error {
	errs := make([]error, len(r.Errors))
	for i, e := range r.Errors {
		errs[i] = &Error{Code: e.Extensions.Code, Message: e.Message, Fields: e.Extensions.Fields}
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
