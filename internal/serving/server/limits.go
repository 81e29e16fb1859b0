package server

import (
	"context"
	"fmt"
	"sync"

	"github.com/roost-server/roost/domain"
)

// limits are those that hold for one request.
type limits struct {
	domain.ServerLimits
	keyless bool
}

// withoutKey returns the limits for a request that has no key. They leave room to read the schema, which is all that it
// can do.
func withoutKey(l domain.ServerLimits) *limits {
	l.RequestBytes = min(l.RequestBytes, smallRequest)
	l.QueryTokens = min(l.QueryTokens, smallDocument)
	l.JSONValues = min(l.JSONValues, 1000)
	l.QueryAliases = min(l.QueryAliases, 5)
	l.KeyOperations = min(l.KeyOperations, 32)
	return &limits{ServerLimits: l, keyless: true}
}

// exceeded states a limit, and names the setting that would raise it.
func (l *limits) exceeded(setting, format string, limit any) error {
	if l.keyless {
		return domain.Errorf(domain.LimitExceeded, "without an API key, %s", fmt.Sprintf(format, limit))
	}
	return domain.Errorf(domain.LimitExceeded, "%s (ROOST_%s)", fmt.Sprintf(format, limit), setting)
}

func (l *limits) tooLarge() error {
	return l.exceeded("MAX_REQUEST_BYTES", "a request may have at most %d bytes", l.RequestBytes)
}

func (l *limits) tooSlow() error {
	return l.exceeded("READ_TIMEOUT", "a request must arrive within %s", l.ReadTime)
}

func (l *limits) tooNested() error {
	return l.exceeded("MAX_JSON_NESTING", "JSON may nest at most %d deep", l.JSONNesting)
}

// inFlight counts each holder's running operations.
type inFlight struct {
	mu      sync.Mutex
	running map[domain.Holder]int
}

// enter counts an operation of the context's caller until leave is called, or refuses it.
func (f *inFlight) enter(ctx context.Context, l *limits) (leave func(), err error) {
	holder, setting, most := domain.HolderOf(ctx), "MAX_KEY_OPERATIONS", l.KeyOperations
	if holder.EndUser != "" {
		setting, most = "MAX_CLIENT_OPERATIONS", l.ClientOperations
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.running[holder] >= most {
		return nil, l.exceeded(setting, "a caller may have at most %d operations in flight", most)
	}
	f.running[holder]++
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.running[holder]--
		if f.running[holder] == 0 {
			delete(f.running, holder)
		}
	}, nil
}

// count returns how many operations the context's caller has in flight.
func (f *inFlight) count(ctx context.Context) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.running[domain.HolderOf(ctx)]
}
