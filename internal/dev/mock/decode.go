package mock

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
)

// decode reads a request of Chat Completions. The time that this takes is part of every first token that a benchmark
// measures, and encoding/json takes several times as long.
func (r *Request) decode() error {
	if !gjson.ValidBytes(r.Body) {
		return errors.New("it is not JSON")
	}
	var d decoder
	request := d.object(gjson.ParseBytes(r.Body))
	r.Model, r.Stream = d.text(request["model"]), request["stream"].Type == gjson.True
	r.ToolChoice = cmp.Or(request["tool_choice"].Str, request["tool_choice"].Get("function.name").Str)
	for _, message := range d.list(request["messages"]) {
		r.Messages = append(r.Messages, d.message(d.object(message)))
	}
	for _, tool := range d.list(request["tools"]) {
		r.Tools = append(r.Tools, d.tool(d.object(tool.Get("function"))))
	}
	return d.err
}

// decoder remembers the first value that has the wrong type. Any value may be null or missing.
type decoder struct{ err error }

func (d *decoder) message(in map[string]gjson.Result) Message {
	m := Message{Role: d.text(in["role"]), ToolCallID: d.text(in["tool_call_id"])}
	if in["content"].IsArray() {
		for _, part := range in["content"].Array() {
			m.Text += d.text(d.object(part)["text"])
			if image := d.object(part.Get("image_url")); len(image) > 0 {
				m.Images = append(m.Images, d.text(image["url"]))
			}
		}
	} else {
		m.Text = d.text(in["content"])
	}
	for _, call := range d.list(in["tool_calls"]) {
		function := d.object(call.Get("function"))
		m.ToolCalls = append(m.ToolCalls, ToolCall{ID: d.text(call.Get("id")), Name: d.text(function["name"]), Arguments: d.text(function["arguments"])})
	}
	return m
}

func (d *decoder) tool(function map[string]gjson.Result) Tool {
	t := Tool{Name: d.text(function["name"]), Description: d.text(function["description"])}
	if parameters := function["parameters"]; parameters.Exists() {
		t.Parameters = domain.JSON(parameters.Raw)
	}
	return t
}

func (d *decoder) text(value gjson.Result) string {
	d.expect(value, value.Type == gjson.String, "a string")
	return value.Str
}

func (d *decoder) list(value gjson.Result) []gjson.Result {
	d.expect(value, value.IsArray(), "a list")
	return value.Array()
}

func (d *decoder) object(value gjson.Result) map[string]gjson.Result {
	d.expect(value, value.IsObject(), "an object")
	return value.Map()
}

func (d *decoder) expect(value gjson.Result, is bool, kind string) {
	if !is && value.Type != gjson.Null && d.err == nil {
		d.err = fmt.Errorf("%.40s is not %s", value.Raw, kind)
	}
}
