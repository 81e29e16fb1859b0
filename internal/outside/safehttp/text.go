package safehttp

import (
	"bytes"
	"cmp"
	"fmt"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
)

var (
	textType   = regexp.MustCompile(`^text/|json|[/+]xml$`)
	binaryType = regexp.MustCompile(`^(image|audio|video|font)/|/pdf$`)
)

// asText returns an answer as a model can read it: in UTF-8, and without needless escapes if it is JSON.
func asText(header http.Header, body []byte) []byte {
	contentType := header.Get("Content-Type")
	kind, _, _ := mime.ParseMediaType(contentType)
	if len(body) > 0 && !isText(kind, body) {
		return fmt.Appendf(nil, "[%d bytes of %s]", len(body), cmp.Or(kind, "data"))
	}
	encoding, name, declared := charset.DetermineEncoding(body, contentType)
	// The library judges by the first kilobyte, and takes one of ASCII for the start of Windows-1252. For a page that
	// names UTF-8 itself, it would let bad bytes through.
	if name == "utf-8" || !declared && (utf8.Valid(body) || strings.Contains(kind, "json")) {
		encoding = unicode.UTF8
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), body) // What is broken becomes U+FFFD.
	return rawjson.Unescape(text)
}

// asFiles returns an answer that is not text as a file, named as the service names it or else after the path.
func asFiles(resp *http.Response, body []byte) []domain.ReturnedFile {
	kind, _, _ := mime.ParseMediaType(resp.Header.Get("Content-Type"))
	if len(body) == 0 || isText(kind, body) {
		return nil
	}
	_, disposition, _ := mime.ParseMediaType(resp.Header.Get("Content-Disposition"))
	return []domain.ReturnedFile{{Name: cmp.Or(disposition["filename"], resp.Request.URL.Path), MediaType: kind, Data: body}}
}

func isText(kind string, body []byte) bool {
	switch {
	case textType.MatchString(kind):
		return true
	case binaryType.MatchString(kind):
		return false
	default:
		return utf8.Valid(body) && bytes.IndexByte(body, 0) < 0 || strings.HasPrefix(http.DetectContentType(body), "text/")
	}
}
