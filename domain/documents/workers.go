package documents

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/fair"
)

const (
	// workersPerNode leaves most of a queue's workers to the other jobs that share it.
	workersPerNode = 8
	// workersPerOwner leaves most of those to other users and tenants.
	workersPerOwner = 2
)

// workers bounds the jobs of one kind that run on a node. Its zero value is ready.
type workers struct {
	mu      sync.Mutex
	running int
	byOwner map[owner]int
}

type owner struct{ userID, tenant string }

// heavy returns a context for the owner's work on documents.
func (o owner) heavy(ctx context.Context) context.Context {
	return fair.WithClass(fair.WithOwner(ctx, o.userID, domain.Person{Tenant: o.tenant}), fair.Heavy)
}

// enter fails with RunAgain if there is no room. A job that has waited long asks less often, so a backlog costs little.
func (w *workers) enter(who owner, waitingSince time.Time) (leave func(), _ error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.running == workersPerNode || w.byOwner[who] == workersPerOwner {
		longest := min(max(time.Since(waitingSince)/4, time.Second), time.Minute)
		return nil, domain.RunAgain{After: longest/4 + rand.N(longest*3/4)}
	}
	if w.byOwner == nil {
		w.byOwner = map[owner]int{}
	}
	w.running++
	w.byOwner[who]++
	return func() { w.leave(who) }, nil
}

func (w *workers) leave(who owner) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running--
	w.byOwner[who]--
	if w.byOwner[who] == 0 {
		delete(w.byOwner, who)
	}
}
