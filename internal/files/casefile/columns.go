package casefile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/files/rows"
)

// leftOut is the field of a column that the caller does not want.
const leftOut = "left out"

var (
	fields = []string{
		"name", "message", "data", "tenant", "endUser", "context", "fromExecution", "results", "approve", "expect", "rubric",
		"contains", "excludes", "matches",
	}
	fieldByName = xslices.IndexBy(fields, rows.Squash)
	// aliases are other tools' names. Each holds only where nothing has the field's own name.
	aliases = map[string]string{
		"input": "message", "question": "message", "prompt": "message", "query": "message",
		"tenantid": "tenant", "enduserid": "endUser", "userid": "endUser",
	}
)

func isInput(field string) bool {
	return field == "message" || field == "data" || field == "fromExecution"
}

// Columns say what a column or a key holds, whatever its name suggests. The zero value is ready.
type Columns struct{ fields map[string]string }

// Set reads NAME=FIELD, or NAME= for a column that is to be left out.
func (c *Columns) Set(text string) error {
	name, field, ok := strings.Cut(text, "=")
	if !ok {
		return errors.New("must be NAME=FIELD, or NAME= to leave the column out")
	}
	if err := c.choose(name, field); err != nil {
		return fmt.Errorf("the field %w", err)
	}
	return nil
}

func (c *Columns) choose(name, target string) error {
	field, known := fieldByName[rows.Squash(target)]
	if target == "" {
		field = leftOut
	} else if !known {
		return fmt.Errorf("must be one of %s", strings.Join(fields, ", "))
	}
	if c.fields == nil {
		c.fields = map[string]string{}
	}
	c.fields[rows.Squash(name)] = field
	return nil
}

func (c *Columns) String() string { return strings.Join(slices.Sorted(maps.Keys(c.fields)), ",") }

// Type names the flag's value in help.
func (c *Columns) Type() string { return "name=field" }

// fieldsOf returns the field that each name stands for, which is empty if it is unknown.
func (c *Columns) fieldsOf(names []string) []string {
	names = xslices.Map(names, rows.Squash)
	found, taken := make([]string, len(names)), map[string]bool{}
	for i, name := range names {
		found[i] = cmp.Or(c.fields[name], fieldByName[name])
		taken[found[i]] = true
	}
	for i, name := range names {
		if alias := aliases[name]; found[i] == "" && !taken[alias] {
			found[i] = alias
		}
	}
	return found
}
