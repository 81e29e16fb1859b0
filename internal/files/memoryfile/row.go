package memoryfile

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/files/rows"
)

// row makes a memory of a record.
func (f *file) row(rec record) (imports.Row, error) {
	restoring := rec.isExport()
	if restoring {
		// The server gives these anew.
		rec.cells = slices.DeleteFunc(rec.cells, func(c cell) bool { return slices.Contains([]string{"id", "createdat"}, rows.Squash(c.name)) })
		// Outside an export, these names are too common to stand for the fields.
		for i, c := range rec.cells {
			if slices.Contains([]string{"page", "heading", "position"}, c.name) {
				rec.cells[i].field = c.name
			}
		}
	} else if f.format == JSONLines {
		for i, c := range rec.cells {
			rec.cells[i].text = strings.TrimSpace(c.text)
		}
	}
	m, err := f.memory(rec)
	if err != nil {
		return imports.Row{}, err
	}
	if m.EndUser == "" && !restoring {
		owner, err := f.memory(record{Place: rec.Place, cells: f.ownerInMetadata(m.Metadata)})
		if err != nil {
			return imports.Row{}, err
		}
		m.EndUser = strings.TrimSpace(owner.EndUser)
	}
	f.fill(&m)
	switch {
	case rows.Blank(m.Content):
		return imports.Row{}, rec.Errorf("content: is missing or empty")
	case m.AgentID == "":
		return imports.Row{}, rec.Errorf("this names no agent: give --agent")
	}
	if !restoring {
		if err := f.checkOwner(rec, m); err != nil {
			return imports.Row{}, err
		}
	}
	for _, c := range rec.cells {
		if c.field == "" {
			f.notice("%s: %q is no field of a memory, so it goes into the metadata.", f.name, c.name)
		}
	}
	row := imports.Row{Place: rec.Place, Restored: restoring, OfFile: !restoring && m.Source == ""}
	if !restoring {
		m.Source, m.Content = cmp.Or(m.Source, f.source), rows.Tidy(rec.titles()+m.Content)
	}
	row.Memory = m
	return f.ids.identify(row)
}

// titles is the text that goes before a record's content. Its order does not depend on that of the columns.
func (r record) titles() string {
	cells := xslices.Filter(r.cells, func(c cell) bool { return c.field == title && !c.nested && !rows.Blank(c.text) })
	slices.SortStableFunc(cells, func(a, b cell) int {
		return slices.Index(titleNames, rows.Squash(a.name)) - slices.Index(titleNames, rows.Squash(b.name))
	})
	return strings.Join(xslices.Map(cells, func(c cell) string { return c.text + "\n\n" }), "")
}

// isExport tells a line that Write wrote from one whose `id` is somebody else's, and so belongs in the metadata.
func (r record) isExport() bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return c.field == "externalId" && c.text != "" }) &&
		slices.ContainsFunc(r.cells, func(c cell) bool { return c.field == "origin" }) &&
		slices.ContainsFunc(r.cells, func(c cell) bool { return rows.Squash(c.name) == "id" && domain.IsID(c.text) })
}

func (f *file) memory(rec record) (m domain.MemoryInput, err error) {
	var problems []error
	var extras []cell
	seen := map[string]bool{}
	for _, c := range rec.cells {
		switch {
		case !c.isField():
			extras = append(extras, c)
		case seen[c.field]:
			problems = append(problems, rec.Errorf("%s: is given twice", c.field))
		case c.text != "" || c.field == "metadata" && !rawjson.IsNull(c.json):
			if err := f.set(&m, c); err != nil {
				problems = append(problems, rec.Errorf("%s: %w", c.field, err))
			}
		}
		seen[c.field] = true
	}
	if problems != nil {
		return m, errors.Join(problems...)
	}
	m.Metadata, err = addMetadata(m.Metadata, extras)
	if err != nil {
		return m, rec.Errorf("%w", err)
	}
	return m, nil
}

func (f *file) fill(m *domain.MemoryInput) {
	d := f.Defaults
	if m.AgentID == "" || f.Reassign {
		m.AgentID = d.AgentID
	} else if d.AgentID != "" && m.AgentID != d.AgentID {
		f.notice("%s: the rows that name the agent %s stay with it (--reassign gives them to %s).", f.name, m.AgentID, d.AgentID)
	}
	m.Type = cmp.Or(m.Type, d.Type, domain.MemoryKnowledge)
	m.Scope = cmp.Or(m.Scope, d.Scope, domain.MemoryInstance)
	m.Priority = cmp.Or(m.Priority, d.Priority, domain.MemoryNormal)
	m.Session, m.Person, m.Source = cmp.Or(m.Session, d.Session), m.Or(d.Person), cmp.Or(m.Source, d.Source)
}
