package memoryfile

import (
	"cmp"
	"encoding/json"
	"io"
	"time"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/files/rows"
)

// objects reads JSON Lines, or one JSON list of objects.
type objects struct {
	in    *rows.Values
	named *Columns
}

func (o *objects) next() (record, error) {
	at, object, err := o.in.Next()
	if err != nil {
		return record{}, err
	}
	if !object.IsObject() {
		return record{}, at.Errorf("each memory must be one JSON object, such as {\"content\": \"...\"}")
	}
	rec := record{Place: at}
	for key, value := range object.ForEach {
		rec.cells = append(rec.cells, cellOf(key.Str, value))
	}
	o.named.name(rec.cells)
	return rec, nil
}

func cellOf(name string, value gjson.Result) cell {
	c := cell{name: name, text: value.Str, json: json.RawMessage(value.Raw), nested: value.Type == gjson.JSON}
	if value.Type != gjson.String && value.Type != gjson.Null {
		c.text = value.Raw
	}
	return c
}

// exported is a line of an export.
type exported struct {
	ID string `json:"id"`
	domain.MemoryInput
	CreatedAt time.Time `json:"createdAt"`
}

// Write writes a memory as a line that Read takes back without loss. It takes the name of the memory's agent, whose id
// would mean nothing to another server.
func Write(w io.Writer, m *domain.Memory, agent string) error {
	return WriteLine(w, exported{ID: m.ID, CreatedAt: m.CreatedAt, MemoryInput: domain.MemoryInput{
		AgentID: agent, Content: m.Content, Type: m.Type, Scope: m.Scope, Priority: m.Priority, Origin: m.Origin,
		Session: m.Session, Person: m.Person, Speaker: m.Speaker, Key: m.Key, Source: m.Source, Metadata: m.Metadata,
		OccurredAt: &m.OccurredAt, ExpiresAt: m.ExpiresAt, SupersededAt: m.SupersededAt,
		Page: m.Page, Heading: m.Heading, Position: m.Position,
		// A server knows a memory by its id too, so importing into the one that it came from adds nothing.
		ExternalID: cmp.Or(m.ExternalID, m.ID),
	}})
}

// WriteLine writes any value as a line of JSON Lines.
func WriteLine(w io.Writer, value any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	return enc.Encode(value)
}
