package guides

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var all = flag.Bool("all", false, "also follow the README, and the guide that needs Node and Chromium")

func TestEveryGuideHasATest(t *testing.T) {
	pages, err := filepath.Glob(root + "/docs/guides/*.md")
	must(t, err)
	for _, page := range pages {
		if !slices.Contains([]string{"back-office.md", "chat.md", "documents.md"}, filepath.Base(page)) {
			t.Errorf("no test follows %s", page)
		}
	}
}

func TestBackOffice(t *testing.T) {
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("the guide needs curl")
	}
	newReader(t).follow("docs/guides/back-office.md")
}

func TestDocuments(t *testing.T) {
	newReader(t).follow("docs/guides/documents.md")
}

func TestChat(t *testing.T) {
	if !*all {
		t.Skip("needs Node and Chromium: make test-guides")
	}
	r := newReader(t)
	r.values["<clone>"] = cloneClient(t)
	r.env = append(r.env, "npm_config_audit=false", "npm_config_prefer_offline=true")
	script, err := filepath.Abs(root + "/sdk/typescript/test/guide.js")
	must(t, err)
	r.browse = func(shown string) string {
		_, message, _ := strings.Cut(shown[strings.LastIndex(shown, "You: "):], " ")
		message, _, _ = strings.Cut(message, "\n")
		cmd := exec.CommandContext(t.Context(), "node", script, r.ports.Replace("http://127.0.0.1:3000"), message)
		cmd.Stderr = t.Output()
		page, err := cmd.Output()
		must(t, err)
		return string(page)
	}
	r.follow("docs/guides/chat.md")
}

// cloneClient copies the client's source, since the guide's `npm ci` would pull the packages from under other tests.
func cloneClient(t *testing.T) string {
	clone := t.TempDir()
	from, to := root+"/sdk/typescript", clone+"/sdk/typescript"
	must(t, os.CopyFS(to+"/src", os.DirFS(from+"/src")))
	for _, name := range []string{"package.json", "package-lock.json", "tsconfig.json"} {
		content, err := os.ReadFile(filepath.Join(from, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(to, name), content, 0o644))
	}
	return clone
}
