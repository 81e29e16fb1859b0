package wire

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
)

// ValidJSON uses gjson's fast check only on small input: it recurses without limit, and a stack overflow would end
// the process.
func ValidJSON(data []byte) bool {
	if len(data) > 4096 {
		return json.Valid(data)
	}
	return gjson.ValidBytes(data)
}

// Fields are members of a request's body, by their names.
type Fields map[string]rawjson.Pieces

// Set encodes a value as a field.
func (f Fields) Set(name string, value any) { f[name] = rawjson.Pieces{rawjson.Encode(value)} }

// AddFields adds fields to a JSON object that has some already. A name that the object or own holds is left alone, which
// keeps a user's extra settings from replacing Roost's own. A request's long fields are added here too, since an SDK would
// scan and copy them once more for each of its types that they are nested in.
func AddFields(object []byte, own Fields, extra map[string]domain.JSON) []byte {
	all := Fields{}
	for name, value := range extra {
		if len(value) > 0 {
			all[name] = rawjson.Pieces{value}
		}
	}
	maps.Copy(all, own)
	for name := range gjson.ParseBytes(object).ForEach {
		delete(all, name.Str)
	}
	pieces := rawjson.Pieces{object[:bytes.LastIndexByte(object, '}')]}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		pieces = append(pieces, []byte(","), rawjson.Encode(name), []byte(":"))
		pieces = append(pieces, all[name]...)
	}
	return append(pieces, []byte("}")).Join()
}

// Sampling is the temperature and top_p that are set, under the names that every protocol gives them. The SDKs
// drop a zero, round to float32, or have no such fields.
func Sampling(s domain.ModelSettings) Fields {
	fields := Fields{}
	if s.Temperature != nil {
		fields.Set("temperature", *s.Temperature)
	}
	if s.TopP != nil {
		fields.Set("top_p", *s.TopP)
	}
	return fields
}

// OutputTokens counts the thinking that some services leave out of the output, and report only in the total.
func OutputTokens(input, output, total int64) int64 { return max(output, total-input) }

// DataURL is a file as OpenAI's protocols take it.
func DataURL(mediaType string, data []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// PDFFields are a native document as OpenAI's protocols take it. They tell its type by the name's ending.
func PDFFields(d domain.Document) map[string]string {
	return map[string]string{"filename": strings.TrimSuffix(d.Name, ".pdf") + ".pdf", "file_data": DataURL("application/pdf", d.Data)}
}

// Window is the first of the values that is a size, or nil.
func Window(values ...gjson.Result) *int {
	for _, v := range values {
		if n := int(v.Int()); n > 0 {
			return &n
		}
	}
	return nil
}

// Capabilities lists those that are true, in a fixed order. With none it is nil, which means unknown.
func Capabilities(can map[domain.Capability]bool) []domain.Capability {
	maps.DeleteFunc(can, func(_ domain.Capability, yes bool) bool { return !yes })
	return slices.Sorted(maps.Keys(can))
}

// Has reports whether a JSON list holds a word.
func Has(list gjson.Result, word string) bool {
	return slices.ContainsFunc(list.Array(), func(v gjson.Result) bool { return v.Str == word })
}
