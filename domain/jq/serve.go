package jq

import (
	"bufio"
	"encoding/gob"
	"encoding/json"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"syscall"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/safetext"
)

const (
	// workerVariable tells the program that it has been started as a worker, and how many bytes of memory it may take.
	workerVariable = "ROOST_JQ_WORKER"

	// A worker exits when a filter passes a limit, since nothing else stops a builtin halfway or gives its memory back.
	exitTooSlow  = 3
	exitTooLarge = 4
)

// request is what a worker is sent. The input follows it as it is, since gob would copy that at both ends.
type request struct {
	Filter string
	// Size is the length of the input. Key is not zero if that is shared, and Known says that the worker has it already.
	Size  int
	Key   uint64
	Known bool
	// Added has members to add to the input.
	Added domain.JSON
	// Lines says that an input which is not JSON stands for the list of its lines.
	Lines bool
	// Time is the processor time that the filter may take. By the clock, a filter would fail for a busy machine.
	Time time.Duration

	input []byte
}

type response struct {
	Output domain.JSON
	// Holds says that an output was neither false nor null.
	Holds bool
	// Failed says that the filter or its input is at fault, and Problem says how.
	Failed  bool
	Problem string
}

// This comes before main, so that it works in every program that runs filters, such as a test or a benchmark.
func init() {
	memory, err := strconv.ParseInt(os.Getenv(workerVariable), 10, 64)
	if err != nil {
		return
	}
	// A terminal and systemd signal a node's children too, and a node that drains still needs its workers.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	runtime.GOMAXPROCS(2) // One is for the watch.
	debug.SetMemoryLimit(memory * 7 / 8)
	s := server{in: bufio.NewReader(os.Stdin), memory: memory}
	s.serve()
	os.Exit(0)
}

// server is a worker as it sees itself.
type server struct {
	in     *bufio.Reader
	memory int64
	// shared is the latest shared input, decoded.
	shared any
}

// serve answers requests until the node closes the pipe, or dies.
func (s *server) serve() {
	requests, responses := gob.NewDecoder(s.in), gob.NewEncoder(os.Stdout)
	for {
		var req request
		if requests.Decode(&req) != nil {
			return
		}
		res, err := s.answer(req)
		if err != nil {
			res = response{Failed: true, Problem: safetext.Shorten(safetext.Clean(err.Error()), 1024)}
		}
		if responses.Encode(res) != nil {
			return
		}
	}
}

func (s *server) answer(req request) (response, error) {
	value, err := s.readInput(req)
	if err != nil {
		return response{}, err
	}
	end := processorTime() + req.Time
	defer watch(func() {
		s.exitIfTooLarge()
		if processorTime() > end {
			os.Exit(exitTooSlow)
		}
	})()
	defer s.exitIfTooLarge() // On a busy machine the watch may not have had its turn.
	return evaluate(req.Filter, value, req.Added)
}

func (s *server) readInput(req request) (any, error) {
	if req.Known {
		return s.shared, nil
	}
	input := make([]byte, req.Size)
	if _, err := io.ReadFull(s.in, input); err != nil {
		return nil, err
	}
	if req.Lines && !json.Valid(input) {
		return splitLines(input), nil
	}
	value, err := decode(input)
	if req.Key != 0 {
		s.shared = value
	}
	return value, err
}

// watch calls check every two milliseconds until stop is called. Unlike a resource limit, that works on every system.
func watch(check func()) (stop func()) {
	stopped := make(chan struct{})
	go func() {
		for tick := time.Tick(2 * time.Millisecond); ; {
			select {
			case <-tick:
				check()
			case <-stopped:
				return
			}
		}
	}()
	return func() { close(stopped) }
}

// exitIfTooLarge goes by all the memory that was ever mapped, so it sees what has been freed since, and what is not
// touched yet.
func (s *server) exitIfTooLarge() {
	mapped := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(mapped)
	if int64(mapped[0].Value.Uint64()) > s.memory {
		os.Exit(exitTooLarge)
	}
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for bad arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
