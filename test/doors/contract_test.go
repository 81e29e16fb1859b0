package doors_test

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"
)

// contract sends REST requests, and holds each exchange to the OpenAPI document that the server serves.
type contract struct {
	node
	document gjson.Result
	compiler *jsonschema.Compiler
	// untested are the documented responses that have not been seen, as "METHOD path status".
	untested map[string]bool
}

func (n node) contract() *contract {
	c := &contract{node: n, document: n.as("").send("GET", "/api/openapi.json", "").Result, compiler: jsonschema.NewCompiler(), untested: map[string]bool{}}
	// Every object is closed here, so that a field that is sent but not documented fails.
	closed := strings.ReplaceAll(c.document.Raw, `"properties":{`, `"unevaluatedProperties":false,"properties":{`)
	c.compiler.AssertFormat()
	equal(n.t, c.compiler.AddResource("roost:///openapi.json", parse(n.t, closed)), nil)
	for path, item := range c.document.Get("paths").Map() {
		for method, operation := range item.Map() {
			for status := range operation.Get("responses").Map() {
				c.untested[strings.ToUpper(method)+" "+path+" "+status] = true
			}
		}
	}
	return c
}

func parse(t *testing.T, text string) any {
	t.Helper()
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	equal(t, err, nil)
	return value
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// do takes a path from below /api/agents/.
func (c *contract) do(want int, method, path, body string, headers ...string) reply {
	c.t.Helper()
	r := c.send(method, "/api/agents/"+path, body, headers...)
	if r.status != want {
		c.t.Fatalf("%s %s: want %d, got %d %s", method, path, want, r.status, r.Raw)
	}
	path, query, _ := strings.Cut("/api/agents/"+path, "?")
	template, status := c.template(path), strconv.Itoa(want)
	at := []string{"paths", template, strings.ToLower(method)}
	if want >= 400 {
		status = "default"
	} else {
		c.checkRequest(at, query, body)
	}
	delete(c.untested, method+" "+template+" "+status)
	at = append(at, "responses", status)
	if described := c.lookUp(at); !described.Exists() {
		c.t.Fatalf("%v is not documented", at)
	} else if described.Get("content").Exists() || r.Raw != "" {
		c.check(append(at, "content", r.header.Get("Content-Type"), "schema"), r.Raw)
	}
	return r
}

func (c *contract) template(path string) string {
	for template := range c.document.Get("paths").Map() {
		if regexp.MustCompile("^" + placeholder.ReplaceAllString(template, "[^/]+") + "$").MatchString(path) {
			return template
		}
	}
	return path
}

func (c *contract) checkRequest(at []string, query, body string) {
	c.t.Helper()
	values, _ := url.ParseQuery(query)
	for name := range values {
		equal(c.t, c.lookUp(at).Get(fmt.Sprintf(`parameters.#(name==%q).in`, name)), "query")
	}
	if body != "" || c.lookUp(at).Get("requestBody.required").Bool() {
		c.check(slices.Concat(at, []string{"requestBody", "content", "application/json", "schema"}), body)
	}
}

func (c *contract) lookUp(at []string) gjson.Result {
	found := c.document
	for _, step := range at {
		found = found.Map()[step]
	}
	return found
}

func (c *contract) check(at []string, body string) {
	c.t.Helper()
	pointer := ""
	for _, step := range at {
		pointer += "/" + url.PathEscape(strings.ReplaceAll(step, "/", "~1"))
	}
	schema, err := c.compiler.Compile("roost:///openapi.json#" + pointer)
	equal(c.t, err, nil)
	equal(c.t, schema.Validate(parse(c.t, body)), nil)
}
