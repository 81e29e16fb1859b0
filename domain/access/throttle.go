package access

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/roost-server/roost/domain"
)

const (
	// clientBurst is how many seconds' worth an end user may spend at once, so that a page can load. A key has one.
	clientBurst = 5
	// keylessRate is shared by all who have no key. They can only read the schema.
	keylessRate = 50
	// generation is how many holders come before the buckets of those who have not come again are dropped.
	generation = 50_000
)

// Throttle limits the operations of each domain.Holder on this node.
type Throttle struct {
	// KeyRate and ClientRate are operations a second, for an API key and for an end user. Zero is no limit.
	KeyRate, ClientRate int

	mu sync.Mutex
	// Two generations bound the memory, and never forget a holder who is busy.
	young, old map[domain.Holder]*rate.Limiter
}

// Allow charges one operation to the context's caller, or returns RateLimited.
func (t *Throttle) Allow(ctx context.Context) error { return t.charge(ctx, 0, 1) }

// AllowBatch raises to n the charge for an operation that Allow has passed, and that turned out to hold n.
func (t *Throttle) AllowBatch(ctx context.Context, n int) error { return t.charge(ctx, 1, n) }

func (t *Throttle) charge(ctx context.Context, paid, total int) error {
	holder := domain.HolderOf(ctx)
	who, perSecond, burst := t.limit(holder)
	if perSecond == 0 || total <= paid {
		return nil
	}
	if total > burst {
		return domain.Errorf(domain.LimitExceeded, "the rate limit lets %s send at most %d mutations at once", who, burst)
	}
	bucket, now := t.bucket(holder, perSecond, burst), time.Now()
	if bucket.AllowN(now, total-paid) {
		return nil
	}
	return &domain.Error{
		Code:       domain.RateLimited,
		Message:    fmt.Sprintf("%s may run at most %d operations a second", who, perSecond),
		RetryAfter: time.Duration((float64(total) - bucket.TokensAt(now)) / float64(perSecond) * float64(time.Second)),
	}
}

func (t *Throttle) limit(holder domain.Holder) (who string, perSecond, burst int) {
	switch {
	case holder.EndUser != "":
		return "an end user", t.ClientRate, t.ClientRate * clientBurst
	case holder.KeyID != "" || t.KeyRate == 0:
		return "an API key", t.KeyRate, t.KeyRate
	}
	return "callers without a key", keylessRate, keylessRate * clientBurst
}

func (t *Throttle) bucket(holder domain.Holder, perSecond, burst int) *rate.Limiter {
	t.mu.Lock()
	defer t.mu.Unlock()
	if bucket := t.young[holder]; bucket != nil {
		return bucket
	}
	bucket := t.old[holder]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(perSecond), burst)
	}
	if t.young == nil || len(t.young) >= generation {
		t.young, t.old = map[domain.Holder]*rate.Limiter{}, t.young
	}
	t.young[holder] = bucket
	return bucket
}
