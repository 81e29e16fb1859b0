// Package breaker stops a node from sending to a service that keeps failing.
package breaker

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sony/gobreaker/v2"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/memo"
)

const (
	// Threshold failures in a row open a breaker. After Cooldown, one call is let through to try.
	Threshold = 5
	Cooldown  = 5 * time.Second

	maxBreakers = 10_000
	// A breaker stays tripped until a call succeeds. One that has met no failure for this long is out of use.
	idleTime = time.Minute
)

// ErrUnrelated is the outcome of a call that says nothing of the service, such as one caller's bad request.
var ErrUnrelated = errors.New("not the service's fault")

// OpenError refuses a call.
type OpenError struct {
	// Last is the failure that opened the breaker.
	Last error
}

func (e *OpenError) Error() string {
	return fmt.Sprintf("it keeps failing, so it was not tried; the last failure: %v", e.Last)
}

// Set holds a node's breakers.
type Set struct{ all memo.Cache[key, *Breaker] }

// key identifies a breaker. A changed address or API key, and a reset agent, each get a fresh breaker on every node by
// having another key. Agents share no breaker, so that one cannot shut another out.
type key struct {
	agentID    string
	trying     string
	generation int
	endpoint   string
	secret     [sha256.Size]byte
	model      string
}

// NewSet returns an empty Set.
func NewSet() *Set { return &Set{memo.New[key, *Breaker](maxBreakers)} }

// For returns the breaker of an agent's use of a service, or of one model there.
func (s *Set) For(env *domain.Environment, target domain.Target, model string) *Breaker {
	k := key{env.AgentID, env.Trying, env.Generation, target.Endpoint, sha256.Sum256([]byte(target.APIKey)), model}
	return s.all.Of(k, func() *Breaker {
		return &Breaker{circuit: gobreaker.NewTwoStepCircuitBreaker[struct{}](gobreaker.Settings{
			Timeout:     Cooldown,
			ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures >= Threshold },
			IsExcluded:  func(err error) bool { return errors.Is(err, ErrUnrelated) },
		})}
	})
}

// CountOpen counts the breakers that have tripped and are still in use.
func (s *Set) CountOpen() (models, services int) {
	for _, k := range s.all.Keys() {
		b, ok := s.all.Peek(k)
		switch {
		case !ok || !b.Tripped() || time.Since(b.last.Load().at) > idleTime:
		case k.model != "":
			models++
		default:
			services++
		}
	}
	return models, services
}

type failure struct {
	err error
	at  time.Time
}

// Breaker guards one service or model.
type Breaker struct {
	circuit *gobreaker.TwoStepCircuitBreaker[struct{}]
	last    atomic.Pointer[failure]
	// probing lets one failure at a time be the one that would open it.
	probing sync.Mutex
}

// Allow returns an *OpenError, or a function to call with the outcome. Once ctx has ended, no failure counts.
//
// A service can answer one caller's input as if it were down. So if there is a probe, that has the last word
// before the breaker opens.
func (b *Breaker) Allow(ctx context.Context, probe func() error) (func(outcome error), error) {
	done, err := b.circuit.Allow()
	if err != nil {
		return nil, &OpenError{Last: b.last.Load().err}
	}
	return func(outcome error) {
		if outcome != nil && ctx.Err() != nil {
			outcome = ErrUnrelated
		}
		if outcome != nil && !errors.Is(outcome, ErrUnrelated) {
			b.last.Store(&failure{outcome, time.Now()})
			b.probing.Lock()
			defer b.probing.Unlock()
			if probe != nil && b.circuit.Counts().ConsecutiveFailures == Threshold-1 && probe() == nil {
				outcome = nil
			}
		}
		done(outcome)
	}, nil
}

// Tripped reports whether the service has yet to prove that it works again.
func (b *Breaker) Tripped() bool { return b.circuit.State() != gobreaker.StateClosed }
