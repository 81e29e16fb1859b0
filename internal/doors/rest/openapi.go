package rest

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/doors"
)

var (
	pathParameter  = regexp.MustCompile(`\{(\w+)\}`)
	pathParameters = map[string]string{
		"id":           "The agent's id or name.",
		"connectionId": "The id or name of one of the agent's own connections.",
		"executionId":  "The id of one of the agent's executions.",
		"name":         "The score's name, such as thumbs.",
	}
)

// components are the document's named schemas.
type components object

func (a *api) document(operations []operation) object {
	paths, schemas := map[string]object{}, components{"Error": a.errorSchema()}
	for _, op := range operations {
		if paths[prefix+op.path] == nil {
			paths[prefix+op.path] = object{}
		}
		paths[prefix+op.path][strings.ToLower(op.method)] = schemas.describe(op)
	}
	return object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Roost", "version": "1",
			"description": "Fields are named as in the GraphQL schema. Enum values are sent in lower case, and taken in any.",
		},
		"security": []object{{"apiKey": []string{}}},
		"paths":    paths,
		"components": object{
			"schemas":         schemas,
			"securitySchemes": object{"apiKey": object{"type": "http", "scheme": "bearer"}},
		},
	}
}

func (c components) describe(op operation) object {
	responses := object{"default": object{"description": "A refusal.", "content": content(reference("Error"))}}
	for status, r := range op.responses {
		described := object{"description": r.description}
		if r.body != nil {
			described["content"] = content(c.add(r.body))
		}
		responses[strconv.Itoa(status)] = described
	}
	described := object{"operationId": op.name, "summary": op.summary, "parameters": parameters(op), "responses": responses}
	if op.body != nil {
		// A body of arguments has no type, and may be left out.
		described["requestBody"] = object{"required": op.body.Type.Name != "", "content": content(c.add(op.body))}
	}
	return described
}

func (c components) add(shape *doors.Shape) object {
	if shape.Type.Name == "" {
		return shape.Schema()
	}
	c[shape.Type.Name] = shape.Schema()
	return reference(shape.Type.Name)
}

func reference(name string) object { return object{"$ref": "#/components/schemas/" + name} }

func content(schema object) object { return object{"application/json": object{"schema": schema}} }

func parameters(op operation) (all []object) {
	text := object{"type": "string"}
	for _, m := range pathParameter.FindAllStringSubmatch(prefix+op.path, -1) {
		all = append(all, object{"name": m[1], "in": "path", "required": true, "description": pathParameters[m[1]], "schema": text})
	}
	for _, f := range orEmpty(op.query).Fields {
		all = append(all, object{"name": f.Name, "in": "query", "schema": f.Schema()})
	}
	if op.idempotent {
		all = append(all, object{"name": "Idempotency-Key", "in": "header", "description": "The same as idempotencyKey in the body.", "schema": text})
	}
	return all
}

func (a *api) errorSchema() object {
	record := func(properties object, required ...string) object {
		return object{"type": "object", "properties": properties, "required": required}
	}
	text := object{"type": "string"}
	codes := xslices.Map(a.Schema.Types["ErrorCode"].EnumValues, func(v *ast.EnumValueDefinition) string { return v.Name })
	return record(object{"error": record(object{
		"code":    object{"type": "string", "enum": codes, "description": "As in GraphQL's extensions.code."},
		"message": text,
		"fields":  object{"type": "array", "items": record(object{"path": text, "message": text}, "path", "message")},
	}, "code", "message")}, "error")
}
