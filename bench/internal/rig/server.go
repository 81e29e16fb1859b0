package rig

import (
	"context"
	"crypto/rand"
	"database/sql" //nolint:depguard // looks into a server's database from outside
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/cli/bench"
	"github.com/roost-server/roost/internal/dev/localpg"
)

// inherited matches the variables that a server needs to run, and to find or download an embedding model.
var inherited = regexp.MustCompile(`^(PATH|HOME|XDG_CACHE_HOME|HF_HOME|HF_ENDPOINT|HF_HUB_\w+|SSL_CERT_\w+|NODE_EXTRA_CA_CERTS)=`)

// Program is a server. Of this process's variables it gets only those that are inherited, and so no key or proxy.
type Program struct {
	Name string
	// Command and Env may name $PORT, $DATABASE_URL and $MOCK_URL, which the program also gets as variables.
	Command, Env []string
	// Setup, if there is one, runs to its end before Command does, with the same variables.
	Setup []string
	// Ready is a path that answers 200 once it serves.
	Ready string
}

// Server is a running Program with a database of its own.
type Server struct {
	URL    string
	PID    int
	DB     *sql.DB
	Meters *bench.Meters
	// Stop ends it and drops its database. The rig does that at the latest.
	Stop func()

	databaseURL string
	processes   []*process
}

// Start returns once the program serves.
func (r *Rig) Start(ctx context.Context, p Program) (*Server, error) {
	return r.startThrough(ctx, p, nil)
}

// startThrough has the program reach its database through a link, unless that is nil.
func (r *Rig) startThrough(ctx context.Context, p Program, link *Link) (_ *Server, err error) {
	database := p.Name + "_" + strings.ToLower(rand.Text()[:8])
	s := &Server{}
	s.databaseURL, err = r.createDatabase(ctx, database)
	if err != nil {
		return nil, err
	}
	s.DB, err = sql.Open("postgres", s.databaseURL)
	if err != nil {
		return nil, err
	}
	reached := s.databaseURL
	if link != nil {
		reached = strings.Replace(reached, link.to, link.listener.Addr().String(), 1)
	}
	running, err := r.serve(ctx, p, reached)
	if err != nil {
		return nil, err
	}
	s.URL, s.PID, s.processes = running.url, running.pid, []*process{running}
	s.Stop = sync.OnceFunc(func() {
		for _, running := range s.processes {
			running.stop()
		}
		if s.Meters != nil {
			s.Meters.Close()
		}
		s.DB.Close()
		r.dropDatabase(database)
	})
	r.stops = append(r.stops, s.Stop)
	s.Meters, err = bench.Watched{ServerPID: running.pid, PostgresPID: r.postgres.PID(), DatabaseURL: s.databaseURL}.Open(ctx)
	return s, err
}

type process struct {
	pid      int
	url, log string
	exited   chan struct{}
	stop     func()
}

// serve returns once the program serves. It runs until it is stopped, or the rig is.
func (r *Rig) serve(ctx context.Context, p Program, databaseURL string) (*process, error) {
	port, err := localpg.FreePort(ctx)
	if err != nil {
		return nil, err
	}
	variables := map[string]string{"PORT": fmt.Sprint(port), "DATABASE_URL": databaseURL, "MOCK_URL": r.MockURL}
	if p.Setup != nil {
		if out, err := r.command(ctx, p.Setup, p.Env, variables).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("setting up %s: %w\n%s", p.Name, err, out)
		}
	}
	running, err := r.spawn(p, variables)
	if err != nil {
		return nil, err
	}
	r.stops = append(r.stops, running.stop)
	running.url = fmt.Sprint("http://127.0.0.1:", port)
	if err := running.awaitReady(ctx, running.url+p.Ready); err != nil {
		return nil, fmt.Errorf("starting %s: %w", p.Name, err)
	}
	return running, nil
}

func (r *Rig) command(ctx context.Context, line, env []string, variables map[string]string) *exec.Cmd {
	expand := func(s string) string { return os.Expand(s, func(name string) string { return variables[name] }) }
	cmd := exec.CommandContext(ctx, line[0], xslices.Map(line[1:], expand)...)
	cmd.Dir, cmd.Env = r.dir, append(xslices.Filter(os.Environ(), inherited.MatchString), xslices.Map(env, expand)...)
	for name, value := range variables {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, 10*time.Second
	return cmd
}

func (r *Rig) spawn(p Program, variables map[string]string) (*process, error) {
	log, err := os.CreateTemp(r.dir, p.Name+"-*.log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	life, end := context.WithCancel(context.Background())
	cmd := r.command(life, p.Command, p.Env, variables)
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = cmd.Wait() // The log says why.
	}()
	return &process{pid: cmd.Process.Pid, log: log.Name(), exited: exited, stop: func() { end(); <-exited }}, nil
}

func (p *process) awaitReady(ctx context.Context, url string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		_, err := get(ctx, url, "")
		if err == nil {
			return nil
		}
		select {
		case <-time.After(50 * time.Millisecond):
			continue
		case <-p.exited:
		case <-ctx.Done():
		}
		log, _ := os.ReadFile(p.log)
		return errors.Join(err, fmt.Errorf("it printed:\n%s", log))
	}
}

// get reads a page whole. key may be empty.
func get(ctx context.Context, url, key string) (string, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	if key != "" {
		req.Header.Set("Authorization", "Bearer "+key)
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s answered %s", url, resp.Status)
	}
	page, err := io.ReadAll(resp.Body)
	return string(page), err
}
