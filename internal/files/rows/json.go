package rows

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain/imports"
)

// Values reads JSON Lines, or the items of one JSON list.
type Values struct {
	in *Lines
	// listed are the items of a list that are yet to be returned.
	listed []listItem
}

type listItem struct {
	imports.Place
	value gjson.Result
}

// NewValues reads the rest of a file.
func NewValues(in *Lines) *Values { return &Values{in: in} }

// Next returns the next value and where it begins, or io.EOF.
func (v *Values) Next() (imports.Place, gjson.Result, error) {
	for len(v.listed) == 0 {
		line, ok := v.in.nextRow()
		at := v.in.Place
		if !ok {
			return at, gjson.Result{}, io.EOF
		}
		if !strings.HasPrefix(strings.TrimSpace(line), "[") {
			if err := json.Unmarshal([]byte(line), new(json.RawMessage)); err != nil {
				return at, gjson.Result{}, at.Errorf("each line must be one whole JSON object: %w", err)
			}
			return at, gjson.Parse(line), nil
		}
		if err := v.readList(line); err != nil {
			return at, gjson.Result{}, err
		}
	}
	item := v.listed[0]
	v.listed = v.listed[1:]
	return item.Place, item.value, nil
}

// readList takes the rest of the file, which unlike JSON Lines must be held whole.
func (v *Values) readList(first string) error {
	at := v.in.Place
	var text strings.Builder
	for line, ok := first, true; ok; line, ok = v.in.Next() {
		// An empty line in place of a fence keeps the numbers of the others.
		text.WriteString(fenceLine.ReplaceAllString(line, "") + "\n")
		if text.Len() > maxRowBytes {
			v.in.Err = at.Errorf("this JSON list is longer than %d MiB: `jq -c '.[]'` makes JSON Lines of it", maxRowBytes>>20)
			return v.in.Err
		}
	}
	list, counted := strings.TrimSpace(text.String()), 0
	if err := json.Unmarshal([]byte(list), new(json.RawMessage)); err != nil {
		return at.Errorf("the JSON list that begins here is broken: %w", err)
	}
	for _, value := range gjson.Parse(list).ForEach {
		at.Line += strings.Count(list[counted:value.Index], "\n")
		counted = value.Index
		v.listed = append(v.listed, listItem{at, value})
	}
	return nil
}
