package mcp

import (
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/server"
)

// embed returns an agent's schema as it must be written at a JSON pointer within outer, which takes on its dialect.
func embed(outer object, schema domain.JSON, at string) any {
	var value any
	_ = server.DecodeJSON("the schema", schema, &value) // it was checked when it was stored
	inner, ok := value.(object)
	if !ok {
		return value
	}
	if dialect, ok := inner["$schema"]; ok {
		outer["$schema"] = dialect
		delete(inner, "$schema")
	}
	rebase(inner, at)
	return inner
}

// rebase moves the references that start from the schema's root. Below an $id they start from there, and stay.
func rebase(value any, at string) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			rebase(item, at)
		}
	case object:
		if id, ok := v["$id"].(string); ok && !strings.HasPrefix(id, "#") {
			return
		}
		if ref, _ := v["$ref"].(string); ref == "#" || strings.HasPrefix(ref, "#/") {
			v["$ref"] = "#" + at + ref[1:]
		}
		for _, member := range v {
			rebase(member, at)
		}
	}
}
