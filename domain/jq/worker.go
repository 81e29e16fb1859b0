package jq

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/roost-server/roost/domain/retry"
)

var (
	errTooSlow  = fmt.Errorf("the filter ran for more than %s", maxTime)
	errTooLarge = errors.New("the filter needs too much memory")
)

// worker is a process that runs one filter at a time, and has nothing of this one's environment.
type worker struct {
	cmd       *exec.Cmd
	in        io.Writer
	requests  *gob.Encoder
	responses *gob.Decoder
	// memory is what it may take, and tooLarge says that it was killed for taking more.
	memory   int64
	tooLarge atomic.Bool
	// key is that of the shared input which it has decoded, or zero.
	key uint64
	// release gives back its share of the memory budget.
	release func()
	// expiry runs while it is idle.
	expiry *time.Timer
}

// startAttempts, a pause apart, get over a moment in which the system has no room for another process.
const (
	startAttempts = 10
	startPause    = 200 * time.Millisecond
)

// startWorker calls release once the worker has ended, or has failed to start.
func startWorker(ctx context.Context, memory int64, release func()) (*worker, error) {
	w := &worker{memory: memory, release: release}
	err := w.start()
	for attempt := 1; err != nil && attempt < startAttempts && retry.Sleep(ctx, startPause) == nil; attempt++ {
		err = w.start()
	}
	if err != nil {
		release()
		return nil, fmt.Errorf("starting a process for the filter: %w", err)
	}
	return w, nil
}

func (w *worker) start() error {
	program, err := thisProgram()
	if err != nil {
		return err
	}
	w.cmd = exec.Command(program)
	w.cmd.Env = []string{fmt.Sprint(workerVariable, "=", w.memory)}
	w.in, err = w.cmd.StdinPipe()
	if err != nil {
		return err
	}
	out, err := w.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	w.requests, w.responses = gob.NewEncoder(w.in), gob.NewDecoder(out)
	return w.cmd.Start()
}

// thisProgram is, on Linux, the program that is running even if an upgrade has replaced its file.
func thisProgram() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil
	}
	return os.Executable()
}

// ask returns an error only if the worker has ended.
func (w *worker) ask(ctx context.Context, req request) (response, error) {
	spare := context.AfterFunc(ctx, func() { _ = w.cmd.Process.Kill() }) // It fails only if the process is gone.
	stop := watch(w.killIfTooLarge)
	res, err := w.exchange(req)
	stop()
	if spare() && err == nil {
		return res, nil
	}
	w.end()
	switch code := w.cmd.ProcessState.ExitCode(); {
	case ctx.Err() != nil:
		return res, context.Cause(ctx)
	case code == exitTooSlow:
		return res, errTooSlow
	case code == exitTooLarge || w.tooLarge.Load():
		return res, errTooLarge
	default:
		return res, fmt.Errorf("the filter's process ended with %s", w.cmd.ProcessState)
	}
}

// killIfTooLarge watches from outside, since the garbage collector can stop a worker's own watch for as long as one vast
// string is being filled.
func (w *worker) killIfTooLarge() {
	info, err := (&process.Process{Pid: int32(w.cmd.Process.Pid)}).MemoryInfo()
	if err == nil && int64(info.RSS) > w.memory {
		w.tooLarge.Store(true)
		_ = w.cmd.Process.Kill() // It fails only if the process is gone.
	}
}

func (w *worker) exchange(req request) (res response, _ error) {
	req.Size, req.Known = len(req.input), req.Key != 0 && req.Key == w.key
	if err := w.requests.Encode(req); err != nil {
		return res, err
	}
	if !req.Known {
		if _, err := w.in.Write(req.input); err != nil {
			return res, err
		}
	}
	if req.Key != 0 {
		w.key = req.Key
	}
	err := w.responses.Decode(&res)
	return res, err
}

func (w *worker) end() {
	_ = w.cmd.Process.Kill() // It fails only if the process is gone.
	_ = w.cmd.Wait()         // ProcessState says how it ended.
	w.release()
}
