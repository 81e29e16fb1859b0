package jsonschema_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/roost-server/roost/domain/jsonschema"
)

// FuzzWalk checks that a value which fits any accepted schema can be walked, and fits still once its integers are plain.
func FuzzWalk(f *testing.F) {
	f.Add(`{"properties": {"a": {"type": "integer"}, "b": {"$ref": "#/$defs/b"}}, "$defs": {"b": {"items": {"anyOf": [{"$ref": "#"}]}}}}`,
		`{"a": 7.0, "b": [{"a": 1e2, "c": null}]}`)
	f.Add(`{"allOf": [{"patternProperties": {"^x(?=y)": {"type": ["integer"]}}}], "prefixItems": [true]}`, `{"xy": -0.0}`)
	f.Fuzz(func(t *testing.T, schemaText, valueText string) {
		schema, value := []byte(schemaText), []byte(valueText)
		if !json.Valid(schema) || !json.Valid(value) || jsonschema.Check(schema) != nil || jsonschema.Validate(schema, value) != nil {
			return
		}
		plain := jsonschema.PlainIntegers(schema, value)
		if err := jsonschema.Validate(schema, plain); err != nil || !slices.Equal(jsonschema.Undeclared(schema, plain), jsonschema.Undeclared(schema, value)) {
			t.Fatalf("it became %s: %v", plain, err)
		}
	})
}
