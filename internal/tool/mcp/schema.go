package mcp

import (
	"encoding/json"
	"maps"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jsonschema"
)

type object = map[string]any

// objectSchema makes a tool's input schema one that Roost can compile and that providers accept, since one bad
// schema would fail every call of the model. It only ever loosens: the server still checks what it is sent.
func objectSchema(text string) domain.JSON {
	var given any
	_ = json.Unmarshal([]byte(text), &given) // what is not an object counts as an empty one
	schema := asObject(given)
	properties := asObject(schema["properties"])
	// OpenAI and Anthropic refuse alternatives at the top.
	for _, keyword := range []string{"allOf", "anyOf", "oneOf"} {
		branches, _ := schema[keyword].([]any)
		for _, branch := range branches {
			addProperties(properties, asObject(asObject(branch)["properties"]))
		}
	}
	for _, keyword := range []string{"allOf", "anyOf", "oneOf", "not", "enum"} {
		delete(schema, keyword)
	}
	schema["type"], schema["properties"] = "object", properties
	if !compiles(schema) {
		schema = salvage(schema, properties)
	}
	return domain.ToJSON(schema)
}

// addProperties merges one alternative's properties with those of the others.
func addProperties(all, more object) {
	for name, property := range more {
		if earlier, ok := all[name]; ok {
			property = object{"anyOf": []any{earlier, property}}
		}
		all[name] = property
	}
}

// salvage keeps the parts that compile by themselves, and so drops such things as a remote reference or a
// pattern with lookahead.
func salvage(schema, properties object) object {
	for name, property := range properties {
		if !compiles(property) {
			properties[name] = pick(asObject(property), "type", "description", "enum")
		}
	}
	kept := pick(schema, "required", "description")
	maps.Copy(kept, object{"type": "object", "properties": properties})
	return kept
}

func pick(schema object, keywords ...string) object {
	kept := object{}
	for _, keyword := range keywords {
		if value, ok := schema[keyword]; ok && compiles(object{keyword: value}) {
			kept[keyword] = value
		}
	}
	if kept["type"] == "array" {
		kept["items"] = object{} // OpenAI refuses an array without
	}
	return kept
}

func compiles(schema any) bool { return jsonschema.Check(domain.ToJSON(schema)) == nil }

func asObject(v any) object {
	if o, ok := v.(object); ok {
		return o
	}
	return object{}
}
