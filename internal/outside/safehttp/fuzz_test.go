package safehttp

import (
	"encoding/json"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzAnswerText checks that any answer becomes UTF-8, and that JSON keeps its meaning.
func FuzzAnswerText(f *testing.F) {
	f.Add("text/html; charset=shift_jis", []byte("\x93\xfa<meta charset=utf-16>"))
	f.Add("text/html", []byte("\xfa<meta charset=utf-16>"))
	f.Add("application/json", []byte(`{"a\u00e9": "\ud83d\ude00\/\u0000"}`))
	f.Fuzz(func(t *testing.T, contentType string, body []byte) {
		if text := asText(http.Header{"Content-Type": {contentType}}, body); !utf8.Valid(text) {
			t.Fatalf("got %q", text)
		}
		var given, got any
		if !utf8.Valid(body) || json.Unmarshal(body, &given) != nil {
			return
		}
		text := asText(http.Header{"Content-Type": {"application/json"}}, body)
		if json.Unmarshal(text, &got) != nil || !reflect.DeepEqual(got, given) {
			t.Fatalf("the JSON became %s", text)
		}
	})
}

// FuzzPaths checks that no path leads to another host, or above its endpoint.
func FuzzPaths(f *testing.F) {
	f.Add("/a%2Fb/./c?d=/../#e")
	f.Add("//other.example/%2e%2e;x/")
	f.Fuzz(func(t *testing.T, path string) {
		joined, err := joinPath("https://shop.example/api/?key=1", path)
		if err != nil {
			return
		}
		address, err := url.Parse(joined)
		if err != nil { // Making the request refuses it.
			return
		}
		resolved := address.ResolveReference(address)
		if resolved.Host != "shop.example" || !strings.HasPrefix(resolved.Path, "/api/") || resolved.Query().Get("key") != "1" {
			t.Fatalf("it leads to %s", resolved)
		}
	})
}
