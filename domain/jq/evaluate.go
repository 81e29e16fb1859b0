package jq

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

// evaluate runs a filter in this process, with no limit on its time or its memory. Only a worker may call it.
func evaluate(filter string, value any, added domain.JSON) (res response, _ error) {
	code, err := compiled.Load(filter, compile)
	if err != nil {
		return res, err
	}
	if added != nil {
		value, err = withMembers(value, added)
		if err != nil {
			return res, err
		}
	}
	outputs, err := collect(code.Run(value))
	if err != nil {
		return res, err
	}
	res.Holds = slices.ContainsFunc(outputs, func(v domain.JSON) bool { return !rawjson.IsNull(v) && string(v) != "false" })
	switch len(outputs) {
	case 0:
		res.Output = domain.JSON("null")
	case 1:
		res.Output = outputs[0]
	default:
		res.Output = rawjson.Encode(outputs)
	}
	return res, nil
}

var errOutputTooLarge = fmt.Errorf("the filter's output is over %d bytes, or nests more than %d deep", maxOutput, rawjson.MaxNesting)

func collect(results gojq.Iter) (outputs []domain.JSON, _ error) {
	room := maxOutput
	for next, more := results.Next(); more; next, more = results.Next() {
		if err, failed := next.(error); failed {
			return nil, err
		}
		if measure(next, room, rawjson.MaxNesting-1) < 0 {
			return nil, errOutputTooLarge
		}
		text, _ := gojq.Marshal(next) // It never fails.
		room -= len(text) + len(",")
		if room < 0 {
			return nil, errOutputTooLarge
		}
		outputs = append(outputs, rawjson.Clean(text))
	}
	return outputs, nil
}

func decode(input []byte) (value any, err error) {
	if len(input) == 0 {
		return nil, nil
	}
	dec := json.NewDecoder(bytes.NewReader(input))
	dec.UseNumber()
	err = dec.Decode(&value)
	return value, err
}

func splitLines(text []byte) []any {
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"), "\n")
	return xslices.Map(lines, func(line string) any { return line })
}

// withMembers leaves the object as it is, since later runs share it.
func withMembers(object any, added domain.JSON) (any, error) {
	members, err := decode(added)
	if err != nil {
		return nil, err
	}
	all := maps.Clone(object.(map[string]any))
	maps.Copy(all, members.(map[string]any))
	return all, nil
}

// measure returns about how much room a value leaves. It comes before encoding, since a value that shares its parts
// can be tiny in memory and vast as text.
func measure(value any, room, depth int) int {
	if room < 0 || depth < 0 {
		return -1
	}
	switch v := value.(type) {
	case string:
		room -= len(v)
	case json.Number:
		room -= len(v)
	case []any:
		for _, item := range v {
			room = measure(item, room, depth-1)
		}
	case map[string]any:
		for name, item := range v {
			room = measure(item, room-len(name), depth-1)
		}
	}
	return room - 2
}
