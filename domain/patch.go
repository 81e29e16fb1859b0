package domain

import (
	"bytes"
	"encoding/json"
)

// Optional is an input field for which absent and null mean different things.
type Optional[T any] struct {
	Given bool
	// Value is the zero value for null.
	Value T
}

// UnmarshalJSON notes that the field was there.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	o.Given = true
	return json.Unmarshal(data, &o.Value)
}

// MergePatch applies a JSON merge patch (RFC 7386). Keys come out sorted, so that equal documents are equal bytes.
func MergePatch(doc, patch JSON) JSON { return ToJSON(merge(parse(doc), parse(patch))) }

// Canonical rewrites v so that equal values are equal bytes. Null becomes absent.
func Canonical(v JSON) JSON {
	if value := parse(v); value != nil {
		return ToJSON(value)
	}
	return nil
}

func merge(doc, patch any) any {
	changes, ok := patch.(map[string]any)
	if !ok {
		return patch
	}
	merged, ok := doc.(map[string]any)
	if !ok {
		merged = map[string]any{}
	}
	for name, change := range changes {
		if change == nil {
			delete(merged, name)
		} else {
			merged[name] = merge(merged[name], change)
		}
	}
	return merged
}

// parse reads JSON that is known to be valid, keeping numbers as they were written.
func parse(data JSON) (v any) {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.UseNumber()
	_ = dec.Decode(&v)
	return v
}
