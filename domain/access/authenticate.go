package access

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/roost-server/roost/domain"
)

// idleGrant is how long a key that nobody uses is remembered.
const idleGrant = time.Minute

var errBadKey = domain.Errorf(domain.Unauthenticated, "the API key is unknown, revoked, disabled or expired")

// grant is a key that this node has found good. It saves each request a query, and ends the key's open
// requests when the key does.
type grant struct {
	caller *domain.Caller
	alive  context.Context
	end    context.CancelFunc

	// These are under inUse's lock.
	holders  int
	lastUsed time.Time
}

type inUse struct {
	mu     sync.Mutex
	grants map[string]*grant // by hash
}

// Authenticate returns a context that acts for a key or a client token, and that ends when that is revoked or
// expires. ctx must end when its request or socket does.
func (s *Service) Authenticate(ctx context.Context, secret string) (context.Context, error) {
	if token, ok := strings.CutPrefix(secret, tokenPrefix); ok {
		return s.authenticateClient(ctx, token)
	}
	return s.authenticateKey(ctx, hash(secret))
}

func (s *Service) authenticateKey(ctx context.Context, sum []byte) (context.Context, error) {
	g := s.inUse.hold(sum, nil)
	if g == nil {
		keys, err := s.Store.LiveKeys(ctx, [][]byte{sum})
		if err != nil {
			return nil, err
		}
		if len(keys) == 0 {
			return nil, errBadKey
		}
		g = s.inUse.hold(sum, keys[0])
	}
	ctx, cancel := context.WithCancelCause(domain.WithCaller(ctx, g.caller))
	unlink := context.AfterFunc(g.alive, func() { cancel(errBadKey) })
	context.AfterFunc(ctx, func() {
		unlink()
		s.inUse.release(g)
	})
	return ctx, nil
}

// hold returns the grant for a hash. If there is none, it makes one from key, unless that is nil.
func (u *inUse) hold(sum []byte, key *domain.APIKey) *grant {
	u.mu.Lock()
	defer u.mu.Unlock()
	g := u.grants[string(sum)]
	if g == nil && key != nil {
		g = &grant{caller: &domain.Caller{
			User: key.User, KeyID: key.ID, KeyHash: key.Hash, KeyName: key.Name,
			Scopes: key.Scopes, RestrictedTo: key.RestrictedTo, ExpiresAt: key.ExpiresAt,
		}}
		if u.grants == nil {
			u.grants = map[string]*grant{}
		}
		g.alive, g.end = context.WithCancel(context.Background())
		u.grants[string(sum)] = g
	}
	if g == nil || key == nil && g.caller.ExpiresAt != nil && time.Now().After(*g.caller.ExpiresAt) {
		return nil
	}
	g.holders++
	return g
}

func (u *inUse) release(g *grant) {
	u.mu.Lock()
	defer u.mu.Unlock()
	g.holders--
	g.lastUsed = time.Now()
}

func (u *inUse) end(sum []byte) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if g := u.grants[string(sum)]; g != nil {
		g.end()
		delete(u.grants, string(sum))
	}
}

// callers forgets the idle grants and returns the rest.
func (u *inUse) callers() (all []*domain.Caller) {
	u.mu.Lock()
	defer u.mu.Unlock()
	for sum, g := range u.grants {
		if g.holders == 0 && time.Since(g.lastUsed) > idleGrant {
			delete(u.grants, sum)
		} else {
			all = append(all, g.caller)
		}
	}
	return all
}

// Recheck ends the keys in use that may no longer be used, or whose expiry has moved, in one query.
func (s *Service) Recheck(ctx context.Context) error {
	callers := s.inUse.callers()
	if len(callers) == 0 {
		return nil
	}
	keys, err := s.Store.LiveKeys(ctx, domain.Map(callers, func(c *domain.Caller) []byte { return c.KeyHash }))
	if err != nil {
		return err
	}
	live := domain.IndexBy(keys, func(k *domain.APIKey) string { return string(k.Hash) })
	for _, c := range callers {
		if key := live[string(c.KeyHash)]; key == nil || !domain.Or(key.ExpiresAt, time.Time{}).Equal(domain.Or(c.ExpiresAt, time.Time{})) {
			s.inUse.end(c.KeyHash)
		}
	}
	return nil
}
