package cli

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
	"github.com/roost-server/roost/internal/dev/mock"
)

func TestServe(t *testing.T) {
	t.Parallel()
	script := writeFile(t, "script.yaml", "models:\n  greeter:\n    - {text: Hello there.}")
	models := roost(t, nil, "mock", "--listen", "127.0.0.1:0", "--script", script)
	mockURL := regexp.MustCompile(`http://[\d.:]+`).FindString(models.await(models.out, mock.OrderID).out.String())
	config := writeFile(t, "roost.yaml", "providers:\n- name: own\n  service: openai_compatible\n  endpoint: "+mockURL+"\n  apiKey: ${OWN_KEY}")
	env := variables{
		"DATABASE_URL": pgtest.URL(t), "ROOST_MASTER_KEY": newMasterKey(), "ROOST_ADMIN_KEY": newAdminKey(), "OWN_KEY": "own-key",
		"ROOST_LOG_FORMAT": "JSON", "ROOST_MAX_REQUEST_BYTES": "2KiB", "ROOST_ALLOW_NETWORKS": "", "ROOST_LISTEN": "the flag wins",
		"OTEL_TRACES_EXPORTER": "console", "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc",
	}
	server := roost(t, env, "serve", "--listen", "127.0.0.1:0", "--config", config)
	var serving struct{ URL string }
	line := regexp.MustCompile(`.*"serving".*`).FindString(server.await(server.err, `"serving"`).err.String())
	if err := json.Unmarshal([]byte(line), &serving); err != nil {
		t.Fatal(err)
	}

	server.await(server.err, "OTEL_TRACES_EXPORTER")

	client := variables{"ROOST_URL": serving.URL + "/", "ROOST_API_KEY": env["ROOST_ADMIN_KEY"], "ROOST_DATA_DIR": t.TempDir()}
	roost(t, client, "apply", "-f", writeFile(t, "a.json", `{"name": "a", "modelId": "own/greeter"}`)).exits(0)
	roost(t, client, "run", "a", "hi").exits(0).printed("Hello there.\n")
	roost(t, client, "run", "a", strings.Repeat("x", 2048)).exits(exitError, "at most 2048 bytes")
	roost(t, env, "serve", "--listen", strings.TrimPrefix(serving.URL, "http://")).exits(exitError, "is in use")
	server.stop()
}

func TestANewDatabaseSaysWhatItLacks(t *testing.T) {
	t.Parallel()
	address, _, _ := strings.Cut(pgtest.URL(t), "?")
	serve := func(query string) *process {
		return roost(t, variables{"DATABASE_URL": address + query, "ROOST_MASTER_KEY": newMasterKey()}, "serve", "--listen", "127.0.0.1:0")
	}
	if os.Getenv("ROOST_TEST_DATABASE_URL") == "" { // yours may have TLS
		serve("").exits(exitError, "?sslmode=disable")
	}
	keyless := serve("?sslmode=disable")
	keyless.await(keyless.err, "start a node with ROOST_ADMIN_KEY").await(keyless.err, "serving").stop()
}

