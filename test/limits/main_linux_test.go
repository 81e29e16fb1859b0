package limits

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/internal/app/apptest"
	_ "github.com/roost-server/roost/internal/cli" // so that a change to the server voids cached results
	"github.com/roost-server/roost/internal/dev/localpg/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// capKiB is set as RLIMIT_DATA, which needs no privileges. It counts every writable mapping, resident or not,
// and the Go runtime dies when it cannot map more.
const capKiB = 512 << 10

// serve runs a node with the default limits, under the cap, until the test ends.
func serve(t *testing.T) *apptest.Client {
	// With cgo, which a release is built without, each thread maps a whole stack.
	cmd := exec.Command("sh", "-c", fmt.Sprintf(`ulimit -s 1024 && ulimit -d %d && exec "$0" serve`, capKiB), findBinary(t))
	cmd.Env = []string{
		"ROOST_DATABASE_URL=" + pgtest.URL(t), "ROOST_MASTER_KEY=" + base64.StdEncoding.EncodeToString(make([]byte, 32)),
		"ROOST_ADMIN_KEY=" + apptest.AdminKey, "ROOST_LISTEN=127.0.0.1:0", "ROOST_LOG_FORMAT=json",
		"ROOST_ALLOW_NETWORKS=127.0.0.1", "ROOST_EMBEDDING_MODEL=none", "ROOST_NODE_EXPIRY=30s",
		"GOMAXPROCS=4", // a machine that has 512 MiB has few cores
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())

	log := bufio.NewReader(stderr)
	url := awaitURL(t, log)
	rest := make(chan []byte)
	go func() { text, _ := io.ReadAll(log); rest <- text }()
	t.Cleanup(func() {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		t.Logf("%s", regexp.MustCompile(`Vm(HWM|Data):.*`).FindAll(status, -1))
		_ = cmd.Process.Signal(syscall.SIGTERM)
		if text, err := <-rest, cmd.Wait(); err != nil || t.Failed() {
			t.Errorf("the node ended with %v:\n%.4000s", err, text)
		}
	})
	return apptest.NewClient(t, url, apptest.AdminKey)
}

// findBinary builds the server, unless ROOST_BINARY names one.
func findBinary(t *testing.T) string {
	if given := os.Getenv("ROOST_BINARY"); given != "" {
		return given
	}
	binary := filepath.Join(t.TempDir(), "roost")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "../../cmd/roost").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary
}

func awaitURL(t *testing.T, log *bufio.Reader) string {
	for {
		line, err := log.ReadString('\n')
		must(t, err)
		if gjson.Get(line, "msg").Str == "serving" {
			return gjson.Get(line, "url").Str
		}
		t.Log(line)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
