package memoryfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/files/rows"
)

// Three things that a cell can be besides a field of a memory.
const (
	// title goes before the content, and into the metadata.
	title = "title"
	// extra goes into the metadata, and is known to be no owner.
	extra = "extra"
	// undecided may name an owner, and only whoever imports the file can say whether it does.
	undecided = "undecided"
)

var (
	dateFields = []string{"occurredAt", "expiresAt", "supersededAt"}
	fields     = append([]string{
		"agentId", "content", "type", "scope", "priority", "origin", "session", "tenant", "endUser", "speaker", "key", "source",
		"externalId", "metadata",
	}, dateFields...)
	// fieldByName and all the names below are as rows.Squash leaves them.
	fieldByName = xslices.IndexBy(fields, rows.Squash)

	ownerNames = []string{"enduserid", "userid"}
	titleNames = []string{"title", "heading", "subject", "question", "q"}
	// aliases are other tools' names. Each holds only where nothing has the field's own name, or one from an earlier entry.
	aliases = []alias{
		{field: "agentId", names: []string{"agent"}},
		{field: "session", names: []string{"sessionid"}},
		{field: "tenant", names: []string{"tenantid"}},
		{field: "endUser", names: ownerNames[:1]},
		{field: "endUser", names: ownerNames[1:]},
		{field: "content", names: []string{"text", "memory"}},
		{field: "content", names: []string{"fact", "pagecontent"}},
		{field: "content", names: []string{"answer", "a", "response", "body"}, needsTitle: true},
		{field: "content", names: []string{"description"}, needsTitle: true},
		{field: "occurredAt", names: []string{"date", "timestamp"}},
		{field: "occurredAt", names: []string{"createdat", "created", "createdon", "createddate", "createdtime", "createtime", "datecreated", "creationdate"}},
		{field: "expiresAt", names: []string{"expirationdate", "expirydate", "expires"}},
	}
)

type alias struct {
	field string
	names []string
	// needsTitle marks names that are too common to stand for the field by themselves.
	needsTitle bool
}

// Columns say what a column or a key holds, whatever its name suggests. The zero value is ready.
type Columns struct{ fields map[string]string }

// Set reads NAME=FIELD, where the field is one of a memory, title or metadata.
func (c *Columns) Set(text string) error {
	name, target, _ := strings.Cut(text, "=")
	if err := c.choose(name, target); err != nil {
		return fmt.Errorf("must be NAME=FIELD, and the field %w", err)
	}
	return nil
}

func (c *Columns) choose(name, target string) error {
	field, err := Enum(target, append([]string{title}, fields...))
	if err != nil {
		return err
	}
	if field == "metadata" && rows.Squash(name) != "metadata" {
		field = extra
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

// name gives each cell the field that it stands for, if any.
func (c *Columns) name(cells []cell) {
	names := xslices.Map(cells, func(c cell) string { return rows.Squash(c.name) })
	taken := map[string]bool{}
	give := func(i int, field string) { cells[i].field, taken[field] = field, true }
	for i, name := range names {
		give(i, c.fields[name])
	}
	chosen := maps.Clone(taken)
	for i, name := range names {
		switch own := fieldByName[name]; {
		case cells[i].field != "":
		case slices.Contains(titleNames, name):
			give(i, title)
		case !chosen[own]:
			give(i, own)
		}
	}
	for _, a := range aliases {
		for i, name := range names {
			if cells[i].field == "" && !taken[a.field] && slices.Contains(a.names, name) && (taken[title] || !a.needsTitle) {
				give(i, a.field)
			}
		}
	}
}
