// Package docs checks that the manual's links lead somewhere, and that its GraphQL is valid.
package docs

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	repository = os.DirFS("../..")

	fence     = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	code      = regexp.MustCompile("`[^`\n]*`")
	link      = regexp.MustCompile(`\]\(([^):\s]+)\)`) // Without a colon, it has no scheme.
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlug = regexp.MustCompile(`[^\pL\pN_ -]`)
	namedPage = regexp.MustCompile(`\bdocs/[a-z0-9/-]+\.md(#[a-z0-9-]+)?`)
)

func TestEveryRelativeLinkResolves(t *testing.T) {
	t.Parallel()
	known := anchors{}
	for _, name := range files(t, ".md") {
		prose := code.ReplaceAllString(fence.ReplaceAllString(read(t, name), ""), "")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			if !known.has(t, target, anchor) {
				t.Errorf("%s links to %s, which does not exist", name, match[1])
			}
		}
	}
}

func TestEveryPageThatTheSourceNamesExists(t *testing.T) {
	t.Parallel()
	known := anchors{}
	sources := files(t, ".go", ".js", ".ts", ".tsx", ".py", ".sh", ".yaml", ".yml", ".graphqls", ".service", ".example", ".conf", "Makefile")
	for _, name := range sources {
		for _, page := range namedPage.FindAllString(read(t, name), -1) {
			file, anchor, _ := strings.Cut(page, "#")
			if !known.has(t, file, anchor) {
				t.Errorf("%s names %s, which does not exist", name, page)
			}
		}
	}
}

// anchors holds those of each page that has been read.
type anchors map[string]map[string]bool

// has reports whether the file exists, with the anchor if one is given.
func (a anchors) has(t *testing.T, name, anchor string) bool {
	if _, err := fs.Stat(repository, name); err != nil {
		return false
	}
	if anchor == "" {
		return true
	}
	if a[name] == nil {
		a[name] = anchorsOf(read(t, name))
	}
	return a[name][anchor]
}

// anchorsOf makes an anchor of each heading as GitHub does, which numbers those that repeat.
func anchorsOf(page string) map[string]bool {
	found := map[string]bool{}
	for _, match := range heading.FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
		slug := strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
		anchor := slug
		for i := 1; found[anchor]; i++ {
			anchor = fmt.Sprintf("%s-%d", slug, i)
		}
		found[anchor] = true
	}
	return found
}

// files lists those with one of the endings, outside the folders that hold what was built or installed.
func files(t *testing.T, endings ...string) []string {
	var names []string
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || slices.Contains([]string{"bin", "build", "dist", "node_modules"}, entry.Name())) {
			return fs.SkipDir
		}
		if slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) }) {
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found no files that end in %v: %v", endings, err)
	}
	return names
}

func read(t *testing.T, name string) string {
	text, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
