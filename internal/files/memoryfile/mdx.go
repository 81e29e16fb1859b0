package memoryfile

import (
	"regexp"
	"strings"

	"github.com/roost-server/roost/internal/files/rows"
)

var (
	statement = regexp.MustCompile(`^(import|export)\b\s*[\w{*'"]`)
	// component is a line that only opens or closes some, or is a comment.
	component = regexp.MustCompile(`^\s*(</?[A-Z][\w.]*(\s[^<>]*)?/?>\s*|\{/\*(?:[^*]|\*[^/])*\*/\}\s*)+$`)
	caption   = regexp.MustCompile(`\s(?:title|label)=(?:"([^"]+)"|'([^']+)')`)
)

// takeMDX reports whether a line was JavaScript, of which only a component's caption is text.
func (d *document) takeMDX(line string) bool {
	if d.text.Len() == 0 && statement.MatchString(line) {
		d.skipStatement(line)
		return true
	}
	if !component.MatchString(line) {
		return false
	}
	for _, m := range caption.FindAllStringSubmatch(line, -1) {
		d.add(m[1] + m[2])
	}
	return true
}

// skipStatement reads on to a semicolon, a blank line or a heading outside any bracket. If the brackets never close,
// as one in a string can cause, it skips no more, so that no text is lost.
func (d *document) skipStatement(line string) {
	open := 0
	for i := range maxLookahead {
		open += strings.Count(line, "{") + strings.Count(line, "[") - strings.Count(line, "}") - strings.Count(line, "]")
		next, more := d.in.Peek(i)
		if open <= 0 && (strings.HasSuffix(line, ";") || rows.Blank(next) || hashHeading.MatchString(next)) {
			d.in.Skip(i)
			return
		}
		if !more {
			return
		}
		line = strings.TrimSpace(next)
	}
}
