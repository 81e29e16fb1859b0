package conversation

import (
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/window"
	"github.com/roost-server/roost/domain/xslices"
)

// Part is one piece of a message's content. A new kind of part needs a file for its type, and a line in partKinds.
type Part interface {
	// Kind is the name under which the part is stored, and so must never change.
	Kind() string
	// Render adds the part to its message as a model is shown it.
	Render(to *window.Message)
}

// A Referrer is a part that points to files or memories. Its message is found by their ids when one is erased.
type Referrer interface {
	References() []string
}

var partKinds = map[string]func(*jsontext.Decoder) (Part, error){
	Text("").Kind():        decodePart[Text],
	Data("").Kind():        decodePart[Data],
	Reasoning("").Kind():   decodePart[Reasoning],
	File{}.Kind():          decodePart[File],
	ToolRequest{}.Kind():   decodePart[ToolRequest],
	ToolResult{}.Kind():    decodePart[ToolResult],
	Memories{}.Kind():      decodePart[Memories],
	Cited{}.Kind():         decodePart[Cited],
	Repair("").Kind():      decodePart[Repair],
	ProviderState{}.Kind(): decodePart[ProviderState],
}

func decodePart[P Part](in *jsontext.Decoder) (Part, error) {
	var part P
	err := json.UnmarshalDecode(in, &part)
	return part, err
}

// Parts is a message's content. Copies of a message share it, so it is replaced and never changed in place.
// In JSON each part is an object whose one key is its kind.
type Parts []Part

// MarshalJSON implements json.Marshaler.
func (p Parts) MarshalJSON() ([]byte, error) {
	return rawjson.Encode(xslices.Map(p, func(part Part) map[string]Part { return map[string]Part{part.Kind(): part} })), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *Parts) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, p, lenient) }

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (p *Parts) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var stored []storedPart
	err := json.UnmarshalDecode(in, &stored)
	for _, s := range stored {
		*p = append(*p, s.Part)
	}
	return err
}

type storedPart struct{ Part }

func (s *storedPart) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if _, err := in.ReadToken(); err != nil { // This is the opening brace.
		return err
	}
	kind, err := in.ReadToken()
	if err != nil {
		return err
	}
	decode, known := partKinds[kind.String()]
	if !known {
		return fmt.Errorf("a message has a part of the unknown kind %q", kind)
	}
	s.Part, err = decode(in)
	if err != nil {
		return err
	}
	_, err = in.ReadToken()
	return err
}

// lenient takes all that the first version of encoding/json does, such as a provider's state with half a character in it.
var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true), json.MatchCaseInsensitiveNames(true))

// Decode reads a message's JSON. Each turn decodes its whole history, so this uses the second version of encoding/json,
// which reads a long text once where the first reads it twice for each level around it.
func Decode(data []byte) (m Message, err error) {
	err = json.Unmarshal(data, &m, lenient)
	return m, err
}

// References returns the ids of the files and memories that the parts point to.
func (p Parts) References() (ids []string) {
	for _, part := range p {
		if referrer, ok := part.(Referrer); ok {
			ids = append(ids, referrer.References()...)
		}
	}
	return ids
}

// Find returns the message's first part of a type.
func Find[P Part](m *Message) (found P, ok bool) {
	for _, part := range m.Parts {
		found, ok = part.(P)
		if ok {
			break
		}
	}
	return found, ok
}

// Has reports whether the message has a part of a type.
func Has[P Part](m *Message) bool {
	_, ok := Find[P](m)
	return ok
}

// editParts replaces each part of a type with what edit makes of it, and drops those for which keep is false.
func editParts[P Part](m *Message, edit func(P) (edited P, keep bool)) {
	var parts Parts
	for _, part := range m.Parts {
		keep := true
		if typed, ok := part.(P); ok {
			part, keep = edit(typed)
		}
		if keep {
			parts = append(parts, part)
		}
	}
	m.Parts = parts
}

// partsOf returns all the messages' parts of a type.
func partsOf[P Part](messages []Message) (found []P) {
	for i := range messages {
		for _, part := range messages[i].Parts {
			if typed, ok := part.(P); ok {
				found = append(found, typed)
			}
		}
	}
	return found
}