func TestBadSettingsAreNamed(t *testing.T) {
	t.Parallel()
	roost(t, nil, "serve").exits(exitUsage, "ROOST_DATABASE_URL", "ROOST_MASTER_KEY", "openssl rand -base64 32")
	twice := writeFile(t, "roost.yaml", "providers:\n- {name: a, service: openai}\n- {name: a, service: vllm, options: {header: x}}")
	for _, tc := range [][3]string{
		{"ROOST_MASTER_KEY", "hidden", "ROOST_MASTER_KEY"},
		{"ROOST_ADMIN_KEY", "hidden", "ROOST_ADMIN_KEY (--admin-key) must have 32 characters"},
		{"ROOST_DATABASE_URL", "postgres://u:hidden%@h/d", "ROOST_DATABASE_URL"},
		{"ROOST_LISTEN", "8080", "ROOST_LISTEN must be a host and port"},
		{"ROOST_ALLOW_NETWORKS", "10.0.0.0/8, lan", `"lan" is not one`},
		{"ROOST_RETAIN_FEED", "30", "ROOST_RETAIN_FEED must be a duration"},
		{"ROOST_MAX_TURNS", "0", "ROOST_MAX_TURNS must be a whole number, 1 or more"},
		{"ROOST_MAX_MESSAGE_BYTES", "-1MiB", "ROOST_MAX_MESSAGE_BYTES must be a size"},
		{"ROOST_CONFIG", twice + ".missing", "ROOST_CONFIG (--config) cannot be read"},
		{"ROOST_CONFIG", twice, "roost.yaml:3: providers[1].name: is taken"},
		{"ROOST_CONFIG", twice, "roost.yaml:3: providers[1].endpoint: is needed"},
		{"ROOST_CONFIG", twice, "roost.yaml:3: providers[1].options.header: is not a known name"},
		{"OLLAMA_HOST", "ftp://x", "OLLAMA_HOST must be"},
	} {
		if p := roost(t, variables{tc[0]: tc[1]}, "serve").exits(exitUsage, tc[2]); strings.Contains(p.err.String(), "hidden") {
			t.Errorf("a secret shows in %s", p.err)
		}
	}
}

func TestEveryFieldOfConfigHasASetting(t *testing.T) {
	t.Parallel()
	n := &node{}
	for _, s := range n.settings() {
		for _, sample := range []string{"7", "7d", "7GiB", "127.0.0.1:7", "10.0.0.0/8"} {
			_ = s.value.Set(sample) // one of them fits
		}
	}
	derived := map[string]bool{
		".MasterKey": true, ".Providers": true, ".MCPServers": true, ".Log": true, ".Tracing": true, ".Version": true, ".Catalogue": true,
		".Stubs": true,
	}
	var check func(name string, v reflect.Value)
	check = func(name string, v reflect.Value) {
		if v.Kind() == reflect.Struct {
			for field, value := range v.Fields() {
				check(name+"."+field.Name, value)
			}
		} else if v.IsZero() && !derived[name] {
			t.Errorf("app.Config%s has no setting", name)
		}
	}
	check("", reflect.ValueOf(n.Config))
}

func TestEverySettingIsDocumentedWithItsDefault(t *testing.T) {
	t.Parallel()
	page := must(os.ReadFile("../../docs/configuration.md"))
	for _, cmd := range newRoot(System{LookupEnv: variables{}.lookup}).Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			for _, name := range flag.Annotations[variableNote] {
				row := regexp.MustCompile("(?m)^\\| `" + name + "` .*").Find(page)
				if row == nil || flag.DefValue != "" && !strings.Contains(string(row), "`"+flag.DefValue+"`") {
					t.Errorf("docs/configuration.md needs a row for %s, with its default %q", name, flag.DefValue)
				}
			}
		})
	}
}

func TestUnits(t *testing.T) {
	t.Parallel()
	cfg := app.Defaults()
	for given, want := range map[string]string{"1.5 gib": "1536MiB", "1000": "1000", "2MB": "2000000", "1024B": "1KiB"} {
		if v := size(&cfg.Limits.MemoryBytes, 0); v.Set(given) != nil || v.String() != want {
			t.Errorf("%s became %s, want %s", given, v, want)
		}
	}
	for given, want := range map[string]string{"48h": "2d", "1h30m": "90m", "0.5d": "12h", "250ms": "250ms", "0": "0"} {
		if v := duration(&cfg.DrainTimeout, 0); v.Set(given) != nil || v.String() != want {
			t.Errorf("%s became %s, want %s", given, v, want)
		}
	}
}

func TestOllamaURL(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{
		"":                        "http://127.0.0.1:11434",
		"0.0.0.0":                 "http://127.0.0.1:11434",
		":9000":                   "http://127.0.0.1:9000",
		"gpu":                     "http://gpu:11434",
		"gpu:9000":                "http://gpu:9000",
		"::1":                     "http://[::1]:11434",
		"http://gpu:9000/":        "http://gpu:9000",
		"https://gpu.test/ollama": "https://gpu.test/ollama",
	} {
		if got, err := ollamaURL(given); got != want {
			t.Errorf("%q became %q, %v; want %q", given, got, err, want)
		}
	}
}
