package jq

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/workmem"
)

// Nearly every filter is quick, and runs in one of a few small workers that stay. Any other starts again in a worker of its
// own, which has a share of the memory budget. So no ordinary filter waits for that, or long for another filter.
const (
	quickInput  = 256 << 10
	quickTime   = 50 * time.Millisecond
	quickMemory = 48 << 20
	keepQuick   = 5 * time.Minute

	maxTime = 2 * time.Second
	// decodedBytes is about what a byte of JSON takes once it is decoded, if it is a list of small objects.
	decodedBytes = 20
	// keepLarge is how long a large worker waits for the next filter over its shared input.
	keepLarge = time.Second
)

var (
	quickTurns = fair.NewQueue(fair.Processors(), fair.Processors())

	idleQuick, idleLarge idle
)

func run(ctx context.Context, req request) (response, error) {
	if len(req.input) > MaxInput {
		return response{}, errInputTooLarge
	}
	res, err := escalate(ctx, req)
	switch {
	case errors.Is(err, errTooLarge):
		return res, fmt.Errorf("the filter needs more than %d MiB of memory (ROOST_MAX_WORKING_BYTES)", workmem.Limit()>>20)
	case res.Failed:
		return res, errors.New(res.Problem)
	default:
		return res, err
	}
}

// escalate gives a filter more room until it has had all that there is. A filter has no effects, so it can be run again.
func escalate(ctx context.Context, req request) (response, error) {
	size := int64(len(req.input) + len(req.Added))
	if size <= quickInput {
		res, err := runQuick(ctx, req)
		if err == nil || ctx.Err() != nil {
			return res, err
		}
	}
	if likely := quickMemory + decodedBytes*size; likely < workmem.Limit() {
		res, err := runLarge(ctx, req, likely)
		if !errors.Is(err, errTooLarge) {
			return res, err
		}
	}
	return runLarge(ctx, req, workmem.Limit())
}

func runQuick(ctx context.Context, req request) (response, error) {
	leave, err := quickTurns.Enter(ctx, 1)
	if err != nil {
		return response{}, err
	}
	defer leave()
	w := idleQuick.take(func(w *worker) bool { return w.key == req.Key })
	if w == nil {
		w = idleQuick.take(anyWorker)
	}
	if w == nil {
		w, err = startWorker(ctx, quickMemory, func() {})
		if err != nil {
			return response{}, err
		}
	}
	req.Time = quickTime
	res, err := w.ask(ctx, req)
	if err == nil {
		idleQuick.keep(w, keepQuick)
	}
	return res, err
}

func runLarge(ctx context.Context, req request, memory int64) (response, error) {
	w := idleLarge.take(func(w *worker) bool { return w.key == req.Key })
	if w == nil {
		idleLarge.endAll() // Their shares might be all that this one would wait for.
		release, err := workmem.ReserveForChild(ctx, memory)
		if err != nil {
			return response{}, err
		}
		w, err = startWorker(ctx, memory, release)
		if err != nil {
			return response{}, err
		}
	}
	req.Time = maxTime
	res, err := w.ask(ctx, req)
	switch {
	case err != nil:
	case req.Key == 0 || workmem.Contended():
		w.end()
	default:
		idleLarge.keep(w, keepLarge)
	}
	return res, err
}

// idle has workers that wait for a filter.
type idle struct {
	mu      sync.Mutex
	workers []*worker
}

// keep ends the worker unless it is taken in time.
func (i *idle) keep(w *worker, patience time.Duration) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.workers = append(i.workers, w)
	w.expiry = time.AfterFunc(patience, func() {
		if i.take(func(other *worker) bool { return other == w }) != nil {
			w.end()
		}
	})
}

// take returns the worker that was kept last among those that will do, or nil.
func (i *idle) take(willDo func(*worker) bool) *worker {
	i.mu.Lock()
	defer i.mu.Unlock()
	for at, w := range slices.Backward(i.workers) {
		if willDo(w) {
			w.expiry.Stop()
			i.workers = slices.Delete(i.workers, at, at+1)
			return w
		}
	}
	return nil
}

func (i *idle) endAll() {
	for w := i.take(anyWorker); w != nil; w = i.take(anyWorker) {
		w.end()
	}
}

func anyWorker(*worker) bool { return true }
