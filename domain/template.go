package domain

import (
	"encoding/json"
	"regexp"
	"strings"
)

// Any other braces are left alone, since instructions often hold JSON or code.
var placeholder = regexp.MustCompile(`\{\{\s*((?:data|secrets|endUser)(?:\.[\w-]+)*)\s*\}\}`)

// Fill replaces each {{name}} in a template. What is put in is not read again, so a value cannot name another.
func Fill(template string, value func(name string) string) string {
	if !strings.Contains(template, "{{") {
		return template
	}
	return placeholder.ReplaceAllStringFunc(template, func(match string) string {
		return value(placeholder.FindStringSubmatch(match)[1])
	})
}

// Placeholders returns the names in a template.
func Placeholders(template string) []string {
	return Map(placeholder.FindAllStringSubmatch(template, -1), func(match []string) string { return match[1] })
}

// Fill puts the execution's data and end user into instructions. What is absent is empty.
func (e *Execution) Fill(instructions string) string {
	return Fill(instructions, func(name string) string {
		if name == "endUser" {
			return e.EndUser
		}
		value := e.InputData
		for _, key := range strings.Split(name, ".")[1:] {
			var object map[string]JSON
			_ = json.Unmarshal(value, &object) // anything else has no members
			value = object[key]
		}
		if IsNull(value) {
			return ""
		}
		return CleanText(Plain(value))
	})
}
