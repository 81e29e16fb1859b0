package memoryfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/internal/files/rows"
)

// cell is one value of a record.
type cell struct {
	name string
	// field is the one of a memory that the name stands for, if any.
	field string
	text  string
	// json is set in JSON Lines, and nested if that is an object or a list.
	json   json.RawMessage
	nested bool
}

func (c cell) sameAs(other cell) bool {
	return c.name == other.name || c.isField() && c.field == other.field
}

// isField reports whether the cell fills a field of the memory, which no other may then.
func (c cell) isField() bool { return c.field != "" && c.field != title && c.field != extra }

// set puts a cell that is not empty into its field.
func (f *file) set(m *domain.MemoryInput, c cell) (err error) {
	if c.nested && c.field != "metadata" {
		return errors.New("must be text, not an object or a list")
	}
	switch c.field {
	case "type":
		m.Type, err = Enum(c.text, domain.MemoryTypes)
	case "scope":
		m.Scope, err = Enum(c.text, domain.MemoryScopes)
	case "priority":
		m.Priority, err = Enum(c.text, domain.MemoryPriorities)
	case "origin":
		m.Origin, err = Enum(c.text, domain.MemoryOrigins)
	case "occurredAt":
		m.OccurredAt, err = f.time(c.text)
	case "expiresAt":
		m.ExpiresAt, err = f.time(c.text)
	case "supersededAt":
		m.SupersededAt, err = f.time(c.text)
	case "page":
		m.Page, err = strconv.Atoi(c.text)
	case "position":
		m.Position, err = strconv.Atoi(c.text)
	case "metadata":
		m.Metadata = c.json
		if c.json == nil {
			m.Metadata = json.RawMessage(c.text)
		}
		if !json.Valid(m.Metadata) {
			return errors.New(`must be JSON, such as {"topic": "billing"}`)
		}
	default:
		*textField(m, c.field) = c.text
	}
	return err
}

func textField(m *domain.MemoryInput, field string) *string {
	return map[string]*string{
		"agentId": &m.AgentID, "content": &m.Content, "session": &m.Session, "tenant": &m.Tenant, "endUser": &m.EndUser,
		"speaker": &m.Speaker, "key": &m.Key, "source": &m.Source, "externalId": &m.ExternalID, "heading": &m.Heading,
	}[field]
}

func (f *file) time(text string) (*time.Time, error) {
	t, err := f.dates.parse(text)
	return new(t.UTC()), err
}

// Enum returns the value that the text spells, in any letter case and spacing.
func Enum[T ~string](text string, values []T) (T, error) {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = string(v)
		if rows.Squash(names[i]) == rows.Squash(text) {
			return v, nil
		}
	}
	return "", fmt.Errorf("must be one of %s, not %.40q", strings.Join(names, ", "), text)
}

// addMetadata keeps the cells that are no field of a memory.
func addMetadata(metadata json.RawMessage, extras []cell) (json.RawMessage, error) {
	if len(extras) == 0 {
		return metadata, nil
	}
	object := map[string]json.RawMessage{}
	if !rawjson.IsNull(metadata) && json.Unmarshal(metadata, &object) != nil {
		return nil, fmt.Errorf("metadata: must be an object, so that %s can be kept in it", extras[0].name)
	}
	for _, c := range extras {
		if _, taken := object[c.name]; taken {
			return nil, fmt.Errorf("%s: is in the metadata already", c.name)
		}
		object[c.name] = c.json
		if c.json == nil {
			object[c.name] = rawjson.Encode(c.text)
		}
	}
	return rawjson.Encode(object), nil
}
