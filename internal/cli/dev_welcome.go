package cli

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
)

const welcome = `Roost is running. Ctrl-C stops it.

  Address     %[1]s
  API key     %[2]s
  Playground  %[1]s/playground#key=%[3]s
  Data        %[4]s
  Models      %[5]s

Next, in another terminal:

%[6]s  %[7]s apply -f examples/support/agent.yaml
  %[7]s run support "Where is order ORD-10442?"

`

const onlyMock = `only mock/mock, which is a scripted mock and not a real model.
              For a real one, set OPENAI_API_KEY or ANTHROPIC_API_KEY, or start Ollama, and run this again.`

func (d *dev) welcome(running devServer) {
	models := onlyMock
	if others := slices.DeleteFunc(providerNames(d.Providers), func(name string) bool { return name == mockProvider }); len(others) > 0 {
		models = "those of " + strings.Join(others, ", ") + "; and mock/mock, a scripted mock"
	}
	export := ""
	if d.dir.path != defaultDataDir(d.sys) {
		export = "  export ROOST_DATA_DIR=" + shellWord(d.dir.file("")) + "\n"
	}
	fmt.Fprintf(d.sys.Out, welcome,
		running.URL, running.APIKey, url.PathEscape(running.APIKey), d.dir.file(""), models, export, shellWord(os.Args[0]))
}

var plainWord = regexp.MustCompile(`^[\w./-]+$`)

// shellWord quotes a path if it could not be pasted as it is.
func shellWord(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
