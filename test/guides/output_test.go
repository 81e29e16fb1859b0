package guides

import (
	"cmp"
	"regexp"
	"strings"
	"testing"
)

// values are what a guide's placeholders, such as <call>, stand for.
type values map[string]string

var (
	placeholder = regexp.MustCompile(`<([a-z]+)>`)
	spaces      = regexp.MustCompile(` +`)
	lineEnds    = regexp.MustCompile(`[ \r]*\n`)
)

func (v values) fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string { return cmp.Or(v[name], name) })
}

// match reports whether a program printed what is shown, and learns the placeholders that were not known.
// An ellipsis stands for any part of a line, and by itself for any lines. Columns may be of any width.
func (v values) match(shown, printed string) bool {
	pattern := "^"
	for line := range strings.Lines(v.fill(shown)) {
		if line == "…\n" {
			pattern += `(?:.*\n)*`
			continue
		}
		line = spaces.ReplaceAllString(regexp.QuoteMeta(line), " +")
		pattern += placeholder.ReplaceAllString(strings.ReplaceAll(line, "…", ".*"), `(?P<$1>\S+)`)
	}
	if printed != "" && !strings.HasSuffix(printed, "\n") {
		printed += "\n"
	}
	expression := regexp.MustCompile(pattern + "$")
	found := expression.FindStringSubmatch(lineEnds.ReplaceAllString(printed, "\n"))
	for i := 1; i < len(found); i++ {
		v["<"+expression.SubexpNames()[i]+">"] = found[i]
	}
	return found != nil
}

func TestDriftIsNoticed(t *testing.T) {
	v := values{}
	if !v.match("ID  NAME\n<id>  a…z\n…\n", "ID    NAME \n0-1.2  abcz\nmore") || v.fill("show <id>") != "show 0-1.2" {
		t.Fatalf("the output does not match, or gave %v", v)
	}
	for shown, printed := range map[string]string{
		"": "a warning\n", "a\n": "a\nb\n", "b\n": "a\nb\n", "a…c\n": "a\nc\n", "a.c\n": "abc\n", "<id>\n": "another\n", "…\nend\n": "end\nmore\n",
	} {
		if v.match(shown, printed) {
			t.Errorf("%q passes for %q", printed, shown)
		}
	}
	for _, markdown := range []string{"```sh\nls\n", "- item\n  ```sh\n  ls\n  ```\n", "~~~\nls\n~~~\n", "Run:\n\n    ls\n"} {
		if _, err := readBlocks(markdown); err == nil {
			t.Errorf("%q would not be run, and is not refused", markdown)
		}
	}
}
