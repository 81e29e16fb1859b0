// Package web serves the console. Its build in dist is committed, so that Go alone builds Roost.
package web

import (
	"bytes"
	"compress/gzip"
	"embed"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
)

//go:embed dist
var dist embed.FS

// areas start the console's addresses, as in src/shell/areas.ts. Any other path is not the console's, so a
// mistaken call of an API gets 404 rather than a page.
var areas = []string{
	"agents", "chat", "inbox", "executions", "memory", "datasets", "experiments",
	"workflows", "triggers", "webhooks", "credentials", "usage", "nodes", "keys",
}

// policy lets the page reach only this server. An image needs the key to be read, so the page fetches it and shows it by a blob: URL.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Handlers returns the console's pages and files, by their http.ServeMux patterns.
func Handlers() map[string]http.Handler {
	page := newFile("index.html", "no-cache")
	handlers := map[string]http.Handler{"GET /{$}": page, "GET /licenses.txt": newFile("licenses.txt", "no-cache")}
	for _, area := range areas {
		handlers["GET /"+area], handlers["GET /"+area+"/"] = page, page
	}
	// This area is one page, since what is below it is the API's.
	handlers["GET /tenants"] = page
	// An asset's name holds a hash of its content.
	for _, asset := range must(dist.ReadDir("dist/assets")) {
		name := "assets/" + asset.Name()
		handlers["GET /"+name] = newFile(name, "public, max-age=31536000, immutable")
	}
	return handlers
}

// contentTypes stand in for the system's tables, which a container may lack, and which take half a megabyte to load.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".txt": "text/plain; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".woff2": "font/woff2",
}

type file struct {
	contentType, cacheControl string
	// Each is made when first asked for, since most nodes never serve the console.
	plain, packed func() []byte
}

func newFile(name, cacheControl string) *file {
	f := &file{contentType: contentTypes[path.Ext(name)], cacheControl: cacheControl}
	f.plain = sync.OnceValue(func() []byte { return must(fs.ReadFile(dist, "dist/"+name)) })
	f.packed = sync.OnceValue(func() []byte { return pack(f.plain()) })
	return f
}

func (f *file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h, body := w.Header(), f.plain()
	if acceptsGzip(r) && len(f.packed()) < len(body) {
		h.Set("Content-Encoding", "gzip")
		body = f.packed()
	}
	h.Add("Vary", "Accept-Encoding")
	h.Set("Content-Type", f.contentType)
	h.Set("Content-Length", strconv.Itoa(len(body)))
	h.Set("Cache-Control", f.cacheControl)
	h.Set("Content-Security-Policy", policy)
	h.Set("Referrer-Policy", "same-origin")
	_, _ = w.Write(body) // net/http drops it for HEAD
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, params, _ := mime.ParseMediaType(offer); coding == "gzip" {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}

func pack(plain []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(plain) // writing to memory cannot fail
	_ = w.Close()
	return packed.Bytes()
}

// must is for reading what is embedded, which fails only if the build is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
