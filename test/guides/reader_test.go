package guides

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// leaveRunning ends a command that has a terminal to itself.
const leaveRunning = "# leave it running\n"

// reader does what a guide says, in a folder that begins empty.
type reader struct {
	t      *testing.T
	dir    string
	env    []string
	ports  *strings.Replacer
	values values
	// ended has a channel for each command that was left running, which is closed when it ends.
	ended map[string]chan struct{}
	// browse is given a text block, and returns what the guide's page then shows.
	browse func(shown string) string
}

func (r *reader) follow(name string) {
	markdown, err := os.ReadFile(filepath.Join(root, name))
	must(r.t, err)
	blocks, err := readBlocks(r.ports.Replace(string(markdown)))
	must(r.t, err)
	for _, b := range blocks {
		if err := r.do(b); err != nil {
			r.t.Fatalf("%s:%d: %v", name, b.line, err)
		}
	}
}

func (r *reader) do(b block) error {
	path := filepath.Join(r.dir, b.file)
	switch {
	case b.language == "console":
		return r.runAll(b.text)
	case b.language == "text" && r.browse != nil:
		return r.check("the page", b.text, r.browse(b.text))
	case b.file == "":
		return fmt.Errorf("nothing tests this %s block: make it a console block, or name its file before it", b.language)
	case b.language == "diff":
		return edit(path, b.text)
	}
	must(r.t, os.MkdirAll(filepath.Dir(path), 0o755))
	return os.WriteFile(path, []byte(b.text), 0o644)
}

func edit(path, diff string) error {
	before, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	after, err := applyDiff(string(before), diff)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(after), 0o644)
}

func (r *reader) runAll(text string) error {
	commands, err := readCommands(text)
	if err != nil {
		return err
	}
	for _, c := range commands {
		run := r.run
		if strings.HasSuffix(c.line, leaveRunning) {
			run = r.start
		}
		if err := run(c); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) shell(line string) *exec.Cmd {
	cmd := exec.CommandContext(r.t.Context(), "sh", "-c", r.values.fill(line))
	cmd.Dir, cmd.Env = r.dir, r.env
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	return cmd
}

// run expects a command to fail if, and only if, the guide shows an error of roost's.
func (r *reader) run(c command) error {
	cmd := r.shell(c.line)
	printed, err := cmd.CombinedOutput()
	if fails := strings.Contains("\n"+c.shown, "\nroost: "); fails != (err != nil) {
		return fmt.Errorf("%sended with %v, and printed:\n%s", c.line, cmd.ProcessState, printed)
	}
	return r.check(c.line, c.shown, string(printed))
}

// start returns once a command has printed what is shown, after any notices. It runs until the test ends.
func (r *reader) start(c command) error {
	if earlier := r.ended[c.line]; earlier != nil {
		<-earlier // Its terminal is not free before that.
	}
	output, input, err := os.Pipe()
	must(r.t, err)
	cmd := r.shell("exec env " + c.line)
	cmd.Stdout, cmd.Stderr = input, input
	must(r.t, cmd.Start())
	must(r.t, input.Close())
	ended := make(chan struct{})
	r.ended[c.line] = ended
	go func() {
		_ = cmd.Wait() // It ends by a signal.
		close(ended)
	}()
	r.t.Cleanup(func() {
		<-ended
		must(r.t, output.Close())
	})

	// A server that prints something else would otherwise be waited for until all tests time out.
	must(r.t, output.SetReadDeadline(giveUpAt(r.t)))
	printed := ""
	for lines := bufio.NewScanner(output); lines.Scan(); {
		printed += lines.Text() + "\n"
		if r.values.match("…\n"+c.shown, printed) {
			go io.Copy(io.Discard, output) //nolint:errcheck // The pipe only has to be kept empty.
			return nil
		}
	}
	return r.check(c.line, c.shown, printed)
}

func (r *reader) check(what, shown, printed string) error {
	if r.values.match(shown, printed) {
		return nil
	}
	return fmt.Errorf("%s\n--- the guide shows\n%s--- but it gave\n%s", strings.TrimSpace(what), r.values.fill(shown), printed)
}
