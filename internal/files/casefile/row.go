package casefile

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/files/rows"
)

// row is a case while its cells are being read.
type row struct {
	domain.CaseInput
	// shorthand has the cells that go into Expect.
	shorthand struct {
		contains, excludes []string
		matches            string
	}
}

func (r *Reader) add(at imports.Place, cells []cell) (problems []error) {
	var built row
	seen := map[string]bool{}
	for _, c := range cells {
		if c.field == "" || c.field == leftOut {
			continue
		}
		err := built.set(c)
		if seen[c.field] && !isList(c.field) {
			err = errors.New("is given twice")
		}
		seen[c.field] = true
		if err != nil {
			problems = append(problems, at.Errorf("%s: %w", c.field, err))
		}
	}
	if err := built.expandShorthand(); err != nil {
		problems = append(problems, at.Errorf("%w", err))
	}
	if built.Name == "" {
		built.Name = r.makeName(built.CaseInput)
	}
	r.Cases = append(r.Cases, imports.CaseRow{Place: at, Case: built.CaseInput})
	return problems
}

// isList reports whether several columns may have the field.
func isList(field string) bool {
	return field == "contains" || field == "excludes" || field == "approve"
}

func (r *row) set(c cell) (err error) {
	switch c.field {
	case "data":
		r.Data, err = c.value()
	case "context":
		r.Context, err = c.value()
	case "results":
		r.Results, err = c.value()
	case "expect":
		r.Expect, err = c.value()
	case "contains":
		r.shorthand.contains, err = c.appendTo(r.shorthand.contains)
	case "excludes":
		r.shorthand.excludes, err = c.appendTo(r.shorthand.excludes)
	case "approve":
		r.Approve, err = c.appendTo(r.Approve)
		r.Approve = strings.FieldsFunc(strings.Join(r.Approve, " "), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	case "tenant", "endUser":
		c.text = strings.TrimSpace(c.text) // Otherwise erasing the person would miss the case.
		*r.textField(c.field), err = c.plain()
	default:
		*r.textField(c.field), err = c.plain()
	}
	return err
}

func (r *row) textField(field string) *string {
	return map[string]*string{
		"name": &r.Name, "message": &r.Message, "tenant": &r.Tenant, "endUser": &r.EndUser, "fromExecution": &r.FromExecution,
		"rubric": &r.Rubric, "matches": &r.shorthand.matches,
	}[field]
}

// plain returns a cell as text. JSON has its text exactly, while a table has what was typed or pasted into a spreadsheet.
func (c cell) plain() (string, error) {
	switch {
	case c.json == nil:
		return rows.Tidy(c.text), nil
	case c.json[0] == '{' || c.json[0] == '[':
		return "", errors.New("must be text, not an object or a list")
	}
	return c.text, nil
}

func (c cell) value() (domain.JSON, error) {
	value := c.json
	if value == nil {
		value = domain.JSON(c.text)
	}
	if !json.Valid(value) {
		return nil, errors.New(`must be JSON, such as {"order": "ORD-10442"}`)
	}
	if !rawjson.Shallow(value) {
		return nil, errors.New("is nested too deeply")
	}
	return rawjson.Compact(value), nil
}

// appendTo takes a JSON list of texts as several, and anything else as one.
func (c cell) appendTo(list []string) ([]string, error) {
	var texts []string
	isList := strings.HasPrefix(c.text, "[") && (c.json == nil || c.json[0] == '[')
	if isList && json.Unmarshal([]byte(c.text), &texts) == nil {
		return append(list, texts...), nil
	}
	text, err := c.plain()
	if err != nil {
		return list, errors.New("must be a text, or a list of texts")
	}
	return append(list, text), nil
}

func (r *row) expandShorthand() error {
	expect, isObject := rawjson.Parse(r.Expect).(*rawjson.Object)
	if !isObject && r.Expect != nil {
		return errors.New(`expect: must be an object, such as {"contains": "Friday"}`)
	}
	expect = cmp.Or(expect, &rawjson.Object{})
	addTexts(expect, "contains", r.shorthand.contains)
	addTexts(expect, "excludes", r.shorthand.excludes)
	if r.shorthand.matches != "" {
		if expect.Get("matches") != nil {
			return errors.New("matches: is also in expect")
		}
		expect.Set("matches", r.shorthand.matches)
	}
	if expect.Len() > 0 {
		r.Expect = rawjson.Encode(expect)
	}
	return nil
}

func addTexts(expect *rawjson.Object, key string, texts []string) {
	all, isList := expect.Get(key).([]any)
	if !isList && expect.Get(key) != nil {
		all = []any{expect.Get(key)}
	}
	for _, text := range texts {
		all = append(all, text)
	}
	if len(texts) > 0 {
		expect.Set(key, all)
	}
}

// makeName depends on the input alone, so a row keeps its name when it is moved or its expectations are edited.
func (r *Reader) makeName(c domain.CaseInput) string {
	input := []any{c.Message, rawjson.Canonical(c.Data), c.Tenant, c.EndUser, rawjson.Canonical(c.Context), c.FromExecution}
	sum := sha256.Sum256(rawjson.Encode(input))
	start := fmt.Sprintf("%.40s", cmp.Or(c.Message, string(rawjson.Canonical(c.Data)), c.FromExecution))
	name := strings.Join(append(strings.Fields(start), fmt.Sprintf("#%x", sum[:5])), " ")
	if r.made == nil {
		r.made = map[string]int{}
	}
	r.made[name]++
	if n := r.made[name]; n > 1 {
		return fmt.Sprintf("%s-%d", name, n)
	}
	return name
}
