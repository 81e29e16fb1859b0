package fair

import (
	"context"
	"sync"
	"time"
)

type clockKey struct{}

// clock is a timer that stands still while anything under it waits in a Queue.
type clock struct {
	mu      sync.Mutex
	timer   *time.Timer
	left    time.Duration
	since   time.Time
	waiters int
}

// WithTimeout is context.WithTimeoutCause, except that the time spent waiting in a Queue does not count. So work never
// times out because of what others make the node do.
func WithTimeout(ctx context.Context, limit time.Duration, cause error) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	c := &clock{timer: time.AfterFunc(limit, func() { cancel(cause) }), left: limit, since: time.Now()}
	return context.WithValue(ctx, clockKey{}, c), func() {
		c.timer.Stop()
		cancel(nil)
	}
}

// stopClock stops the context's clock, if it has one, until resume is called.
func stopClock(ctx context.Context) (resume func()) {
	c, ok := ctx.Value(clockKey{}).(*clock)
	if !ok {
		return func() {}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.waiters == 0 {
		c.timer.Stop()
		c.left -= time.Since(c.since)
	}
	c.waiters++
	return c.resume
}

func (c *clock) resume() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiters--
	if c.waiters == 0 {
		c.since = time.Now()
		c.timer.Reset(c.left)
	}
}
