package memoryfile

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/roost-server/roost/internal/files/headings"
	"github.com/roost-server/roost/internal/files/rows"
)

var (
	// A setting begins a line. What is indented, in a list or a comment goes with the one before.
	setting      = regexp.MustCompile(`^["']?([\pL_][\pL\pN_ .-]*?)["']?\s*(?::(?:\s+|$)|=\s*)(.*)`)
	continuation = regexp.MustCompile(`^($|\s|[-#\[\]])`)
)

// maxLookahead is how many lines the end of front matter, or of a statement in MDX, is looked for.
const maxLookahead = 1000

// takeFrontMatter reads the settings at the top of a page: YAML between --- lines, or TOML between +++ lines. It goes
// by lines, since sites accept much there that is not quite either. What turns out to be text is left to be read.
func (d *document) takeFrontMatter() {
	mark, ok := d.in.Peek(0)
	for ; ok && rows.Blank(mark); mark, ok = d.in.Peek(0) {
		d.in.Next()
	}
	mark = strings.TrimSpace(mark)
	if mark != "---" && mark != "+++" {
		return
	}
	var settings []cell
	for i := 1; i < maxLookahead; i++ {
		line, ok := d.in.Peek(i)
		line = strings.TrimRight(strings.ReplaceAll(line, "\u00A0", " "), " \t")
		switch m := setting.FindStringSubmatch(line); {
		case (line == mark || line == "...") && settings != nil:
			d.in.Skip(i + 1)
			d.useSettings(settings)
			return
		case m != nil:
			settings = append(settings, cell{name: m[1], text: m[2]})
		case !ok || line == mark || !continuation.MatchString(line):
			return
		case settings != nil && !strings.HasPrefix(line, "#"):
			settings[len(settings)-1].text += "\n" + line
		}
	}
}

// useSettings takes the title, and all that may say who sees the page. The rest is for the site's generator, to
// which a name such as type or priority means something else.
func (d *document) useSettings(settings []cell) {
	d.columns.name(settings)
	for _, c := range settings {
		c.text = settingText(c.text)
		switch name := rows.Squash(c.name); {
		case name == title:
			d.open(d.in.Place, headings.Title, c.text)
		case c.field == "endUser", c.field == "tenant", c.field == "" && name != "name" && mayNameOwner.MatchString(name):
			d.owners = append(d.owners, c)
		}
	}
}

func settingText(raw string) string {
	var parsed struct{ Value string }
	if strings.ContainsAny(raw[:min(1, len(raw))], `"'>|`) && yaml.Unmarshal([]byte("value: "+raw), &parsed) == nil {
		return strings.TrimSpace(parsed.Value)
	}
	plain, _, _ := strings.Cut(raw, " #")
	if plain == "null" || plain == "~" {
		return ""
	}
	return strings.TrimSpace(plain)
}
