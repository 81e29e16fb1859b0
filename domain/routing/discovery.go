package routing

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/roost-server/roost/domain"
)

const (
	discoveryTimeout = 5 * time.Second
	// A list is trusted for listAge, and a failure to get one for failureAge.
	listAge    = 5 * time.Minute
	failureAge = 5 * time.Second
	maxLists   = 4096
)

// discovery remembers what providers say of their models.
type discovery struct {
	open  func(domain.Target) domain.Provider
	lists *lru.Cache[string, *listing]
}

type listing struct {
	mu      sync.Mutex
	models  []domain.ModelInfo
	expires time.Time
	// fetching is closed when the request under way ends, and is nil when there is none.
	fetching chan struct{}
}

func newDiscovery(open func(domain.Target) domain.Provider) *discovery {
	lists, _ := lru.New[string, *listing](maxLists) // fails only for a size below 1
	return &discovery{open: open, lists: lists}
}

func cacheKey(reach *domain.Reach, spec domain.ConnectionSpec, t domain.Target) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %s %q %q %t %s",
		reach.AgentID, reach.Generation, t.Service, t.Endpoint, t.APIKey, t.Trusted, spec.Options))
	return string(sum[:])
}

// models returns the source's list, or nothing if it gives none. It waits only when there is no earlier list to
// go on with: a provider that cannot list its models may still run them.
func (d *discovery) models(ctx context.Context, s *source) []domain.ModelInfo {
	l, ok := d.lists.Get(s.cacheKey)
	if !ok {
		d.lists.ContainsOrAdd(s.cacheKey, &listing{})
		return d.models(ctx, s)
	}
	l.mu.Lock()
	if l.fetching == nil && time.Now().After(l.expires) {
		l.fetching = make(chan struct{})
		go l.fetch(context.WithoutCancel(ctx), d.open(s.target))
	}
	models, fetching := l.models, l.fetching
	l.mu.Unlock()
	if models != nil || fetching == nil {
		return models
	}
	select {
	case <-fetching:
	case <-ctx.Done():
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.models
}

func (l *listing) fetch(ctx context.Context, provider domain.Provider) {
	ctx, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	models, err := provider.Models(ctx)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.expires = time.Now().Add(failureAge); err == nil && len(models) > 0 {
		l.models, l.expires = models, time.Now().Add(listAge)
	}
	close(l.fetching)
	l.fetching = nil
}
