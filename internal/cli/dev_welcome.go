package cli

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/manifest"
)

const welcome = `Roost is running. Ctrl-C stops it.

  Address     %[1]s
  API key     %[2]s
  Console     %[1]s/#key=%[3]s
  Playground  %[1]s/playground#key=%[3]s
  Data        %[4]s
  Process     %[7]d
  Models      %[5]s

Next, in another terminal:

  %[6]s

`

const exampleAgent = "examples/support/agent.yaml"

const onlyMock = `only mock/mock, which is a scripted mock and not a real model.
              For a real one, set OPENAI_API_KEY or ANTHROPIC_API_KEY, or start Ollama, and run this again.`

func (d *dev) welcome(running devServer) {
	models := onlyMock
	if others := slices.DeleteFunc(providerNames(d.Providers), func(name string) bool { return name == mockProvider }); len(others) > 0 {
		models = "those of " + strings.Join(others, ", ") + "; and mock/mock, a scripted mock"
	}
	steps := xslices.Map(d.nextSteps(), func(step string) string { return shellWord(os.Args[0]) + " " + step })
	if d.dir.path != defaultDataDir(d.sys) {
		steps = slices.Insert(steps, 0, "export ROOST_DATA_DIR="+shellWord(d.dir.file("")))
	}
	fmt.Fprintf(d.sys.Out, welcome, running.URL, running.APIKey, url.PathEscape(running.APIKey), d.dir.file(""), models,
		strings.Join(steps, "\n  "), running.PID)
}

// nextSteps returns the commands to try next, written for the folder where `roost dev` was run.
func (d *dev) nextSteps() []string {
	const ask = `run support "Where is order ORD-10442?"`
	if len(d.files) > 0 {
		resources, _ := offlineLoader(d.sys).Load(d.files...) // watch tells of any problem.
		if i := slices.IndexFunc(resources, func(r manifest.Resource) bool { return r.Kind == manifest.Agent }); i >= 0 {
			return []string{"chat " + shellWord(resources[i].Key().Name)}
		}
		return []string{"agents"}
	}
	if _, err := os.Stat(exampleAgent); err == nil {
		return []string{"apply -f " + exampleAgent, ask}
	}
	if _, err := os.Stat(defaultFolder); err == nil {
		return []string{"apply -f " + defaultFolder, "agents"}
	}
	return []string{"init", "apply -f " + defaultFolder, ask}
}

var plainWord = regexp.MustCompile(`^[\w./-]+$`)

// shellWord quotes a path if it could not be pasted as it is.
func shellWord(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
