package rawjson

import (
	"bytes"
	"reflect"
)

// maxKept is how many bytes of one list are kept. That is the text of a long conversation, but not many images.
const maxKept = 1 << 20

// Pieces is JSON that has not been joined yet, so that a long text is copied once however deeply it is nested.
type Pieces [][]byte

// Join returns the JSON.
func (p Pieces) Join() []byte { return bytes.Join(p, nil) }

// Lists encodes named lists that are each much like the last of their name, as the messages of a conversation are.
// It is for one goroutine at a time. A nil one keeps nothing.
type Lists map[string][]listItem

type listItem struct {
	value   any
	encoded []byte
}

// EncodeList is Encode for a list. It encodes only the items that differ from those in their place the last time.
// They must not be changed afterwards.
func EncodeList[T any](lists Lists, name string, values []T) Pieces {
	last, kept := lists[name], make([]listItem, len(values))
	room := maxKept
	pieces := append(make(Pieces, 0, 2*len(values)+2), []byte("["))
	for i, value := range values {
		item := listItem{value: value}
		if i < len(last) && last[i].encoded != nil && reflect.DeepEqual(last[i].value, item.value) {
			item = last[i]
		} else {
			item.encoded = Encode(item.value)
		}
		if len(item.encoded) <= room {
			kept[i] = item
			room -= len(item.encoded)
		}
		if i > 0 {
			pieces = append(pieces, comma)
		}
		pieces = append(pieces, item.encoded)
	}
	if lists != nil {
		lists[name] = kept
	}
	return append(pieces, []byte("]"))
}

var comma = []byte(",")
