package tools

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
)

var placeholder = regexp.MustCompile(`\{([^{}/]+)\}`)

func placeholders(path string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(path, -1) {
		if !slices.Contains(names, match[1]) {
			names = append(names, match[1])
		}
	}
	return names
}

// buildRequest puts each argument in the path, the query or the body.
func buildRequest(call Call) (domain.WebRequest, error) {
	spec := call.Tool.HTTP
	var args map[string]domain.JSON
	if err := json.Unmarshal(call.Arguments, &args); err != nil {
		return domain.WebRequest{}, fmt.Errorf("the arguments are not an object: %w", err)
	}
	path, fixed, _ := strings.Cut(spec.Path, "?")
	for _, name := range placeholders(spec.Path) {
		value := domain.Plain(args[name])
		if domain.IsNull(args[name]) || strings.Contains(path, "{"+name+"}") && climbs(value) {
			return domain.WebRequest{}, fmt.Errorf("argument %q is part of the address, so it cannot be absent, empty, or have . or .. as a part", name)
		}
		path = strings.ReplaceAll(path, "{"+name+"}", url.PathEscape(value))
		fixed = strings.ReplaceAll(fixed, "{"+name+"}", url.QueryEscape(value))
		delete(args, name)
	}
	req := domain.WebRequest{Method: spec.Method, Path: path, IdempotencyKey: call.IdempotencyKey}
	query := fixed
	if spec.Method == domain.Get {
		query = addToQuery(fixed, args)
	} else {
		req.Body = domain.ToJSON(args)
	}
	if query != "" {
		req.Path += "?" + query
	}
	return req, nil
}

// climbs reports whether a value could lead to another path, on a server that unescapes before it resolves dots.
func climbs(value string) bool {
	parts := strings.FieldsFunc(value, func(r rune) bool { return r == '/' || r == '\\' })
	return len(parts) == 0 || slices.Contains(parts, "..") || slices.Contains(parts, ".")
}

// addToQuery repeats the name for each item of a list. An argument never overrides what the tool's own path sets.
func addToQuery(fixed string, args map[string]domain.JSON) string {
	taken, _ := url.ParseQuery(fixed)
	query := url.Values{}
	for name, value := range args {
		if domain.IsNull(value) || taken.Has(name) {
			continue
		}
		var items []domain.JSON
		if json.Unmarshal(value, &items) != nil {
			items = []domain.JSON{value}
		}
		query[name] = domain.Map(items, domain.Plain)
	}
	return strings.Trim(fixed+"&"+query.Encode(), "&")
}
