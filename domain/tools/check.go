package tools

import (
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/jsonschema"
)

// legalName is what every provider accepts.
var legalName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

var methods = []string{"GET", "POST", "PUT", "PATCH", "DELETE"}

// Normalize rewrites a tool so that equal tools are equal JSON.
func Normalize(t *domain.Tool) {
	t.Parameters = domain.Canonical(t.Parameters)
	var schema map[string]domain.JSON
	if json.Unmarshal(t.Parameters, &schema) == nil && schema["type"] == nil {
		t.Parameters = domain.MergePatch(t.Parameters, domain.JSON(`{"type":"object"}`))
	}
	if t.HTTP != nil {
		t.HTTP.Method = strings.ToUpper(t.HTTP.Method)
	}
}

// Check returns what is wrong with a tool, taken by itself.
func Check(t domain.Tool) (p domain.Problems) {
	if !legalName.MatchString(t.Name) {
		p.Add("name", "must be 1 to 64 letters, digits, hyphens and underscores")
	}
	p.Text("description", t.Description, 16<<10)
	domain.Between(&p, "timeoutSeconds", t.TimeoutSeconds, 1, 86_400)
	domain.Between(&p, "decisionTimeoutSeconds", t.DecisionTimeoutSeconds, 1, 365*86_400)

	var schema struct {
		Type       any
		Properties map[string]domain.JSON
	}
	if err := jsonschema.Check(parameters(&t)); err != nil {
		p.Add("parameters", "is not a valid JSON Schema: %v", err)
	} else if json.Unmarshal(parameters(&t), &schema) != nil || schema.Type != "object" {
		p.Add("parameters", "must be a schema of type object")
	}

	if t.HTTP == nil {
		p.Add("http", "is needed, to say what the tool does")
		return p
	}
	if !slices.Contains(methods, t.HTTP.Method) {
		p.Add("http.method", "must be one of %s", strings.Join(methods, ", "))
	}
	p.Required("http.connection", t.HTTP.Connection, 64)
	p.Nest("http.path", CheckPath(placeholder.ReplaceAllString(t.HTTP.Path, "x")))
	for _, name := range placeholders(t.HTTP.Path) {
		if schema.Type == "object" && schema.Properties[name] == nil {
			p.Add("http.path", "takes {%s}, which is not among the parameters' properties", name)
		}
	}
	return p
}

// CheckPath returns what is wrong with a path below a connection's endpoint.
func CheckPath(path string) (p domain.Problems) {
	p.Text("", path, 2048)
	u, err := url.Parse(path)
	switch {
	case !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//"):
		p.Add("", "must begin with one slash; the host belongs in the connection's endpoint")
	case err != nil || strings.ContainsAny(path, "{}# "):
		p.Add("", "must be a URL path, with no space, # or unmatched brace")
	case slices.Contains(strings.Split(u.Path, "/"), ".."):
		p.Add("", "must not contain ..")
	}
	return p
}
