//go:build unix

package chaos

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/internal/app/apptest"
)

// logRepeats is how many log lines with one message a failed test shows. An outage makes thousands.
const logRepeats = 3

// node is one `roost serve` process. A restart makes a new one.
type node struct {
	*apptest.Client
	name    string
	t       *testing.T
	process *os.Process

	// exited is closed when the process has ended. Only then may exit and log be read.
	exited chan struct{}
	exit   error
	log    []string
}

// launch returns once the process serves, and kills it when the test ends.
func launch(t *testing.T, name string, cmd *exec.Cmd) *node {
	t.Helper()
	n := &node{name: name, t: t, exited: make(chan struct{})}
	cmd.SysProcAttr = dieWithTests()
	stderr, err := cmd.StderrPipe()
	must(t, err)
	started, serving := make(chan error), make(chan string, 1)
	go func() {
		runtime.LockOSThread() // the parent-death signal goes by the thread
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			n.readLog(stderr, serving)
			n.exit = cmd.Wait()
			close(n.exited)
		}
	}()
	must(t, <-started)
	n.process = cmd.Process
	t.Cleanup(n.cleanUp)

	url := await(t, serving, name+" to serve")
	if url == "" {
		t.Fatalf("%s exited at its start", name)
	}
	n.Client = apptest.NewClient(t, url, apptest.AdminKey)
	return n
}

func (n *node) readLog(stderr io.Reader, serving chan<- string) {
	defer close(serving)
	lines := bufio.NewScanner(stderr)
	lines.Buffer(nil, 16<<20)
	for repeats := map[string]int{}; lines.Scan(); {
		message := gjson.Get(lines.Text(), "msg").Str
		// A panic has no message, and is kept whole.
		repeats[message]++
		if message == "" || repeats[message] <= logRepeats {
			n.log = append(n.log, lines.Text())
		}
		if hasSecret(lines.Text()) {
			n.t.Error(broke(secretsKept, errors.New(n.name+" logged "+lines.Text())))
		}
		if message == "serving" {
			serving <- gjson.Get(lines.Text(), "url").Str
		}
	}
}

func (n *node) cleanUp() {
	n.kill()
	if status, ok := n.exitStatus(); ok && status.Signal() != syscall.SIGKILL {
		n.t.Errorf("%s ended with %v", n.name, n.exit)
	}
	if n.t.Failed() {
		n.t.Logf("the log of %s:\n%s", n.name, strings.Join(n.log, "\n"))
	}
}

// exitStatus is that of a process that did not exit cleanly.
func (n *node) exitStatus() (status syscall.WaitStatus, ok bool) {
	if failed, ok := errors.AsType[*exec.ExitError](n.exit); ok {
		return failed.Sys().(syscall.WaitStatus), true
	}
	return status, false
}

// signal does nothing to a process that has ended.
func (n *node) signal(s syscall.Signal) { _ = n.process.Signal(s) }

func (n *node) kill() {
	n.signal(syscall.SIGKILL)
	<-n.exited
}

// freeze returns once all the process's threads have stopped, which on a busy machine is well after the signal.
func (n *node) freeze() {
	n.t.Helper()
	n.signal(syscall.SIGSTOP)
	_, err := syscall.Wait4(n.process.Pid, nil, syscall.WUNTRACED, nil)
	must(n.t, err)
}

func (n *node) awaitExit() {
	n.t.Helper()
	await(n.t, n.exited, n.name+" to exit")
}

// ready is the status of /readyz.
func (n *node) ready() int {
	n.t.Helper()
	res, err := (&http.Client{Timeout: apptest.Patience}).Get(n.URL + "/readyz")
	must(n.t, err)
	defer res.Body.Close()
	return res.StatusCode
}
