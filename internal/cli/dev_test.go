package cli

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/roost-server/roost/internal/dev/mock"
)

const example = "../../examples/support/agent.yaml"

func TestExampleWorksOnAFreshDevAndAfterARestart(t *testing.T) {
	t.Parallel()
	env := devVariables(t)
	client := variables{"ROOST_DATA_DIR": env["ROOST_DATA_DIR"]}
	dir := dataDir{env["ROOST_DATA_DIR"]}
	ask := func() {
		t.Helper()
		p := roost(t, client, "run", "support", "Where is order ORD-10442?").exits(0, `[get_order {"id":"ORD-10442"}]`)
		if out := p.out.String(); !strings.HasPrefix(out, mock.Label+" Order ORD-10442 (Walnut desk lamp) is shipped") {
			t.Errorf("stdout is %q", out)
		}
	}

	dev := startDev(t, env)
	key := dir.announced().APIKey
	roost(t, client, "apply", "-f", example).exits(0).printed("support: version 1, running\n")
	ask()
	for _, name := range []string{"master-key", "admin-key", devFile} {
		if info, err := os.Stat(dir.file(name)); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", name, info, err)
		}
	}
	dev.stop()
	dev.exits(0, "/#key="+key, "/playground#key="+key, "not a real model", "export ROOST_DATA_DIR=")
	roost(t, client, "run", "support", "Hello").exits(exitError, "no `roost dev` is running")

	dev = startDev(t, env)
	ask()
	roost(t, client, "apply", "-f", example).exits(0).printed("support: version 1, running (unchanged)\n")
	dev.stop()
	dev.exits(0, key)
}

func TestDevFindsOllama(t *testing.T) {
	t.Parallel()
	ollama := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"models":[]}`) }))
	dev := startDev(t, devVariables(t).with(variables{"OLLAMA_HOST": strings.TrimPrefix(ollama, "http://")}))
	dev.stop()
	dev.exits(0, "those of ollama;")
}

func TestAutoPrefersARealProviderToTheMock(t *testing.T) {
	t.Parallel()
	config := writeFile(t, "roost.yaml", "providers:\n- {name: own, service: openai_compatible, endpoint: '${OWN}/v1'}")
	models := mock.New()
	models.Script("large", mock.Always(mock.Say("The real thing.")))
	own := http.NewServeMux()
	own.Handle("/", models)
	own.HandleFunc("/v1/models", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"data":[{"id":"large"}]}`) })
	env := devVariables(t).with(variables{"ROOST_CONFIG": config, "OWN": serve(t, own)})

	startDev(t, env)
	roost(t, env, "apply", "-f", example).exits(0)
	roost(t, env, "run", "support", "Hello").exits(0).printed("The real thing.\n")
}

func TestDevKeyGoesToNoOtherServer(t *testing.T) {
	t.Parallel()
	dir := dataDir{t.TempDir()}
	if err := dir.announce(devServer{URL: serve(t, http.NotFoundHandler()), APIKey: "own"}); err != nil {
		t.Fatal(err)
	}
	other := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the other server was called") }))
	roost(t, variables{"ROOST_DATA_DIR": dir.path, "ROOST_URL": other}, "run", "a", "b").exits(exitUsage, "ROOST_API_KEY")
}

func TestBench(t *testing.T) {
	t.Parallel()
	env := devVariables(t)
	startDev(t, env)
	p := roost(t, env, "bench", "--clients", "3", "--turns", "10").exits(0, "10, 3 at a time", "p99", "kB a turn")
	if strings.Contains(p.out.String(), "--server-pid") {
		t.Errorf("the server's CPU was not measured:\n%s", p.out)
	}
	roost(t, env, "bench", "--clients", "1", "--turns", "2", "--json").exits(0, `"turns": 2,`, `"serverCpuMs"`, `"peakMemoryMiB"`)
	roost(t, env, "bench", "--real", "--turns", "4").exits(0, "5, 1 at a time")
	roost(t, env, "bench", "--turns", "2", "--streams", "2").exits(exitUsage, "choose one workload")
	if got := ask(t, env, `{ agents { nodes { name } } }`); got != `{"agents":{"nodes":[]}}` {
		t.Errorf("it left %s", got)
	}
}

func TestDevNeverPrintsADeadKey(t *testing.T) {
	t.Parallel()
	env := devVariables(t)
	dir := dataDir{env["ROOST_DATA_DIR"]}
	dev := startDev(t, env)
	dead := dir.announced().APIKey
	roost(t, env, "keys", "revoke", "admin", "--yes").exits(exitError, "would lock every administrator out")
	roost(t, env, "keys", "create", "other", "--scopes", "admin").exits(0)
	roost(t, env, "keys", "revoke", "admin", "--yes").exits(0)
	dev.stop()

	roost(t, env.with(variables{"ROOST_ADMIN_KEY": dead, "ROOST_DATA_DIR": t.TempDir(), "ROOST_MASTER_KEY": dir.read("master-key")}), "dev").
		exits(exitUsage, "ROOST_ADMIN_KEY", "is revoked").printed("")
	dev = startDev(t, env)
	roost(t, env, "keys").exits(0, "other")
	fresh := dir.announced().APIKey
	dev.stop()
	dev.exits(0, fresh)
	if fresh == dead || fresh != dir.read(adminKeyFile) {
		t.Errorf("it printed %s, and keeps %s", fresh, dir.read(adminKeyFile))
	}
}
