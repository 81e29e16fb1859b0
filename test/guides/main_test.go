// Package guides follows the pages of docs/guides as their reader would, against the real binary. Every block is used:
//
//   - A console block's commands are run, and must print what it shows. One that ends in "# leave it running" is a server.
//   - A diff block edits, and any other block writes, the file whose name ends the paragraph before it.
//   - A text block is what a browser shows.
package guides

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	_ "github.com/roost-server/roost/internal/cli" // so that a change to the server voids cached results
)

const root = "../.."

// binDir is put first on PATH.
var binDir string

func TestMain(m *testing.M) {
	var err error
	binDir, err = os.MkdirTemp("", "roost-guides-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

var installRoost = sync.OnceValue(func() error {
	path := filepath.Join(binDir, "roost")
	if built := os.Getenv("ROOST_BINARY"); built != "" {
		return os.Symlink(built, path)
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, root+"/cmd/roost").CombinedOutput(); err != nil {
		return fmt.Errorf("building roost: %w\n%s", err, out)
	}
	return nil
})

// newReader gives a guide ports and a data folder of its own. Nothing of the user's is reached: no server, provider or Ollama.
func newReader(t *testing.T) *reader {
	t.Parallel()
	must(t, installRoost())
	noOllama := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(noOllama.Close)
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return strings.HasPrefix(name, "ROOST_") || strings.HasSuffix(name, "_API_KEY")
	})
	server, data := freeAddress(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(data, "mock-address"), []byte(freeAddress()), 0o600))
	env = append(env, "PATH="+binDir+string(os.PathListSeparator)+os.Getenv("PATH"),
		"ROOST_LISTEN="+server, "ROOST_DATA_DIR="+data, "OLLAMA_HOST="+noOllama.URL)
	_, pagePort, _ := net.SplitHostPort(freeAddress())
	return &reader{
		t: t, dir: t.TempDir(), env: env, values: values{}, ended: map[string]chan struct{}{},
		ports: strings.NewReplacer("127.0.0.1:8080", server, "3000", pagePort),
	}
}

var (
	firstPort  = 20000 + rand.Int32N(10000)
	portsTried atomic.Int32
)

// freeAddress stays below the ports that the system gives out, so that no other test takes it while its server is down.
func freeAddress() string {
	for {
		address := "127.0.0.1:" + strconv.Itoa(int(firstPort+portsTried.Add(1)))
		listener, err := net.Listen("tcp", address)
		if err == nil && listener.Close() == nil {
			return address
		}
	}
}

// giveUpAt leaves a test the time to say what it waited for. Without a timeout it is never.
func giveUpAt(t *testing.T) time.Time {
	if deadline, ok := t.Deadline(); ok {
		return deadline.Add(-20 * time.Second)
	}
	return time.Time{}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
